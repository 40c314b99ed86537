package textio

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
)

// Whole is a whole number in JSON, which some programs save as 1.0.
type Whole int

// UnmarshalJSON accepts 3, 3.0 and 3e0 alike.
func (w *Whole) UnmarshalJSON(text []byte) error {
	var n float64
	if json.Unmarshal(text, &n) != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Type: reflect.TypeFor[Whole]()}
	}
	*w = Whole(n)
	return nil
}

// Unmarshal is [json.Unmarshal], with errors in the file's terms and not in Go's.
func Unmarshal[T any](text []byte, into *T) error {
	err := json.Unmarshal(text, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("it is not %s", jsonKinds[wrong.Type.Kind()])
		}
		key := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return fmt.Errorf("%q needs %s", strings.ToLower(key), jsonKinds[wrong.Type.Kind()])
	}
	return err
}

var jsonKinds = map[reflect.Kind]string{
	reflect.String: "text in quotes", reflect.Bool: "true or false", reflect.Int: "a whole number",
	reflect.Float64: "a number", reflect.Slice: "a list", reflect.Struct: "an object",
}
