package generator_test

import (
	"context"
	"fmt"
	"log"

	"gridlock/generator"
	"gridlock/model"
)

func ExampleGenerate() {
	result, err := generator.Generate(context.Background(), generator.Request{Game: model.Lunar, Moves: generator.Exactly(14), Count: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(result.Puzzles), "puzzles; no more exist:", result.Exhausted)
	// Output: 9 puzzles; no more exist: true
}
