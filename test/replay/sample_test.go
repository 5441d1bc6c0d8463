package replay

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"kube-condition-exporter/test/story"
)

// full reports whether every case is wanted, and not only the sample that the seed picks.
func full() bool { return os.Getenv("FULL") != "" }

func seed() string { return cmp.Or(os.Getenv("SEED"), "1") }

// randomFor depends only on the seed and the name, so one case can be run again by itself.
func randomFor(name string) *rand.Rand {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(seed() + " " + name))
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}

// seeded returns the test's own random numbers.
func seeded(t *testing.T) *rand.Rand { return randomFor(t.Name()) }

var loadStories = sync.OnceValues(func() ([]*story.Story, error) {
	var stories []*story.Story
	for _, folder := range append([]string{"../stories"}, filepath.SplitList(os.Getenv("STORIES"))...) {
		found, err := story.LoadAll(folder)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			if stories = append(stories, s); s.AWS != nil {
				stories = append(stories, s.WithAWS())
			}
		}
	}
	return stories, nil
})

// undisturbedAlerts holds the alerts of each story's plain replay, which several tests compare with.
var undisturbedAlerts sync.Map

func undisturbed(t *testing.T, s *story.Story) []Alert {
	t.Helper()
	if alerts, known := undisturbedAlerts.Load(s); known {
		return alerts.([]Alert)
	}
	alerts, err := mustPlay(t, Setup{AbnormalOnly: true}, Cluster{Story: s}).Alerts(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	undisturbedAlerts.Store(s, alerts)
	return alerts
}

func everyStory(*story.Story) bool { return true }

// oneIn picks a test's sample of the stories.
func oneIn(t *testing.T, n int) func(*story.Story) bool {
	return func(s *story.Story) bool { return full() || randomFor("sample of "+t.Name()+"/"+s.Name).IntN(n) == 0 }
}

// forStories runs a subtest for each story that is wanted.
func forStories(t *testing.T, wanted func(*story.Story) bool, test func(*testing.T, *story.Story)) {
	t.Helper()
	stories, err := loadStories()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range stories {
		if !wanted(s) {
			continue
		}
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("again: FULL=%s SEED=%s go test ./replay -run '%s$'", os.Getenv("FULL"), seed(), t.Name())
				}
			})
			test(t, s)
		})
	}
}
