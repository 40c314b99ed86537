package phrase

import (
	"errors"
	"strconv"
	"time"
)

// ParseDuration reads a duration, and a bare number as seconds.
func ParseDuration(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errors.New("write a time of more than 0, such as 30s or 2m")
	}
	return d, nil
}
