package replay

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/test/story"
)

const auditOneIn = 25

func restartAt(at time.Duration) Fault {
	return Fault{Kind: Crashed, From: at, To: at + time.Minute}
}

func anyMinute(random *rand.Rand, s *story.Story) time.Duration {
	return time.Duration(random.Int64N(int64(s.Until))).Truncate(time.Minute)
}

// hardMinutes are always in the sample. In each, the new process cannot see something that the old one saw or would have.
func hardMinutes() map[string][]time.Duration {
	return map[string][]time.Duration{
		"pause-hides-drain-2024":                                 {76 * time.Minute},
		"karpenter-launch-errors-2024":                           {31 * time.Minute},
		"nodegroup-deletion-fails-2026":                          {84 * time.Minute},
		"nodegroup-healthy-asked-again-around-a-lost-link-2026":  {20 * time.Minute},
		"cluster-upgrade-hook-through-disturbances-2026":         {39 * time.Minute, 99 * time.Minute},
		"nodegroup-ami-retried-after-revert-2026":                {101 * time.Minute},
		"nodegroup-version-retried-after-revert-2025":            {101 * time.Minute},
		"nodegroup-autoscaler-churns-during-failing-update-2026": {60 * time.Minute},
		"eks-healthy-version-asked-during-endpoint-change-2025":  {10 * time.Minute},
		"karpenter-broken-class-deleted-and-made-again-2026":     {24 * time.Minute},
		"eks-healthy-version-logging-and-pool-together-2026":     {18 * time.Minute},
		"asg-refresh-cannot-start-and-is-run-by-hand-2026":       {70 * time.Minute},
		"eks-healthy-addon-raised-with-version-2026":             {23 * time.Minute},
		"machine-never-joins-beside-throttling-2026":             {73 * time.Minute},
		"nodegroup-healthy-scaling-refused-once-then-waits-2026": {8 * time.Minute},
	}
}

// A restart makes no alert early, false or double, and drops none that fires. It may make one late.
func TestRestarts(t *testing.T) {
	t.Parallel()
	outcomes := &tally{counts: map[string]int{}}
	t.Cleanup(func() {
		if full() {
			fmt.Print(outcomes)
		}
	})
	forStories(t, everyStory, func(t *testing.T, s *story.Story) {
		script := mustScript(t, s)
		usual := dueOver(t, &slot{script: script, cluster: Cluster{Story: s}}, 0, nil)
		random := seeded(t)
		for _, at := range restartMinutes(random, script) {
			// Some go to Prometheus whatever their findings, so that the screen is not trusted blindly.
			audited := random.IntN(auditOneIn) == 0 && !full()
			t.Run(fmt.Sprintf("%dm", at/time.Minute), func(t *testing.T) {
				if outcome := screen(t, script, usual, at); outcome != suspect && !audited {
					outcomes.add(outcome)
					return
				}
				h := harm{s, undisturbed(t, s), replayed(t, Setup{AbnormalOnly: true}, Cluster{Story: s, Faults: []Fault{restartAt(at)}})}
				problems := slices.Concat(h.added(), h.dropped(0))
				if len(problems) == 0 {
					outcomes.add("differed, and did no harm in Prometheus")
					return
				}
				t.Error(strings.Join(problems, "\n"))
				fault, _, _ := strings.Cut(problems[0], ":")
				outcomes.add("FAILED: " + fault + " in " + s.Name)
			})
		}
	})
}

// restartMinutes returns every minute, or a sample of which half is just after a write, where most goes wrong.
func restartMinutes(random *rand.Rand, s *script) []time.Duration {
	var chosen []time.Duration
	if !full() {
		chosen = hardMinutes()[s.Name]
	}
	for at := time.Duration(0); full() && at < s.Until; at += time.Minute {
		chosen = append(chosen, at)
	}
	for i := 0; !full() && i < 3; i++ {
		write := s.changes[random.IntN(len(s.changes))].At.Truncate(time.Minute)
		for _, at := range []time.Duration{anyMinute(random, s.Story), write + time.Duration(random.IntN(3))*time.Minute} {
			if !slices.Contains(chosen, at) {
				chosen = append(chosen, at)
			}
		}
	}
	return chosen
}

// subject is what tells one alert from another.
type subject struct {
	alert, cluster, pool string
	object               resource.Key
}

// dueOver returns, for each scrape from a moment on, the alerts that the exporter asks for:
// those that are due, and those that it asked for last time and is now uncertain of.
func dueOver(t *testing.T, s *slot, from time.Duration, last map[subject]bool) map[time.Duration]map[subject]bool {
	t.Helper()
	due := map[time.Duration]map[subject]bool{}
	err := s.play(every(scrapeInterval, from+firstScrape, s.script.Until, func() error {
		if s.running != nil {
			view, asked := s.running.exporter.Store.View(), map[subject]bool{}
			kept := map[resource.Key][]*catalog.Alert{}
			for _, d := range view.KeepFiring() {
				if uncertain := (subject{d.Alert.Name, d.Object.Cluster, d.Pool, d.Object.Key()}); last[uncertain] {
					asked[uncertain], kept[uncertain.object] = true, append(kept[uncertain.object], d.Alert)
				}
			}
			for _, f := range view.Findings {
				// As in the rules, only a page starts beside an alert that is kept, and only beside a warning.
				alert := subject{f.Alert.Name, f.Object.Cluster, f.Pool, f.Object.Key()}
				beside := slices.ContainsFunc(kept[alert.object], func(other *catalog.Alert) bool { return other.Critical() || !f.Alert.Critical() })
				if f.IsDue(view.At) && (last[alert] || !beside) {
					asked[alert] = true
				}
			}
			last = asked
		}
		due[s.now] = last
		return nil
	}))
	if err != nil {
		t.Fatal(err)
	}
	return due
}

const suspect = "suspect"

// screen plays only the pod that starts after a restart, without Prometheus, and
// tells from its findings whether the restart can have done harm.
func screen(t *testing.T, s *script, usual map[time.Duration]map[subject]bool, at time.Duration) string {
	t.Helper()
	restart := restartAt(at)
	restart.From = -1
	last := usual[at+firstScrape-scrapeInterval]
	got := dueOver(t, &slot{script: s, cluster: Cluster{Story: s.Story, Faults: []Fault{restart}}}, at, last)

	outcome, seen := "changed nothing that is due", map[subject]bool{}
	for now := firstScrape; now <= s.Until; now += scrapeInterval {
		if now < at {
			maps.Copy(seen, usual[now])
			continue
		}
		for alert := range got[now] {
			if !usual[now][alert] && !last[alert] {
				return suspect
			} else if !usual[now][alert] && now > restart.To {
				outcome = "made an alert late to fire or to resolve"
			}
		}
		for alert := range usual[now] {
			if !got[now][alert] && seen[alert] && (now > restart.To || last[alert]) {
				return suspect
			} else if !got[now][alert] && now > restart.To {
				outcome = "made an alert late to fire or to resolve"
			}
		}
		last = got[now]
		maps.Copy(seen, last)
	}
	return outcome
}

// tally counts the outcomes of restarts.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(outcome string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[outcome]++
}

func (t *tally) String() string {
	lines, total := "", 0
	for _, outcome := range slices.Sorted(maps.Keys(t.counts)) {
		lines += fmt.Sprintf("%7d %s\n", t.counts[outcome], outcome)
		total += t.counts[outcome]
	}
	return fmt.Sprintf("Of %d restarts:\n%s", total, lines)
}
