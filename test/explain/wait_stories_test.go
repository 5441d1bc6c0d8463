package explain_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/wait"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

const (
	// soon is how soon after a good end a wait must pass.
	soon = 12 * time.Minute
	// eventLife is how long an API server keeps an Event, and so how far back a wait can see without AWS.
	eventLife = time.Hour
)

// neverAtRest holds the stories that raise no alert, and yet end with something open.
func neverAtRest() []string {
	return []string{
		"capi-healthy-paused-and-scaled-to-zero",                                                 // paused
		"deletion-healthy-cluster-2024",                                                          // gone
		"karpenter-quiet-drift-consolidation-2026", "karpenter-recorded-quiet-drift-budget-zero", // drifted
		"karpenter-healthy-drifted-pool-shrinks-before-a-restart-2026", // drifted
		"rollout-healthy-on-delete-2026",                               // outdated
	}
}

// endUnseen holds the healthy stories whose objects fit a failure just as well. Without AWS a wait exits 2, or passes late.
func endUnseen() []string {
	return []string{
		// A label changes. In capa-recorded-config-fails-later that fails, and nothing is written after the edit.
		"capa-recorded-ami-and-labels-together", "capa-throttling-blip", "nodegroup-healthy-three-amis-starve-a-label-2026",
		"aws-healthy-config-failure-taken-back-and-a-restart-2026", "nodegroup-healthy-server-error-once-then-waits-2026",
		// The wait starts after the list of instances has changed, as it does in capa-recorded-asg-refresh-fails-ami.
		"asg-healthy-refresh-leftover-2024",
		// Nothing is written after the last submission, as during an attempt that still runs.
		"aws-healthy-old-version-failure-and-a-restart-2026", "nodegroup-healthy-old-failures-in-aws-2026", "nodegroup-ami-reverted-before-it-fails-2026",
		// An error that is never cleared counts until it has gone stale.
		"aws-healthy-errors-never-cleared-2024",
		// So does one that only Events show, until the next would have come.
		"asg-healthy-two-typos-mended-quickly-2025",
		// No instance goes for half an hour, as in a refresh that has failed.
		"asg-healthy-edit-waits-for-refresh-through-an-outage-2025",
	}
}

// editUndated holds the stories whose edit only managedFields record. Without those, a wait that starts later finds an idle pool.
func editUndated() []string {
	return []string{
		"capa-recorded-asg-refresh-fails-ami", "capa-recorded-config-fails-later",
		"nodegroup-scaling-fails-and-is-taken-back-2026", "aws-healthy-config-failure-taken-back-and-a-restart-2026",
	}
}

func TestWaitPassesOnlyAtRestAndSoonAfterAGoodEnd(t *testing.T) {
	t.Parallel()
	stories, err := story.LoadAll(cmp.Or(os.Getenv("STORIES"), "../stories"))
	ct.Must(t, err)
	for _, s := range stories {
		if s.AWS != nil {
			stories = append(stories, withAWS(s))
		}
	}
	for _, s := range stories {
		t.Run(s.Name, func(t *testing.T) {
			r := newReplay(t, s, loss{})
			early, late := r.faults(t)
			expectOnlyIfListed(t, early, false)
			// Some stories are exceptions only from a few of the starts.
			if listed := slices.Contains(slices.Concat(neverAtRest(), endUnseen()), s.Name); !listed || everyStart() {
				expectOnlyIfListed(t, late, listed)
			}
			if r.known.AWSEnabled() || !slices.ContainsFunc(r.changes, isAWSPool) {
				return
			}
			// With less evidence a wait may stay open for longer, but it must not pass sooner.
			for _, without := range []loss{{oldEvents: true}, {oldEvents: true, managedFields: true}} {
				if early, _ := newReplay(t, s, without).faults(t); early != "" {
					t.Errorf("without %+v:\n%s", without, early)
				}
			}
		})
	}
}

