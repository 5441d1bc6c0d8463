package diagnose

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
)

// grace is how long a candidate that was held has to clear up by itself.
const grace = 10 * time.Minute

// holdBy marks the candidate as explained by a cause. A nil cause does nothing.
func (c *candidate) holdBy(cause *node) {
	if cause != nil && !c.held {
		c.held, c.heldBy = true, cause
	}
}

// releasedAt applies the grace after a hold whose end an object records, so
// that a restart does not forget it. A time of 0 does nothing.
func (c *candidate) releasedAt(t, now Time) {
	if believable(t, now) {
		c.notBefore = max(c.notBefore, t.Add(grace))
	}
}

// holdAll applies the holds that come from above the object, whatever the subject.
func (l *look) holdAll(n *node, candidates []candidate) {
	if len(candidates) == 0 {
		return
	}
	pause := l.pausedBy(n)
	var leaving *node
	if n.Object.Deletion == nil {
		leaving = l.ancestor(n, func(a *node) bool { return a.Object.Deletion != nil })
	}
	for i := range candidates {
		c := &candidates[i]
		c.holdBy(pause)
		c.releasedAt(l.resumedAt(n), l.now)
		c.holdBy(leaving)
	}
}

func (l *look) rememberHolds(n *node, candidates []candidate, chosen *candidate) {
	for i := range candidates {
		c := &candidates[i]
		if c.held {
			t := n.memory.track(c.id())
			t.holding, t.heldAt, t.heldBy = true, l.now, c.heldBy
			continue
		}
		// An error that alerts hides the object's slower work. One that comes and
		// goes before it is due must not put that work's alert off.
		if c != chosen && chosen != nil && chosen.State == catalog.Failed && c.State == catalog.Progressing && (chosen.Alert.Critical() || !c.Alert.Critical()) &&
			(chosen.IsDue(l.now) || l.graceEnd(n, c) > l.now) {
			t := n.memory.track(c.id())
			t.holding, t.heldAt, t.heldBy = true, l.now, n
		}
	}
}

// graceEnd returns when a candidate that was held may be due.
func (l *look) graceEnd(n *node, c *candidate) Time {
	t := n.memory.findTrack(c.id())
	if t == nil || t.heldAt == 0 {
		return 0
	}
	released := t.heldAt
	if t.holding {
		released = l.now
	}
	if c.State == catalog.Failed && t.heldBy != nil && !t.heldBy.exists() {
		return released.Add(settle) // the cause was deleted, and the trouble goes on
	}
	return released.Add(grace)
}

// awaitError keeps slow work from alerting just before an error in that same
// work does, unless it alerts already. The error may be in a short break.
func (l *look) awaitError(n *node, stuck *candidate, failure *run) {
	due := max(stuck.Since.Add(l.threshold(n, stuck.Alert)), stuck.notBefore, l.graceEnd(n, stuck))
	switch {
	case failure == nil || n.memory.dueAlert == stuck.Alert:
	case failure.since > due && failure.foundAt == 0: // or a string of short errors would put it off for ever
	case failure.ended == 0:
		stuck.notBefore = max(stuck.notBefore, l.now.Add(runGap))
	default:
		stuck.notBefore = max(stuck.notBefore, failure.ended.Add(runGap))
	}
}

// causeBelow returns the descendant with the worst finding that fits, or nil.
func (l *look) causeBelow(n *node, fits func(*node, *Finding) bool) (cause *node) {
	if n == nil || n.memory == nil {
		return nil
	}
	var worst *Finding
	for _, member := range n.memory.verdict.below {
		if finding := l.finding(member); finding != nil && fits(member, finding) && (worst == nil || worstFirst(finding, worst, l.now) < 0) {
			cause, worst = member, finding
		}
	}
	return cause
}

func anyFinding(*node, *Finding) bool { return true }

func (l *look) dueFinding(_ *node, f *Finding) bool { return f.IsDue(l.now) }

// holdIfUnreachable holds a candidate that a lost connection to its cluster would explain.
func (l *look) holdIfUnreachable(n *node, c *candidate) {
	if cluster := l.cluster(n); cluster.exists() && cluster != n {
		probe := cluster.Object.Condition("RemoteConnectionProbe")
		if probe.Is("False") && cluster.beenUp() {
			c.holdBy(cluster)
		}
		c.releasedAt(probe.When("True"), l.now)
	}
}

// holdUntilClusterIsUp holds a worker's candidate until the control plane first
// answers, and returns when it did, or 0.
func (l *look) holdUntilClusterIsUp(n *node, c *candidate) Time {
	cluster := l.cluster(n)
	if !cluster.exists() || cluster == n {
		return 0
	}
	if !cluster.beenUp() {
		c.holdBy(cluster)
	}
	return min(cluster.Object.Condition("ControlPlaneInitialized").When("True"), l.now)
}

// updatingControlPlane returns the control plane of the object's cluster if an
// update of it is under way or refused, else nil.
func (l *look) updatingControlPlane(n *node) *node {
	plane := l.cluster(n).child(catalog.ControlPlane)
	if l.finding(plane) == nil || !slices.ContainsFunc(plane.memory.verdict.candidates, func(c candidate) bool {
		return c.Alert == catalog.ControlPlaneUpdateFailed || c.Alert == catalog.ControlPlaneUpdateStuck
	}) {
		return nil
	}
	return plane
}
