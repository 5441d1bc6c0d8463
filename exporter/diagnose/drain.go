package diagnose

import (
	"cmp"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// pastDeadline is how long a controller may take to move on once a drain's deadline has come.
const pastDeadline = 5 * time.Minute

// draining reports whether the object's deletion is at the stage of draining its Node.
func draining(o *resource.Object) bool {
	if o.Deletion == nil {
		return false
	}
	switch o.Kind.Role {
	case catalog.Machine:
		if stage := o.Condition("Deleting"); stage.Is("True") && stage.Reason != "Deleting" {
			return stage.Reason == "DrainingNode"
		}
		// A drain that timed out leaves its condition False, so the furthest stage decides.
		return o.Condition("DrainingSucceeded").Is("False") &&
			!o.Condition("VolumeDetachSucceeded").Exists() && !o.Condition("PreTerminateDeleteHookSucceeded").Exists()
	case catalog.NodeClaim:
		if drained := o.Condition("Drained"); drained.Exists() {
			return !drained.Is("True") && !o.Condition("InstanceTerminating").Is("True")
		}
		// Before Karpenter 1.6 a drain shows only as the lack of any later stage.
		return registered(o) && !o.Condition("InstanceTerminating").Is("True")
	}
	return false
}

func drainStart(o *resource.Object) Time {
	var firstAttempt Time
	if drain := o.Condition("DrainingSucceeded"); drain.Is("False") && drain.Reading == catalog.Progressing {
		firstAttempt = drain.Changed
	}
	return cmp.Or(o.Deletion.DrainStarted, firstAttempt, o.Condition("PreDrainDeleteHookSucceeded").When("True"), o.Deletion.Requested)
}

func (l *look) drain(n *node) []candidate {
	o := n.Object
	if !draining(o) {
		return nil
	}
	stuck := newCandidate(catalog.NodeDrainStuck, catalog.Progressing, 0)
	evidence := n.best(func(c resource.Condition) bool { return c.Signal == catalog.Drain && c.State != catalog.OK })
	stuck.cite(cmp.Or(evidence, o.Condition("Deleting")),
		"The Node is still draining. The controller does not say which Pod holds it: look for a PodDisruptionBudget or a karpenter.sh/do-not-disrupt Pod")
	start := drainStart(o)
	if o.Deletion.DrainEnded != 0 {
		start = 0 // a finished drain is being run again, and the recorded start is the first one's
	}
	l.date(n, &stuck, start)
	deadline := o.Deletion.Deadline
	if deadline == 0 && o.Deletion.DrainTimeout > 0 {
		deadline = stuck.Since.Add(o.Deletion.DrainTimeout)
	}
	if deadline != 0 {
		stuck.notBefore = deadline.Add(pastDeadline)
	}
	if evidence.Exists() && l.foundAtStartUp(n) && podsAreLeaving(evidence.Message) {
		// Whatever held the drain ended when the condition last changed, so the grace runs from then.
		n.memory.track(stuck.id()).heldAt = min(evidence.Changed, l.now)
	}
	l.awaitError(n, &stuck, n.memory.run(catalog.Drain))
	if r := n.memory.failing(catalog.Drain); r != nil {
		return []candidate{stuck, l.failure(n, catalog.NodeDrainFailed, r, stuck.Since)}
	}
	return []candidate{stuck}
}

// podsAreLeaving reports whether Cluster API's account of a drain lists evicted
// Pods, and none that resists.
func podsAreLeaving(message string) bool {
	return strings.Contains(message, "deletionTimestamp set") && !strings.Contains(strings.ToLower(message), "evict pod")
}

// drainEnded records the end of a drain, which is progress for the member's pool.
func (f *Fleet) drainEnded(n *node, last *resource.Object, now Time) {
	if last.Deletion.DrainEnded != 0 {
		return
	}
	f.finished(n, catalog.NodeDrainStuck, drainStart(last), now)
	f.memberMovedOn(n, now)
}