func TestWaitTakesSecondsOnAnEKSClusterThatNobodyHasTouched(t *testing.T) {
	t.Parallel()
	stories, err := story.LoadAll("../stories/capa-recorded")
	ct.Must(t, err)
	s := stories[slices.IndexFunc(stories, func(s *story.Story) bool { return s.Name == "capa-recorded-version-succeeds" })]
	for without, want := range map[loss]time.Duration{{}: history.Step, {managedFields: true}: 2 * time.Minute} {
		if at, status := newReplay(t, s, without).waitFrom(t, 0, time.Hour); status.Outcome != wait.Done || at != want {
			t.Errorf("without %+v, it exits %d after %s", without, status.Outcome, at)
		}
	}
}

func TestWaitStaysOpenWhileAnAutoscaledPoolListsItsOldInstances(t *testing.T) {
	t.Parallel()
	s, err := story.Load("../stories/own/nodegroup-autoscaled-fails-after-long-attempt-restart-at-30-2026.yaml")
	ct.Must(t, err)
	edit := 5 * time.Minute
	for start, without := range map[time.Duration]loss{edit: {managedFields: true}, 85 * time.Minute: {oldEvents: true}} {
		r := newReplay(t, s, without)
		r.changes = slices.DeleteFunc(r.changes, func(c story.Change) bool { return c.At > edit && c.Key.Kind != "Event" })
		if at, status := r.waitFrom(t, start, 150*time.Minute); status.Outcome != wait.CouldNotTell {
			t.Errorf("started at %s, it exits %d at %s", start, status.Outcome, at)
		}
	}
}

// faults runs a wait from each start, and describes those that pass too early, and too late or never.
func (r replay) faults(t *testing.T) (early, late string) {
	end, good := r.goodEnd()
	for _, start := range r.starts() {
		// In that minute of that story a dead Node is Ready, and no update runs.
		if len(present(r.changes, start)) == 0 || r.Name == "karpenter-node-dead-with-one-short-recovery-2026" && start == 30*time.Minute {
			continue
		}
		at, status := r.waitFrom(t, start, min(r.Until+soon, start+4*time.Hour))
		warned := slices.ContainsFunc(status.Result.Notes, func(note string) bool { return strings.HasPrefix(note, "AWS was not asked") })
		switch why := r.notAtRest(start, at); {
		case status.Outcome == wait.Done && why != "" && (!warned || !r.looksIdle(start, at)):
			early += fmt.Sprintf("started at %s, it passes at %s, when %s\n", start, at, why)
		case status.Outcome == wait.Done && good && at > max(start, end)+soon:
			late += fmt.Sprintf("started at %s, it passes at %s, long after %s\n", start, at, end)
		case status.Outcome != wait.Done && good && end+soon <= start+4*time.Hour:
			late += fmt.Sprintf("started at %s, it exits %d at %s: %v %v\n", start, status.Outcome, at, status.Open, status.Result.Problems)
		}
	}
	return early, late
}

func expectOnlyIfListed(t *testing.T, fault string, listed bool) {
	t.Helper()
	if listed && fault == "" {
		t.Error("it is listed as an exception, and is none")
	} else if !listed && fault != "" {
		t.Error(fault)
	}
}

// withAWS leaves out a config that an update changes, since the mock's stays as it is.
func withAWS(s *story.Story) *story.Story {
	asked, aws := s.WithAWS(), *s.AWS
	asked.AWS, aws.Nodegroups = &aws, slices.Clone(aws.Nodegroups)
	for i, group := range aws.Nodegroups {
		if slices.ContainsFunc(group.Updates, func(u story.AWSUpdate) bool { return u.Type == "ConfigUpdate" && u.Error == nil }) {
			aws.Nodegroups[i].Config = nil
		}
	}
	return asked
}

func everyStart() bool { return os.Getenv("FULL") != "" }

