package capa

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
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
	// If the spec has stopped asking for it in between, and now asks again, that is a new update.
	target, from := targetOf(later.Message), earlier.At.Add(diagnose.Settle)
	interrupted := from < later.At && u.droppedAt(target, from)
	for _, r := range slices.Concat(u.memory.Revisions, u.History.Memory(u.node.Owner()).Revisions) {
		interrupted = interrupted || r.At > from && r.At < later.At && u.droppedAt(target, r.At)
	}
	if interrupted && !u.droppedAt(target, later.At.Add(diagnose.Settle)) {
		return false
	}
	// The provider submits only what is not in force. So under a spec that was seen to stand still, any gap will do.
	watched := u.inSpec(target) && u.History.UnseenUntil(u.node, shortestAttempt, u.Now) <= earlier.At && earlier.LearntAt.Sub(earlier.At) < shortestAttempt
	return later.At.Sub(earlier.At) < longestAttempt || watched || u.awaitedUntil(later.At)
}

// inSpec reports whether the object has the field that would show a change of the target.
func (u *update) inSpec(t Target) bool {
	scale := u.node.Object.Scale
	return t.Image != "" && scale.Image != "" || t.Template != "" && scale.Template != "" || t.Version != 0 && u.skew.wanted != 0
}

// droppedAt reports whether the spec asked for something other than the target at a time.
func (u *update) droppedAt(target Target, t resource.Time) bool {
	holder := u.memory.RevisionAt(t)
	if target.Version == 0 {
		return target.dropped(holder.Scale)
	}
	if u.machinePool() != nil {
		holder = u.History.Memory(u.node.Owner()).RevisionAt(t)
	}
	return holder.Object != nil && holder.Scale.Wanted != 0 && holder.Scale.Wanted < target.Version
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
		if s.At > u.History.StartedAt() && u.droppedAt(target, s.At.Add(diagnose.Settle)) {
			unasked++
		}
	}
	// A pinned image is seen to be removed, or has been so that the version could be raised.
	removed := target.Image != "" && u.node.Object.Scale.Image == "" &&
		(u.memory.RevisionAt(u.submissions[0].At.Add(diagnose.Settle)).Scale.Image != "" || u.skew.behind() && resource.ParseMinor(target.Image) == u.skew.oldest)
	return removed || target.dropped(u.node.Object.Scale) && unasked < 2
}

// completed reports whether something since the last submission shows that the service has finished with it.
func (u *update) completed() bool {
	last, o := u.last(), u.node.Object
	if target := targetOf(last.Message); target.Version != 0 && u.skew.oldest != 0 && (u.skew.oldest < target.Version || u.allListed()) {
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
	return outOfWait(ready) && ready.Sub(last.At) > shortestAttempt+diagnose.Settle && !clusterapi.Surging(u.node)
}

// allListed reports whether the versions cover every Node. In the middle of a roll the old ones may be missing.
func (u *update) allListed() bool {
	pool := u.machinePool()
	if pool == nil {
		return true
	}
	s := pool.Scale
	return !u.nodesUnsettled() && (s.Versions.OnDesired <= 0 || s.Versions.OnDesired >= min(s.Current, s.Desired))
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
	// If the last submission found the old ones gone already, something other than the update replaces them.
	old := u.memory.RevisionAt(u.submissions[0].At).Scale.Instances
	if slices.ContainsFunc(old, among(u.memory.RevisionAt(last.Add(diagnose.Settle)).Scale.Instances)) && !slices.ContainsFunc(old, among(current)) {
		return true
	}
	// An autoscaled pool's list is also written each time that the wait runs out.
	return !u.autoscaled() && !clusterapi.Surging(u.node) && changed.Sub(last) > resync && u.Now.Sub(changed) >= resubmitsWithin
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
