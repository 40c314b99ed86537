package model_test

import (
	"fmt"
	"log"
	"strings"

	"gridlock/model"
)

func ExampleParseBoard() {
	b, err := model.ParseBoard("..... A.C.. ..D.. ..X.. B....")
	if err != nil {
		log.Fatal(err)
	}
	b, err = b.Apply(model.Move{Piece: 'B', Direction: model.Up})
	fmt.Println(b.Game().Title(), b, err)
	// Output: Lunar Lockout ...../A.C../B.D../..X../..... <nil>
}

func ExampleRead() {
	text := `Good one
aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr.
Bad one
X..../...../..X../...../.....`
	for p, err := range model.Read(strings.NewReader(text), model.ReadOptions{File: "levels.txt"}) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(p.Name, "has", len(p.Board.Pieces()), "pieces")
	}
	// Output:
	// Good one has 8 pieces
	// levels.txt:4: row 3: there is a second pod at column 3; a board has one X
}
