package sat

// An order is a max-heap of variables by activity (VSIDS).
type order struct {
	heap      []int32
	places    []int32 // by variable; -1 outside the heap
	activity  []float64
	increment float64
}

func (o *order) add() {
	o.places, o.activity, o.increment = append(o.places, -1), append(o.activity, 0), max(o.increment, 1)
	o.insert(int32(len(o.places) - 1))
}

func (o *order) insert(v int32) {
	if o.places[v] < 0 {
		o.heap = append(o.heap, v)
		o.siftUp(v, int32(len(o.heap)-1))
	}
}

func (o *order) bump(v int32) {
	if o.activity[v] += o.increment; o.places[v] >= 0 {
		o.siftUp(v, o.places[v])
	}
}

// decay gives later conflicts more weight.
func (o *order) decay() {
	const growth, largest = 1.06, 1e100
	if o.increment *= growth; o.increment > largest {
		for v := range o.activity {
			o.activity[v] /= largest
		}
		o.increment /= largest
	}
}

func (o *order) put(v, at int32) { o.heap[at], o.places[v] = v, at }

func (o *order) siftUp(v, at int32) {
	for ; at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v]; at = (at - 1) / 2 {
		o.put(o.heap[(at-1)/2], at)
	}
	o.put(v, at)
}

// pop removes and returns the most active unassigned variable, if there is one.
func (o *order) pop(values []int8) (v int32, unassigned bool) {
	for len(o.heap) > 0 && !unassigned {
		v = o.heap[0]
		last := o.heap[len(o.heap)-1]
		o.heap, unassigned = o.heap[:len(o.heap)-1], values[2*v] == 0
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
	return v, unassigned
}
