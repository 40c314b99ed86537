package document

import "testing"

func TestEveryChoreSaysWhatItIsDoing(t *testing.T) {
	for i, c := range chores {
		if c.doing == "" {
			t.Errorf("chore %d would show its progress without a name", i)
		}
	}
}
