package solver_test

import (
	"context"
	"fmt"
	"log"

	"gridlock/model"
	"gridlock/solver"
)

func ExampleSolve() {
	b, err := model.ParseBoard("aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr.")
	if err != nil {
		log.Fatal(err)
	}
	for _, metric := range b.Game().Metrics() {
		s, err := solver.Solve(context.Background(), b, metric)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s.Count(), metric)
	}
	// Output:
	// 16 steps
	// 8 slides
}
