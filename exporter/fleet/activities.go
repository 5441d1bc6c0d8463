package fleet

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Outcome is how an activity ended.
type Outcome string

// The outcomes. An activity is abandoned when its object is deleted or its edit reverted before it is done.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	Abandoned Outcome = "abandoned"
)

// Activity is a provisioning, drain, deletion, rollout or update that has ended.
type Activity struct {
	Object  *resource.Object
	Name    string
	Outcome Outcome
	// Took runs from its true start. It is negative if that is unknown.
	Took time.Duration
}

// Activities returns the names of those that an object of a role can have.
func Activities(role catalog.Role) []string {
	names := append(Updates(role), catalog.DeletionStuck.Activity)
	if provisioned(role) {
		names = append(names, catalog.ProvisioningStuck.Activity)
	}
	if role == catalog.Machine || role == catalog.NodeClaim {
		names = append(names, catalog.NodeDrainStuck.Activity)
	}
	return names
}

// Updates returns those of a role's Activities that are an update or a rollout.
func Updates(role catalog.Role) []string {
	switch role {
	case catalog.Cluster, catalog.MachineDeployment, catalog.MachinePool:
		return []string{catalog.RolloutStuck.Activity}
	case catalog.Nodegroup:
		return []string{catalog.NodegroupUpdateStuck.Activity}
	case catalog.ControlPlane:
		return []string{catalog.ControlPlaneUpdateStuck.Activity}
	}
	return nil
}

// Outcomes returns the ways in which an activity can end.
func Outcomes(activity string) []Outcome {
	if activity == catalog.DeletionStuck.Activity {
		return []Outcome{Succeeded} // it is retried until the object is gone
	}
	return []Outcome{Succeeded, Failed, Abandoned}
}

func provisioned(role catalog.Role) bool {
	return slices.Contains([]catalog.Role{
		catalog.Cluster, catalog.ControlPlane, catalog.MachinePool, catalog.Machine, catalog.Infrastructure, catalog.Nodegroup, catalog.Resource, catalog.NodeClaim,
	}, role)
}

func (f *Fleet) finish(o *resource.Object, alert *catalog.Alert, outcome Outcome, began diagnose.Onset, now Time) {
	took := now.Sub(began.At)
	if !began.Known {
		took = -1
	}
	if f.options.Finished != nil && f.History.StartedAt() != 0 {
		f.options.Finished(Activity{o, alert.Activity, outcome, took})
	}
}

// noteChange reports the activities that end between one record and the next, which may be quicker than a step.
func (f *Fleet) noteChange(n *graph.Node, before *resource.Object, wasUp bool, now Time) {
	o, project := n.Object, f.rules.Project(n)
	switch {
	case before.Deletion != nil:
	case !wasUp && n.Up && provisioned(n.Role()):
		f.finish(o, catalog.ProvisioningStuck, Succeeded, diagnose.Since(o.Created), now)
	case o.Deletion != nil:
		f.noteNeverUp(n, now)
	}
	if drain := project.Drain(before); drain.Running && drain.Ended == 0 && !project.Drain(o).Running {
		outcome := drainOutcome(o, drain, now)
		if outcome == Succeeded && o.Has(func(c resource.Condition) bool { return c.Signal == catalog.Drain && c.State != catalog.OK }) {
			outcome = Abandoned // the controller has moved on without it, as when the cluster is deleted
		}
		f.finish(o, catalog.NodeDrainStuck, outcome, diagnose.Since(drain.Began), now)
	}
}

// drainOutcome fails a drain that was cut short by its deadline, or whose last word was an error.
func drainOutcome(o *resource.Object, drain diagnose.Drain, now Time) Outcome {
	deadline := o.Deletion.DrainDeadline(drain.Began)
	if deadline != 0 && now >= deadline || o.Has(func(c resource.Condition) bool { return c.Signal == catalog.Drain && c.Reading == catalog.Failed }) {
		return Failed
	}
	return Succeeded
}

func (f *Fleet) noteDeparture(n *graph.Node, now Time) {
	o := n.Object
	if drain := f.rules.Project(n).Drain(o); drain.Running && drain.Ended == 0 {
		f.finish(o, catalog.NodeDrainStuck, drainOutcome(o, drain, now), diagnose.Since(drain.Began), now)
	}
	if o.Deletion == nil {
		f.noteNeverUp(n, now)
	} else {
		f.finish(o, catalog.DeletionStuck, Succeeded, diagnose.Since(o.Deletion.Requested), now)
	}
}

// noteNeverUp reports an object that is deleted before it came up. A controller does that to a machine that it gives up.
func (f *Fleet) noteNeverUp(n *graph.Node, now Time) {
	if n.Up || !provisioned(n.Role()) || f.rules.Project(n).BeenUp(n) {
		return
	}
	ownerLeaves := f.Graph.Ancestor(n, func(a *graph.Node) bool { return a.Object.Deletion != nil }) != nil
	outcome := Abandoned
	if len(f.History.Memory(n).Episodes()) > 0 || !ownerLeaves && (n.Role() == catalog.NodeClaim || n.Role() == catalog.Machine) {
		outcome = Failed
	}
	f.finish(n.Object, catalog.ProvisioningStuck, outcome, diagnose.Since(n.Object.Created), now)
}
