package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"gridlock/internal/base/lists"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// A levelRecord is described by docs/levels.schema.json.
type levelRecord struct {
	ID       string        `json:"id"`
	Number   int           `json:"number"`
	Name     string        `json:"name"`
	Chapter  string        `json:"chapter"`
	Tags     []string      `json:"tags"`
	Notes    string        `json:"notes"`
	Caption  string        `json:"caption,omitempty"`
	Game     model.Game    `json:"game"`
	Rows     int           `json:"rows"`
	Cols     int           `json:"cols"`
	Exit     *exitRecord   `json:"exit,omitempty"`
	Port     *squareRecord `json:"port,omitempty"`
	Board    []string      `json:"board"`
	Pieces   []pieceRecord `json:"pieces"`
	Metric   model.Metric  `json:"metric"`
	Par      int           `json:"par"`
	Tier     model.Tier    `json:"tier"`
	Solution []moveRecord  `json:"solution"`
}

type exitRecord struct {
	Side string `json:"side"`
	Lane int    `json:"lane"`
}

type squareRecord struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type pieceRecord struct {
	Letter string `json:"letter"`
	Role   string `json:"role"`
	squareRecord
	Length   int  `json:"length"`
	Vertical bool `json:"vertical"`
}

type moveRecord struct {
	Piece     string `json:"piece"`
	Direction string `json:"direction"`
	Distance  int    `json:"distance"`
}

var roleNames = [...]string{model.Player: "player", model.Helper: "helper", model.Wall: "wall"}

func recordOf(c card) levelRecord {
	b, v := c.Board, c.Board.Variant()
	r := levelRecord{
		ID: playtest.ID(b), Number: c.index + 1, Name: c.Name, Chapter: c.Chapter, Tags: append([]string{}, c.Tags.List()...), Caption: c.Caption,
		Game: v.Game, Rows: v.Rows, Cols: v.Cols, Board: b.Rows(), Metric: c.solution.Metric, Par: c.solution.Count(), Tier: c.verdict.Tier,
	}
	if v.Game == model.Rush {
		r.Exit = &exitRecord{v.Exit.Side.String(), v.Exit.Lane}
	} else {
		r.Port = new(squareRecord(b.Goal()[0]))
	}
	for role, name := range roleNames {
		for _, p := range b.Pieces() {
			if b.Role(p) == model.Role(role) {
				r.Pieces = append(r.Pieces, pieceRecord{string(p.Letter), name, squareRecord(p.At), p.Length, p.Vertical})
			}
		}
	}
	r.Solution = lists.Map(c.solution.Moves, func(m model.Move) moveRecord { return moveRecord{string(m.Piece), m.Direction.String(), m.Distance} })
	return r
}

// writeJSON gives each level a line, which diffs well.
func (j *job) writeJSON(ctx context.Context) error {
	cards, err := j.levels(ctx)
	if err != nil {
		return err
	}
	lines, tiers := make([][]byte, len(cards)), map[model.Game]map[model.Metric]model.TierStarts{}
	for i, c := range cards {
		r := recordOf(c)
		if j.Notes {
			r.Notes = c.Notes
		}
		lines[i], _ = json.Marshal(r) // these types always encode
		tiers[r.Game] = map[model.Metric]model.TierStarts{r.Metric: j.pack.TierStarts(r.Game)}
	}
	title, _ := json.Marshal(j.title())
	starts, _ := json.Marshal(tiers)
	return j.writeSingle(ctx, ".json", func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "{\"format\": 1, \"title\": %s, \"tiers\": %s, \"levels\": [\n%s\n]}\n", title, starts, bytes.Join(lines, []byte(",\n")))
		return err
	})
}
