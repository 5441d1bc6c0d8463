package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/test/story"
)

const (
	latestList = 25 * time.Second
	// What is timed from start-up moves by the lateness, and a late list can bring a story's write of the next minute.
	lateListSlack = time.Minute
	// Findings are compared every two minutes. Pods start, and so what is timed from their start ends,
	// on the minute or the half minute, and at this second even the latest list has had its effect.
	firstComparison, comparisonInterval = 57 * time.Second, 2 * time.Minute
)

// disturbance is something outside the cluster, which must change no finding.
type disturbance struct {
	name string
	// restarts adds a few restarts to both runs, since a start in the middle of trouble is the hard one.
	restarts bool
	// slack is how far it may move a time.
	slack time.Duration
	// arrange sets up the slot, and returns the reads that come on top of the comparisons.
	arrange func(s *slot, random *rand.Rand) []event
}

func disturbances() []disturbance {
	return []disturbance{
		{name: "scrape-every-15s", arrange: func(s *slot, _ *rand.Rand) []event {
			return every(15*time.Second, firstScrape, s.script.Until, s.reader("/metrics"))
		}},
		{name: "scrape-every-2m", arrange: func(s *slot, _ *rand.Rand) []event {
			return every(2*time.Minute, firstScrape, s.script.Until, s.reader("/metrics"))
		}},
		{name: "extra-reads", arrange: extraReads},
		{name: "reads-at-start-up", restarts: true, arrange: func(s *slot, random *rand.Rand) []event {
			s.lists.between = s.anyReader(random)
			return nil
		}},
		{name: "order-of-lists", restarts: true, arrange: func(s *slot, random *rand.Rand) []event {
			s.lists.random = random
			return nil
		}},
		{name: "late-lists", restarts: true, slack: lateListSlack, arrange: func(s *slot, random *rand.Rand) []event {
			s.lists = listing{random: random, latest: latestList, between: s.anyReader(random)}
			return nil
		}},
	}
}

// extraReads reads at random times, and between the writes of one moment, when objects disagree.
func extraReads(s *slot, random *rand.Rand) []event {
	read := s.anyReader(random)
	s.afterWrite = read
	var reads []event
	for range s.script.Until / (4 * time.Minute) {
		reads = append(reads, event{time.Duration(random.Int64N(int64(s.script.Until))).Truncate(time.Second), read})
	}
	return reads
}

func (s *slot) reader(path string) func() error {
	return func() error {
		if s.running == nil {
			return nil
		}
		response := s.running.get(path, http.Header{"Accept-Encoding": {"gzip"}})
		if response.Code != http.StatusOK && response.Code != http.StatusServiceUnavailable {
			return fmt.Errorf("%s answered %d: %s", path, response.Code, response.Body)
		}
		return nil
	}
}

// anyReader reads the findings, the metrics or nothing.
func (s *slot) anyReader(random *rand.Rand) func() error {
	readers := []func() error{s.reader("/findings.json"), s.reader("/metrics"), func() error { return nil }}
	return func() error { return readers[random.IntN(len(readers))]() }
}

func TestFindingsAreUndisturbed(t *testing.T) {
	t.Parallel()
	forStories(t, everyStory, func(t *testing.T, s *story.Story) {
		script := mustScript(t, s)
		random := seeded(t)
		clusters := map[bool]Cluster{false: {Story: s}, true: {Story: s, Faults: []Fault{
			calmRestart(random, script), calmRestart(random, script), calmRestart(random, script),
		}}}
		undisturbed := map[bool]readings{}
		for restarts, cluster := range clusters {
			undisturbed[restarts] = read(t, &slot{script: script, cluster: cluster}, nil, firstComparison, comparisonInterval)
		}
		for _, d := range disturbances() {
			t.Run(d.name, func(t *testing.T) {
				disturbed := &slot{script: script, cluster: clusters[d.restarts]}
				got := read(t, disturbed, d.arrange(disturbed, seeded(t)), firstComparison, comparisonInterval)
				if latest := disturbed.lists.latest; latest > 0 {
					// A write can fall either side of a span that is timed from start-up, as it does when all lists are late together.
					together := read(t, &slot{script: script, cluster: disturbed.cluster, lists: listing{latest: latest}}, nil, firstComparison, comparisonInterval)
					maps.DeleteFunc(got, func(at time.Duration, answer []byte) bool {
						return readings{at: answer}.differenceFrom(together, d.slack) == ""
					})
				}
				if difference := got.differenceFrom(undisturbed[d.restarts], d.slack); difference != "" {
					t.Errorf("%s\nwith the restarts %v", difference, disturbed.cluster.Faults)
				}
			})
		}
		// The comparisons are reads too.
		t.Run("hardly-any-reads", func(t *testing.T) {
			first := firstComparison + time.Duration(seeded(t).IntN(15))*comparisonInterval
			got := read(t, &slot{script: script, cluster: clusters[false]}, nil, first, 15*comparisonInterval)
			if difference := got.differenceFrom(undisturbed[false], 0); difference != "" {
				t.Error(difference)
			}
		})
	})
}

