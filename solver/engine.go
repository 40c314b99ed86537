package solver

import (
	"context"

	"gridlock/internal/base/pergame"
	"gridlock/internal/search/anylot"
	"gridlock/internal/search/wide"
	"gridlock/internal/search/widelunar"
	"gridlock/internal/search/widerush"
	"gridlock/model"
)

// An engine searches some boards of one game.
type engine interface {
	solve(ctx context.Context, b model.Board, metric model.Metric, budget wide.Budget) (moves []model.Move, solvable bool, err error)
	// survey finds all that b can reach and lends it to use.
	survey(ctx context.Context, b model.Board, metric model.Metric, limit int, use func(positionGraph)) error
}

var (
	wideLunar = wideEngine{widelunar.Solve, func() wide.Survey { return &widelunar.Survey{Lettered: true} }}
	wideRush  = wideEngine{anylot.Solve, func() wide.Survey { return new(widerush.Survey) }}
)

var engines = pergame.Table(map[model.Game]struct{ standard, wide engine }{
	model.Lunar: {lunarEngine{}, wideLunar},
	model.Rush:  {rushEngine{}, wideRush},
})

func engineFor(b model.Board, metric model.Metric) engine {
	if b.Standard() && metric != model.Runs {
		return engines[b.Game()].standard
	}
	return engines[b.Game()].wide
}

// A wideEngine takes any board of its game.
type wideEngine struct {
	search    func(context.Context, model.Board, model.Metric, wide.Budget) ([]model.Move, bool, error)
	newSurvey func() wide.Survey
}

func (e wideEngine) solve(ctx context.Context, b model.Board, metric model.Metric, budget wide.Budget) ([]model.Move, bool, error) {
	return e.search(ctx, b, metric, budget)
}

func (e wideEngine) survey(ctx context.Context, b model.Board, metric model.Metric, limit int, use func(positionGraph)) error {
	s := e.newSurvey()
	s.Load(b)
	// The moves' lists are copied as they grow, so a survey gets half a search's room.
	if err := s.Flood(ctx, metric, limit/2); err != nil {
		return err
	}
	use(wideGraph{s.Found(), s, b})
	return nil
}

type wideGraph struct {
	*wide.Graph
	survey wide.Survey
	start  model.Board
}

func (wideGraph) Start() int                { return 0 }
func (a wideGraph) board(i int) model.Board { return wide.Arranged(a.start, a.survey.Pieces(i)) }

func (a wideGraph) neighbours(buf []int, i int) []int { return a.AppendNeighbours(buf, i) }
