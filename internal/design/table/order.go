package table

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

type sortKey struct {
	unknown    int
	value, tie float64
	text       string
}

func (c *Column) keyOf(r Row) (k sortKey) {
	if c.Value != nil {
		k.value = c.Value(r)
	} else {
		k.text = naturalKey(c.Text(r))
	}
	if c == ByCount {
		k.tie = r.Seconds
	}
	if math.IsNaN(k.value) || c.Value == nil && k.text == "" {
		k.unknown = 1
	}
	return k
}

// Order gives the indexes of some rows in a column's order. Those that it knows
// nothing of come last either way, and equal counts go by time.
func (c *Column) Order(rows int, row func(i int) Row, descending bool) []int {
	keys, order := make([]sortKey, rows), make([]int, rows)
	for i := range rows {
		keys[i], order[i] = c.keyOf(row(i)), i
	}
	sense := 1
	if descending {
		sense = -1
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &keys[i], &keys[j]
		return cmp.Or(a.unknown-b.unknown, sense*cmp.Or(cmp.Compare(a.value, b.value), cmp.Compare(a.tie, b.tie), strings.Compare(a.text, b.text)), i-j)
	})
	return order
}

// naturalKey puts "2-9" before "2-10", by writing each number's length before it.
func naturalKey(s string) string {
	key := make([]byte, 0, len(s)+4)
	for s = strings.ToLower(s); s != ""; {
		digits := 0
		for digits < len(s) && '0' <= s[digits] && s[digits] <= '9' {
			digits++
		}
		if digits > 0 {
			key = append(key, '0', byte(min(digits, 255)))
		}
		n := max(digits, 1)
		key, s = append(key, s[:n]...), s[n:]
	}
	return string(key)
}
