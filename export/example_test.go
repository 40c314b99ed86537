package export_test

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"

	"gridlock/export"
	"gridlock/model"
)

func ExampleWrite() {
	folder, err := os.MkdirTemp("", "cases")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	b, err := model.ParseBoard("...../A.C../..D../..X../B....")
	if err != nil {
		log.Fatal(err)
	}
	pack := model.Pack{Puzzles: []model.Puzzle{{Name: "First steps", Board: b}}}
	if err := export.Write(context.Background(), folder, pack, export.Options{Format: export.Judge}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(fs.Glob(os.DirFS(folder), "01-*"))
	// Output: [01-first-steps.ans 01-first-steps.in] <nil>
}
