package replay

import (
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/test/story"
)

func TestAWrongClockLosesNoAlert(t *testing.T) {
	t.Parallel()
	const wrongBy = 2 * time.Minute
	forStories(t, func(s *story.Story) bool { return len(s.Expect) > 0 }, func(t *testing.T, s *story.Story) {
		// An alert of the story's last minutes may be late by the error.
		longer := *s
		longer.Until += wrongBy + time.Minute
		errors := []time.Duration{-wrongBy, wrongBy}
		if !full() {
			errors = errors[seeded(t).IntN(2):][:1]
		}
		for _, wrong := range errors {
			h := harm{s, undisturbed(t, s), replayed(t, Setup{AbnormalOnly: true}, Cluster{Story: &longer, ClockError: wrong})}
			for _, problem := range slices.Concat(h.lost(), h.dropped(wrongBy+time.Minute)) {
				t.Errorf("with the clock off by %v, %s", wrong, problem)
			}
		}
	})
}