// starts has the story's first edit, as a pipeline's wait would, a moment before it, and its middle. FULL=1 adds about 40 more.
func (r replay) starts() (starts []time.Duration) {
	if i := slices.IndexFunc(r.changes, func(c story.Change) bool { return c.At > 0 }); i >= 0 {
		starts = append(starts, r.changes[i].At-time.Second, r.changes[i].At)
	}
	starts = append(starts, r.Until/2)
	for start := time.Duration(0); everyStart() && start < r.Until; start += max(r.Until/40, time.Minute).Round(time.Minute) {
		starts = append(starts, start)
	}
	return starts
}

// looksIdle reports whether a wait that does not ask AWS has nothing to go by: no object
// was written while it ran, nor in the time before it that the cluster gives a record of.
func (r replay) looksIdle(start, end time.Duration) bool {
	from := start - eventLife
	if r.without.managedFields && slices.Contains(editUndated(), r.Name) {
		from = start
	}
	return !r.known.AWSEnabled() && r.AWS != nil && !slices.ContainsFunc(r.changes, func(c story.Change) bool {
		return c.Action == story.Put && c.At > max(from, 0) && c.At <= end
	})
}

func (r replay) awsResources() []story.AWSResource {
	if r.AWS == nil {
		return nil
	}
	return slices.Concat(r.AWS.Clusters, r.AWS.Nodegroups, r.AWS.AutoScalingGroups)
}

// goodEnd returns the end of a story in which nothing goes wrong: that of its last update, or its last write.
func (r replay) goodEnd() (end time.Duration, good bool) {
	good = len(r.Expect)+len(r.Tolerate) == 0 && (r.AWS == nil || len(r.AWS.Expect) == 0)
	for _, resource := range r.awsResources() {
		for _, update := range resource.Updates {
			if good = good && update.To != nil && (update.Error == nil || *update.To < 0); good {
				end = max(end, *update.To)
			}
		}
	}
	for _, c := range r.changes {
		if c.Action == story.Put || c.Action == story.Delete && c.Key.Kind != "Event" {
			end = max(end, c.At)
		}
	}
	return end, good
}

// notAtRest says what the story knows to be running or wrong at the end of a wait, if anything.
func (r replay) notAtRest(start, at time.Duration) string {
	expected := r.Expect
	if r.AWS != nil {
		expected = slices.Concat(expected, r.AWS.Expect)
	}
	// An alert resolves some minutes after its trouble has ended, and later still if the exporter is out.
	outage := slices.ContainsFunc(expected, func(want story.Expectation) bool { return !aboutTheFleet(want.Alert) })
	for _, want := range expected {
		if !outage && at >= want.Fires[0] && (want.Resolves == nil || at < want.Resolves[0]-5*time.Minute) {
			return want.Alert + " fires"
		}
		if strings.HasSuffix(want.Alert, "UpdateFailed") && at < want.Fires[0] && r.betweenAttempts(at) {
			return "an attempt is about to fail"
		}
	}
	for _, resource := range r.awsResources() {
		for i, update := range resource.Updates {
			retried := update.Error != nil && i+1 < len(resource.Updates) && update.From <= at && at < resource.Updates[i+1].From &&
				resource.Updates[i+1].Sets == update.Sets && *update.To > 0
			// A recording samples the objects each minute, so an edit that follows the start is not there until the next.
			unrecorded := start < update.From && at < update.From.Truncate(time.Minute)+time.Minute
			if (update.Contains(at) || retried) && !unrecorded {
				return resource.Name + " is being updated"
			}
		}
	}
	return ""
}

// betweenAttempts reports whether the latest submission before a moment is also the next.
func (r replay) betweenAttempts(at time.Duration) bool {
	var latest string
	for _, c := range r.changes {
		var event struct{ Reason, Message string }
		if c.Key.Kind != "Event" || c.Action != story.Put || json.Unmarshal(c.Object, &event) != nil || event.Reason != "SuccessfulUpdateEKSNodegroup" {
			continue
		}
		if c.At > at {
			return event.Message == latest
		}
		latest = event.Message
	}
	return false
}
