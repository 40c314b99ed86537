package table

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

type sortKey struct {
	unknown    int
	value, tie float64
	text       string
}

func (c *Column) keyOf(r Row, collator *collate.Collator, buffer *collate.Buffer) (k sortKey) {
	if c.Value != nil {
		k.value = c.Value(r)
	} else {
		k.text = string(collator.KeyFromString(buffer, c.Text(r)))
	}
	if c == ByCount {
		k.tie = r.Seconds
	}
	if math.IsNaN(k.value) || c.Value == nil && k.text == "" {
		k.unknown = 1
	}
	return k
}

// Order gives the rows' indexes sorted by the column. Rows with no value come last in either
// direction, and equal move counts are sorted by solving time.
func (c *Column) Order(rows int, row func(i int) Row, descending bool) []int {
	keys, order := make([]sortKey, rows), make([]int, rows)
	collator, buffer := collate.New(language.Und, collate.Numeric, collate.IgnoreCase), new(collate.Buffer)
	for i := range rows {
		keys[i], order[i] = c.keyOf(row(i), collator, buffer), i
	}
	sign := 1
	if descending {
		sign = -1
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &keys[i], &keys[j]
		return cmp.Or(a.unknown-b.unknown, sign*cmp.Or(cmp.Compare(a.value, b.value), cmp.Compare(a.tie, b.tie), strings.Compare(a.text, b.text)), i-j)
	})
	return order
}
