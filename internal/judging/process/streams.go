package process

// head keeps the start of a stream, and calls full when there is more.
type head struct {
	kept       []byte
	room       int
	full       func()
	overflowed bool
}

func (h *head) Write(p []byte) (int, error) {
	if len(h.kept)+len(p) > h.room {
		h.overflowed = true
		h.full()
	} else {
		h.kept = append(h.kept, p...)
	}
	return len(p), nil
}

// tail keeps the end of a stream, where a crash gives its reason.
type tail struct{ kept []byte }

// tailRoom holds the 1,024 frames that follow a Java stack overflow.
const tailRoom = 256 << 10

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(len(t.kept)-tailRoom, 0):]
	return len(p), nil
}
