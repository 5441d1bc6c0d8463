package explain_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/exporter/wait"
	"kube-condition-exporter/exporter/watch"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

const (
	checkEvery = time.Minute
	// soon is how soon after a good end a wait must pass.
	soon = 12 * time.Minute
)

func zero() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }

// waitFrom runs a wait for every object of a story, from a moment until it ends or the time is up.
func waitFrom(t *testing.T, s *story.Story, changes []story.Change, start, until time.Duration) (at time.Duration, status wait.Status) {
	known, err := catalog.Load(s.Config)
	ct.Must(t, err)
	at = start
	now := func() time.Time { return zero().Add(at) }
	held := store.New(store.Options{Catalog: known, Now: now})
	writers, ready := openFeeds(t, s, known, held)
	write := func() {
		for ; len(changes) > 0 && changes[0].At <= at; changes = changes[1:] {
			if writer := writers[topicOf(t, changes[0])]; writer != nil {
				writer(changes[0])
			}
		}
	}
	changes = slices.Concat(present(changes, start), slices.DeleteFunc(slices.Clone(changes), func(c story.Change) bool { return c.At <= start }))
	write()
	ready()
	gate := wait.NewGate(held, wait.Options{Catalog: known, Selection: &explain.Selection{Labels: labels.Everything()}, Timeout: until - start}, now)
	for check := start; ; check += checkEvery {
		for len(changes) > 0 && changes[0].At <= check {
			at = changes[0].At
			write()
		}
		at = check
		if status = gate.Check(); status.Outcome != wait.Waiting {
			return at, status
		}
	}
}

// topicOf is a change's kind, and for an Event also the kind that it is about.
func topicOf(t *testing.T, c story.Change) string {
	var event struct{ InvolvedObject struct{ Kind string } }
	if c.Key.Kind == "Event" {
		ct.Must(t, json.Unmarshal(c.Object, &event))
	}
	return c.Key.Kind + event.InvolvedObject.Kind
}

// openFeeds stands in for the watches. ready ends the first lists.
func openFeeds(t *testing.T, s *story.Story, known *catalog.Catalog, held *store.Store) (writers map[string]func(story.Change), ready func()) {
	writers = map[string]func(story.Change){}
	ups := []func(){held.Discovery().Up}
	for _, installed := range s.Kinds() {
		kind := known.Kind(catalog.GroupKind{Group: installed.Group, Kind: installed.Kind})
		if !known.Watches(kind.GroupKind) || !installed.HasConditions && !kind.NeededWithoutConditions() {
			continue
		}
		objects := held.Objects(kind, "")
		writers[kind.Kind], ups = writer(t, objects, resource.NewDecoder(kind, resource.Options{Catalog: known, Describe: true}).Decode), append(ups, objects.Up)
		if kind.Role == catalog.NodeClaim {
			nodes := held.Nodes()
			writers["Node"], ups = writer(t, nodes, resource.DecodeNode), append(ups, nodes.Up)
		}
		if kind.HasEvents() {
			events := held.Events(kind, "")
			writers["Event"+kind.Kind], ups = writer(t, events, resource.DecodeEvent), append(ups, events.Up)
		}
	}
	return writers, func() {
		for _, up := range ups {
			up()
		}
	}
}

func writer[T any](t *testing.T, feed watch.Feed[T], decode func(*jx.Decoder) (T, string, error)) func(story.Change) {
	return func(c story.Change) {
		record, _, err := decode(jx.DecodeBytes(c.Object))
		if ct.Must(t, err); c.Action == story.Delete {
			feed.Delete(record)
		} else {
			feed.Apply(record)
		}
	}
}

// passesTooEarly holds the stories in which only AWS can tell that an update runs. The manual says so.
func passesTooEarly() []string {
	return []string{
		"capa-recorded-asg-refresh-fails-ami", "capa-recorded-config-fails-later", "nodegroup-scaling-fails-and-is-taken-back-2026",
		"nodegroup-autoscaler-churns-during-failing-update-2026", "aws-healthy-config-failure-taken-back-and-a-restart-2026",
	}
}

