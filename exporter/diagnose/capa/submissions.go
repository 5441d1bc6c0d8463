package capa

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// An update that the service accepts and later fails changes no condition. The
// provider sees the same difference as before and submits it again, and that
// repeat is the only sign.
const (
	// shortestAttempt rules out a double submission while the service still says it is idle.
	shortestAttempt = 10 * time.Minute
	// longestAttempt is the longest gap at which a repeat is the same update, unless the provider was waiting for it.
	longestAttempt = 2 * time.Hour
	// repeatLasts is how long after the last repeat its update counts as failed, if nothing shows more.
	repeatLasts = 90 * time.Minute
	// resync is the longest that a provider takes to start waiting for an update that it submitted.
	resync = 15 * time.Minute
	// resubmitsWithin is how long a provider that is out of its wait may take to submit again.
	resubmitsWithin = 7 * time.Minute
	// eventLife is how long an API server keeps an Event, by default.
	eventLife = time.Hour
)

// latestSubmissions returns the last submission, and those before it that asked for the same update.
func (u *update) latestSubmissions() []history.Occurrence {
	all := u.memory.Occurred(catalog.UpdateSubmitted, catalog.Informs)
	start := max(len(all)-1, 0)
	for start > 0 && u.repeats(all[start-1], all[start]) {
		start--
	}
	return all[start:]
}

func (u *update) repeats(earlier, later history.Occurrence) bool {
	if later.Signal != catalog.UpdateSubmitted || later.Message != earlier.Message {
		return false
	}
	// If the spec has asked for something else in between, and now asks for it again, that is a new update.
	target := targetOf(later.Message)
	askedAgain := !target.dropped(u.memory.RevisionAt(later.At.Add(diagnose.Settle)).Scale)
	if askedAgain && slices.ContainsFunc(u.memory.Revisions, func(r history.Revision) bool {
		return r.At > earlier.At.Add(diagnose.Settle) && r.At < later.At && target.dropped(r.Scale)
	}) {
		return false
	}
	return later.At.Sub(earlier.At) < longestAttempt || u.awaitedUntil(later.At) ||
		target.Version != 0 && u.skew.behind() && u.autoscaled() && u.skew.since.At <= earlier.At.Add(diagnose.Settle)
}

// awaitedUntil reports whether the provider was waiting for an update until about a time.
func (u *update) awaitedUntil(t resource.Time) bool {
	if t > u.History.StartedAt() {
		return u.memory.RevisionAt(t.Add(-diagnose.Settle)).Has(awaits)
	}
	// The end of a wait that had run out is on record, as Ready turning True.
	return u.node.Object.Condition("Ready").When("True").Sub(t).Abs() < time.Minute
}

// last returns the latest submission, or one at time 0.
func (u *update) last() history.Occurrence {
	if len(u.submissions) == 0 {
		return history.Occurrence{Event: &resource.Event{}}
	}
	return u.submissions[len(u.submissions)-1]
}

// Target is what an update asks for. A submission's Event gives at most one field.
type Target struct {
	Version         resource.Minor
	Image, Template string
}

func targetOf(message string) (t Target) {
	_, t.Image, _ = strings.Cut(message, " to AMI version ")
	_, t.Template, _ = strings.Cut(message, " to launch template version ")
	if _, version, found := strings.Cut(message, " to version "); found {
		t.Version = resource.ParseMinor(version)
	}
	return t
}

// dropped reports whether a spec asks for something other than the target.
func (t Target) dropped(s *resource.Scale) bool {
	differs := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differs(t.Image, s.Image) || differs(t.Template, s.Template)
}

// abandoned reports whether the spec no longer asks for the latest update.
func (u *update) abandoned() bool {
	target := targetOf(u.last().Message)
	if u.skew.wanted != 0 && u.skew.wanted < target.Version {
		return true
	}
	// The provider waits with its old copy of the spec, so it submits that once more. A further repeat outranks the spec.
	unasked := 0
	for _, s := range u.submissions {
		if s.At > u.History.StartedAt() && target.dropped(u.memory.RevisionAt(s.At.Add(diagnose.Settle)).Scale) {
			unasked++
		}
	}
	removed := target.Image != "" && u.node.Object.Scale.Image == "" && u.memory.RevisionAt(u.submissions[0].At.Add(diagnose.Settle)).Scale.Image != ""
	return removed || target.dropped(u.node.Object.Scale) && unasked < 2
}

// completed reports whether something since the last submission shows that the service has finished with it.
func (u *update) completed() bool {
	last, o := u.last(), u.node.Object
	if target := targetOf(last.Message); target.Version != 0 && u.skew.oldest != 0 {
		return u.skew.oldest >= target.Version
	}
	if u.awaited.Exists() {
		return false
	}
	// A provider that comes out of its wait to a failed attempt submits the next at once.
	outOfWait := func(t resource.Time) bool { return t > last.At.Add(diagnose.Settle) && u.Now.Sub(t) >= diagnose.Settle }
	if u.node.Role() == catalog.ControlPlane {
		return idleSince(o) >= last.At && u.Now.Sub(idleSince(o)) >= diagnose.Settle
	}
	if ready := o.Condition("Ready").When("True"); outOfWait(ready) && u.awaitedUntil(ready) {
		return true
	}
	if last.At > u.History.StartedAt() || u.instancesChangedAt() != 0 {
		return u.rolled()
	}
	// The instances that it began with are unknown. Nodes that turned ready well after it tell instead.
	pool := u.machinePool()
	if pool == nil {
		return false
	}
	ready := pool.Condition("ReplicasReady").When("True")
	return outOfWait(ready) && ready.Sub(last.At) > shortestAttempt+diagnose.Settle && !u.surging()
}

// rolled reads the list of instances, which the provider writes only before and after its wait.
func (u *update) rolled() bool {
	current, last, changed := u.node.Object.Scale.Instances, u.last().At, u.instancesChangedAt()
	if len(current) == 0 || changed <= last.Add(diagnose.Settle) {
		return false
	}
	among := func(list []uint64) func(uint64) bool {
		return func(id uint64) bool { _, found := slices.BinarySearch(list, id); return found }
	}
	// Old are those from before the first submission that the last found still there or, failing that, all that it found.
	old := u.memory.RevisionAt(last.Add(diagnose.Settle)).Scale.Instances
	original := among(u.memory.RevisionAt(u.submissions[0].At).Scale.Instances)
	if slices.ContainsFunc(old, original) {
		old = slices.DeleteFunc(slices.Clone(old), func(id uint64) bool { return !original(id) })
	}
	if !slices.ContainsFunc(old, among(current)) {
		return true
	}
	// An autoscaled pool's list is also written each time that the wait runs out.
	return !u.autoscaled() && !u.surging() && changed.Sub(last) > resync && u.Now.Sub(changed) >= resubmitsWithin
}

// surging reports whether there are more instances than wanted, as in the middle of a roll.
func (u *update) surging() bool {
	pool := u.machinePool()
	return pool != nil && pool.Scale.HasMachines() && len(u.node.Object.Scale.Instances) > int(pool.Scale.Desired)
}

// instancesChangedAt returns when the list of instances was last seen to change, or 0.
func (u *update) instancesChangedAt() (at resource.Time) {
	for _, r := range slices.Backward(u.memory.Revisions) {
		if !slices.Equal(r.Scale.Instances, u.node.Object.Scale.Instances) {
			return at
		}
		at = r.At
	}
	return 0
}

// over reports whether the latest update is known to have ended, well or not.
func (u *update) over() bool { return len(u.submissions) > 0 && (u.abandoned() || u.completed()) }
