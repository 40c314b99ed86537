package settings

import (
	"strings"
	"testing"

	"gridlock/model"
)

const (
	inSlides     = "metrics = { rush = 'slides' }\n"
	stepsProblem = "[problem]\nfor = 'contest'\ngame = 'rush'\n"
	slidesTiers  = "tiers = { rush.slides = [2, 3, 4] }\n"
)

// files reads packs from their settings, and names them a, b and so on.
func files(t *testing.T, heads ...string) (all []File) {
	for i, head := range heads {
		pack, err := model.ReadPack(strings.NewReader("format = 3\n"+head+"[[puzzle]]\nboard = 'X..../...../...../...../....A'"), model.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, File{string(rune('a' + i)), pack})
	}
	return all
}

func TestTheChosenMetricComesBeforeTheProblemsAndThePacks(t *testing.T) {
	for _, c := range []struct {
		head                   string
		chosen, levels, judged model.Metric
	}{
		{"", "", model.Steps, model.Steps},
		{inSlides, "", model.Slides, model.Steps},
		{inSlides + stepsProblem, "", model.Steps, model.Steps},
		{stepsProblem + "metric = 'slides'\n", "", model.Slides, model.Slides},
		{stepsProblem, model.Slides, model.Slides, model.Slides},
	} {
		levels, _ := ForLevels(c.chosen, files(t, "", c.head)...)
		judged, _ := ForJudge(c.chosen, files(t, "", c.head)...)
		if levels.Metric(model.Rush) != c.levels || judged.Metric(model.Rush) != c.judged || levels.Problem != nil {
			t.Errorf("%+v: levels count in %v, and cases in %v", c, levels.Metrics, judged.Metrics)
		}
	}
}

func TestAProblemTakesOnlyAMetricThatItCanCount(t *testing.T) {
	for chosen, want := range map[model.Metric]model.Metric{model.Slides: model.Slides, model.Runs: ""} {
		if pack, err := ForJudge(chosen, files(t, stepsProblem)...); err != nil || pack.Problem.Metric != want {
			t.Errorf("with %s the problem is %+v: %v", chosen, pack.Problem, err)
		}
	}
}

func TestJoinedFilesShareTheirSettings(t *testing.T) {
	pack, err := ForLevels("", files(t, inSlides, "title = 'B'\nconventional = true\n"+slidesTiers, "title = 'C'\n"+inSlides+slidesTiers)...)
	if err != nil || len(pack.Puzzles) != 3 || pack.Title != "B" || !pack.Conventional || pack.TierStarts(model.Rush) != (model.TierStarts{2, 3, 4}) {
		t.Errorf("got %+v, %v", pack, err)
	}
}

func TestFilesThatDisagreeAreNamed(t *testing.T) {
	_, metrics := ForLevels("", files(t, "", inSlides, stepsProblem)...)
	_, tiers := ForLevels(model.Slides, files(t, slidesTiers, "tiers = { rush.slides = [2, 3, 5] }\n")...)
	_, problems := ForJudge("", files(t, stepsProblem, stepsProblem, stepsProblem+"walls = 1\n")...)
	for want, err := range map[string]error{"b and c count Rush Hour differently": metrics, "a and b set different tiers": tiers, "a and c state different problems": problems} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNextMetricWrapsAround(t *testing.T) {
	for metric, want := range map[model.Metric]model.Metric{model.Steps: model.Slides, model.Slides: model.Steps} {
		if got := NextMetric(model.Rush, metric); got != want {
			t.Errorf("after %s comes %s", metric, got)
		}
	}
}