// calmRestart prefers a start with no write while the lists come, since a late list would not show the state before it.
func calmRestart(random *rand.Rand, s *script) (restart Fault) {
	for range 10 {
		restart = restartAt(anyMinute(random, s.Story))
		if !slices.ContainsFunc(s.changes, func(c change) bool { return c.At >= restart.To && c.At <= restart.To+latestList }) {
			break
		}
	}
	return restart
}

func mustScript(t *testing.T, s *story.Story) *script {
	t.Helper()
	script, err := newScript(s, Time(0))
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// readings holds what /findings.json answered at each moment.
type readings map[time.Duration][]byte

func read(t *testing.T, s *slot, others []event, first, interval time.Duration) readings {
	t.Helper()
	got := readings{}
	err := s.play(append(others, every(interval, first, s.script.Until, func() error {
		if s.running != nil && len(s.arrivals) == 0 {
			got[s.now] = s.running.get("/findings.json", nil).Body.Bytes()
		}
		return nil
	})...))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

// differenceFrom describes the first moment at which two runs disagree, if there is one.
func (r readings) differenceFrom(want readings, slack time.Duration) string {
	for _, at := range slices.Sorted(maps.Keys(r)) {
		if bytes.Equal(want[at], r[at]) {
			continue
		}
		wanted, got := fields(want[at], slack), fields(r[at], slack)
		all := maps.Clone(wanted)
		maps.Copy(all, got)
		for _, field := range slices.Sorted(maps.Keys(all)) {
			if !alike(wanted[field], got[field], slack) {
				return fmt.Sprintf("at %v, %s is %q, and undisturbed %q", at, field, got[field], wanted[field])
			}
		}
	}
	return ""
}

// fields flattens an answer. Where times may move, so may the order of findings, and they go by their names.
func fields(answer []byte, slack time.Duration) map[string]string {
	var root map[string]any
	if err := json.Unmarshal(answer, &root); err != nil {
		return map[string]string{"the answer": string(answer)}
	}
	flat := map[string]string{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			if slack > 0 && value["due"] == true {
				delete(value, "due_at") // an Event that is listed later keeps fewer of its times
			}
			for name, inner := range value {
				walk(path+"."+name, inner)
			}
		case []any:
			for i, item := range value {
				label := fmt.Sprint(i)
				if object, _ := item.(map[string]any); object["name"] != nil {
					label = fmt.Sprint(object["kind"], " ", object["namespace"], "/", object["name"], " ", cmp.Or[any](object["alert"], "-"))
					if slack == 0 {
						flat[path+"["+label+"].position"] = fmt.Sprint(i)
					}
				}
				walk(path+"["+label+"]", item)
			}
		default:
			flat[path] = fmt.Sprint(value)
		}
	}
	delete(root, "watches")
	walk("", root)
	return flat
}

func alike(a, b string, slack time.Duration) bool {
	first, errA := time.Parse(time.RFC3339, a)
	second, errB := time.Parse(time.RFC3339, b)
	return a == b || errA == nil && errB == nil && first.Sub(second).Abs() <= slack
}

// The property proves nothing unless the comparison can fail it.
func TestDifference(t *testing.T) {
	t.Parallel()
	answer := func(name, since string) readings {
		return readings{0: fmt.Appendf(nil, `{"findings": [{"name": %q, "since": "2026-06-10T09:00:%sZ"}]}`, name, since)}
	}
	for i, c := range []struct {
		got     readings
		slack   time.Duration
		differs bool
	}{
		{answer("a", "00"), 0, false},
		{answer("b", "00"), latestList, true},
		{answer("a", "01"), 0, true},
		{answer("a", "25"), latestList, false},
		{answer("a", "26"), latestList, true},
		{readings{0: []byte(`{"findings": []}`)}, latestList, true},
	} {
		if difference := c.got.differenceFrom(answer("a", "00"), c.slack); (difference != "") != c.differs {
			t.Errorf("case %d gave %q", i, difference)
		}
	}
}