// neverAtRest holds the stories that raise no alert, and yet end with something open.
func neverAtRest() []string {
	return []string{
		"capi-healthy-paused-and-scaled-to-zero",                                                 // paused
		"deletion-healthy-cluster-2024",                                                          // gone
		"karpenter-quiet-drift-consolidation-2026", "karpenter-recorded-quiet-drift-budget-zero", // drifted
		"rollout-healthy-on-delete-2026", // outdated
	}
}

func TestWaitPassesOnlyAtRestAndSoonAfterAGoodEnd(t *testing.T) {
	t.Parallel()
	stories, err := story.LoadAll("../stories")
	ct.Must(t, err)
	for _, s := range stories {
		t.Run(s.Name, func(t *testing.T) {
			changes, err := s.Timeline(zero())
			ct.Must(t, err)
			// One wait starts with the story's first edit, as a pipeline's would, and one half way through.
			var firstEdit time.Duration
			if i := slices.IndexFunc(changes, func(c story.Change) bool { return c.At > 0 }); i >= 0 {
				firstEdit = changes[i].At
			}
			var early, late string
			for _, start := range []time.Duration{firstEdit, s.Until / 2} {
				at, status := waitFrom(t, s, changes, start, min(s.Until+soon, start+4*time.Hour))
				if end, good := goodEnd(s); status.Outcome == wait.Done {
					if why := notAtRest(s, at); why != "" {
						early = fmt.Sprintf("started at %s, it passes at %s, when %s", start, at, why)
					} else if good && at > max(start, end)+soon {
						late = fmt.Sprintf("started at %s, it passes at %s, long after %s", start, at, end)
					}
				} else if good {
					late = fmt.Sprintf("started at %s, it exits %d at %s: %v %v", start, status.Outcome, at, status.Open, status.Result.Problems)
				}
			}
			expectOnlyIfListed(t, early, slices.Contains(passesTooEarly(), s.Name))
			expectOnlyIfListed(t, late, slices.Contains(neverAtRest(), s.Name))
		})
	}
}

func expectOnlyIfListed(t *testing.T, fault string, listed bool) {
	t.Helper()
	if listed && fault == "" {
		t.Error("it is listed as an exception, and is none")
	} else if !listed && fault != "" {
		t.Error(fault)
	}
}

func awsResources(s *story.Story) []story.AWSResource {
	if s.AWS == nil {
		return nil
	}
	return slices.Concat(s.AWS.Clusters, s.AWS.Nodegroups, s.AWS.AutoScalingGroups)
}

// goodEnd returns the end of the last update of a story in which nothing goes wrong, or else the story's own.
func goodEnd(s *story.Story) (end time.Duration, good bool) {
	good = len(s.Expect)+len(s.Tolerate) == 0 && (s.AWS == nil || len(s.AWS.Expect) == 0)
	for _, r := range awsResources(s) {
		for _, update := range r.Updates {
			if good = good && update.To != nil && update.Error == nil; good {
				end = max(end, *update.To)
			}
		}
	}
	return cmp.Or(end, s.Until), good
}

// notAtRest says what the story knows to be running or wrong at a moment, if anything.
func notAtRest(s *story.Story, at time.Duration) string {
	// An alert resolves some minutes after its trouble has ended, and later still if the exporter is out.
	outage := slices.ContainsFunc(s.Expect, func(want story.Expectation) bool { return !aboutTheFleet(want.Alert) })
	for _, want := range s.Expect {
		if !outage && at >= want.Fires[0] && (want.Resolves == nil || at < want.Resolves[0]-5*time.Minute) {
			return want.Alert + " fires"
		}
	}
	for _, r := range awsResources(s) {
		for i, update := range r.Updates {
			retried := update.Error != nil && i+1 < len(r.Updates) && update.From <= at && at < r.Updates[i+1].From
			if update.Contains(at) || retried {
				return r.Name + " is being updated"
			}
		}
	}
	return ""
}
