package sat

// An order is a heap of variables, those of the latest conflicts first.
type order struct {
	heap     []int32
	places   []int32 // by variable; -1 outside the heap
	activity []float64
	step     float64
}

func (o *order) add() {
	o.places, o.activity, o.step = append(o.places, -1), append(o.activity, 0), max(o.step, 1)
	o.restore(int32(len(o.places) - 1))
}

func (o *order) restore(v int32) {
	if o.places[v] < 0 {
		o.heap = append(o.heap, v)
		o.raise(v, int32(len(o.heap)-1))
	}
}

func (o *order) bump(v int32) {
	if o.activity[v] += o.step; o.places[v] >= 0 {
		o.raise(v, o.places[v])
	}
}

// decay makes later conflicts count for more.
func (o *order) decay() {
	const growth, largest = 1.06, 1e100
	if o.step *= growth; o.step > largest {
		for v := range o.activity {
			o.activity[v] /= largest
		}
		o.step /= largest
	}
}

func (o *order) put(v, at int32) { o.heap[at], o.places[v] = v, at }

func (o *order) raise(v, at int32) {
	for ; at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v]; at = (at - 1) / 2 {
		o.put(o.heap[(at-1)/2], at)
	}
	o.put(v, at)
}

// pop takes the first variable that has no value.
func (o *order) pop(values []int8) (v int32, open bool) {
	for len(o.heap) > 0 && !open {
		v = o.heap[0]
		last := o.heap[len(o.heap)-1]
		o.heap, open = o.heap[:len(o.heap)-1], values[2*v] == 0
		if n := int32(len(o.heap)); n > 0 {
			at := int32(0)
			for child := int32(1); child < n; child = 2*at + 1 {
				if child+1 < n && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
					child++
				}
				if o.activity[o.heap[child]] <= o.activity[last] {
					break
				}
				o.put(o.heap[child], at)
				at = child
			}
			o.put(last, at)
		}
		o.places[v] = -1
	}
	return v, open
}
