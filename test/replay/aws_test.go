package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/story"
)

var awsFaults = []awsmock.Fault{awsmock.Denies, awsmock.Throttles, awsmock.Hangs}

func asksAWS(s *story.Story) bool { return strings.HasSuffix(s.Name, "-with-aws") }

// An AWS that never answers leaves the alerts as they are with AWS off.
func TestSilentAWS(t *testing.T) {
	t.Parallel()
	forStories(t, func(s *story.Story) bool { return s.AWS != nil && !asksAWS(s) }, func(t *testing.T, s *story.Story) {
		asked := s.WithAWS()
		asked.Expect, asked.Tolerate = s.Expect, s.Tolerate
		outage := AWSOutage{Fault: awsFaults[seeded(t).IntN(len(awsFaults))], To: s.Until + time.Minute}
		check(t, Setup{AbnormalOnly: true, AWSOutage: outage}, Cluster{Story: asked})
	})
}

// While AWS is silent for a while, no alert is added, none that fires is dropped, and none
// that the cluster shows by itself is lost. A restart or a second replica on top changes nothing.
func TestAWSOutage(t *testing.T) {
	t.Parallel()
	forStories(t, asksAWS, func(t *testing.T, s *story.Story) {
		random, tries := seeded(t), 1
		if full() {
			tries = 6
		}
		for range tries {
			from := anyMinute(random, s)
			setup := Setup{AbnormalOnly: true, Replicas: 1 + random.IntN(2), AWSOutage: AWSOutage{
				Fault: awsFaults[random.IntN(len(awsFaults))], From: from, To: from + time.Duration(5+random.IntN(40))*time.Minute,
			}}
			// What only AWS shows comes once it answers again.
			longer := *s
			longer.Until = max(s.Until, setup.AWSOutage.To+6*time.Minute)
			cluster := Cluster{Story: &longer}
			if random.IntN(2) == 0 {
				cluster.Faults = []Fault{restartAt(from + 2*time.Minute)}
			}
			got := replayed(t, setup, cluster)
			h := harm{withEitherExpectation(t, s), undisturbed(t, s), slices.DeleteFunc(slices.Clone(got), func(a Alert) bool { return a.Fired > s.Until })}
			problems := slices.Concat(h.added(), h.dropped(0))
			for _, usual := range h.undisturbed {
				lasted := usual.Resolved == 0 || usual.Resolved > setup.AWSOutage.To+11*time.Minute
				if lasted && len(spellsOf(got, usual)) == 0 {
					problems = append(problems, "lost: "+usual.title())
				}
			}
			for _, problem := range problems {
				t.Errorf("%s\nwith %+v and %v", problem, setup, cluster.Faults)
			}
		}
	})
}

// withEitherExpectation also tolerates the alerts that are right only with AWS off.
func withEitherExpectation(t *testing.T, asked *story.Story) *story.Story {
	t.Helper()
	stories, err := loadStories()
	if err != nil {
		t.Fatal(err)
	}
	either := *asked
	for _, e := range stories[slices.Index(stories, asked)-1].Expect {
		if !slices.ContainsFunc(asked.Expect, func(own story.Expectation) bool { return own.Alert == e.Alert }) {
			either.Tolerate = append(slices.Clone(either.Tolerate), e.Match)
		}
	}
	return &either
}
