package main

import (
	"fmt"
	"strings"
)

func main() {
	var row string
	fmt.Scan(&row, &row, &row)
	n := 5 - strings.LastIndex(row, "x")
	fmt.Print(n, "\n", strings.Repeat("x r\n", n))
}
