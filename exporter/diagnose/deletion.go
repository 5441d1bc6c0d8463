package diagnose

import (
	"cmp"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// deletion covers every stage of a deletion but the drain.
func (l *look) deletion(n *node) []candidate {
	o := n.Object
	if draining(o) && o.Deletion.DrainEnded == 0 {
		return nil
	}
	c := newCandidate(catalog.DeletionStuck, catalog.Progressing, 0)
	l.date(n, &c, cmp.Or(drainEnd(o), o.Deletion.Requested))

	if failed := n.best(func(c resource.Condition) bool { return c.Signal == catalog.Deletion }); failed.Exists() {
		c.State = catalog.Failed
		c.cite(failed, blockers(o))
	} else if strings.Contains(o.OwnFailure(), "DELETE_FAILED") {
		c.State, c.Message = catalog.Failed, o.Failure
	} else {
		c.cite(deletionStage(o), blockers(o))
	}

	c.holdBy(l.causeBelow(n, leaving))
	switch role := n.role(); {
	case role == catalog.NodeClass:
		c.holdBy(l.leavingClaim(n))
	case role == catalog.ControlPlane, role == catalog.Infrastructure && n.owner.role() == catalog.Cluster:
		// They outlast the cluster's Machines, also when everything is deleted at once.
		c.holdBy(l.causeAmongMachines(l.cluster(n), leaving))
	}
	return []candidate{c}
}

// leaving fits the findings that a parent's deletion waits for.
func leaving(n *node, _ *Finding) bool { return n.Object.Deletion != nil }

// causeAmongMachines is causeBelow for Machines and what they own. It examines
// nothing else, so an object under the same Cluster may ask.
func (l *look) causeAmongMachines(cluster *node, fits func(*node, *Finding) bool) *node {
	if !cluster.exists() || cluster.memory == nil {
		return nil
	}
	for _, member := range cluster.memory.verdict.below {
		if member.role() != catalog.Machine && member.owner.role() != catalog.Machine {
			continue
		}
		if finding := l.finding(member); finding != nil && fits(member, finding) {
			return member
		}
	}
	return nil
}

// drainEnd returns when the object's drain ended, or 0 if it had none.
func drainEnd(o *resource.Object) Time {
	ended := cmp.Or(o.Deletion.DrainEnded, o.Condition("DrainingSucceeded").When("True"), o.Condition("Drained").When("True"))
	// Else the start of the next stage tells.
	for _, next := range []string{"VolumeDetachSucceeded", "PreTerminateDeleteHookSucceeded", "InstanceTerminating"} {
		if c := o.Condition(next); c.Exists() {
			ended = cmp.Or(ended, c.Changed)
		}
	}
	return ended
}

// deletionStage returns the condition that says what the deletion waits for, if any.
func deletionStage(o *resource.Object) resource.Condition {
	if stage := o.Condition("Deleting"); stage.Is("True") {
		return stage
	}
	// A stage that timed out stays False, so the furthest one that exists decides.
	for _, stage := range []string{
		"InstanceTerminating", "VolumesDetached", "PreTerminateDeleteHookSucceeded", "VolumeDetachSucceeded", "PreDrainDeleteHookSucceeded",
	} {
		if c := o.Condition(stage); c.Exists() {
			if c.State != catalog.OK {
				return c
			}
			break
		}
	}
	for c := range o.Conditions {
		if c.Reason == "Deleting" && c.Signal != catalog.Summary {
			return c
		}
	}
	return resource.Condition{}
}

// blockers names what keeps the object, for when no condition does.
func blockers(o *resource.Object) string {
	switch {
	case len(o.Deletion.Hooks) > 0:
		return "Waiting for the hooks " + strings.Join(o.Deletion.Hooks, ", ")
	case len(o.Deletion.Finalizers) > 0:
		return "Waiting for the finalizers " + strings.Join(o.Deletion.Finalizers, ", ")
	}
	return "Waiting to be deleted"
}
