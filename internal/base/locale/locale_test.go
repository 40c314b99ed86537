package locale

import (
	"os"
	"testing"
)

func TestEnglishIsSetOnlyForTheCLocaleAndThenRestored(t *testing.T) {
	for _, c := range []struct{ language, all, lang, want string }{
		{"", "", "C.UTF-8", "en"}, {"", "C.utf8", "fi_FI", "en"}, {"", "fi_FI", "C.UTF-8", ""}, {"", "", "C", ""}, {"fi", "", "C.UTF-8", "fi"},
	} {
		for name, value := range map[string]string{variable: c.language, "LC_ALL": c.all, "LC_MESSAGES": "", "LANG": c.lang} {
			t.Setenv(name, value)
		}
		Override()
		during := os.Getenv(variable)
		Restore()
		if after := os.Getenv(variable); during != c.want || after != c.language {
			t.Errorf("%+v: LANGUAGE is %q, and then %q", c, during, after)
		}
	}
}
