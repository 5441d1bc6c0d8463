package capa

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/resource"
)

// over reports whether the latest update is known to have ended, well or not.
func (u *update) over() bool { return len(u.submissions) > 0 && (u.abandoned() || u.completed()) }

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
	last, changed := u.last().At, u.instancesChangedAt()
	if len(u.node.Object.Scale.Instances) == 0 || changed <= last.Add(diagnose.Settle) {
		return false
	}
	// If the last submission found the old ones gone already, something other than the update replaces them.
	// After a restart that is unknown of an autoscaled pool, unless the provider has left its wait early.
	churns := u.autoscaled() && len(u.submissions) > 1 && u.submissions[0].At < u.History.StartedAt() && changed.Sub(last) >= nodegroupWait-diagnose.Settle
	if !churns && u.keepsOld(u.memory.RevisionAt(last.Add(diagnose.Settle)).Object) && !u.keepsOld(u.node.Object) {
		return true
	}
	// An autoscaled pool's list is also written each time that the wait runs out.
	return !u.autoscaled() && !clusterapi.Surging(u.node) && changed.Sub(last) > resync && u.Now.Sub(changed) >= resubmitsWithin
}

// keepsOld reports whether a record lists an instance from before the first submission.
func (u *update) keepsOld(o *resource.Object) bool {
	return o.Scale.ListsAnyOf(u.memory.RevisionAt(u.submissions[0].At).Scale.Instances)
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
