package fleet

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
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
	names := []string{catalog.DeletionStuck.Activity}
	if provisioned(role) {
		names = append(names, catalog.ProvisioningStuck.Activity)
	}
	switch role {
	case catalog.Machine, catalog.NodeClaim:
		names = append(names, catalog.NodeDrainStuck.Activity)
	case catalog.Cluster, catalog.MachineDeployment, catalog.MachinePool:
		names = append(names, catalog.RolloutStuck.Activity)
	case catalog.Nodegroup:
		names = append(names, catalog.NodegroupUpdateStuck.Activity)
	case catalog.ControlPlane:
		names = append(names, catalog.ControlPlaneUpdateStuck.Activity)
	}
	return names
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
		f.finish(o, catalog.NodeDrainStuck, Succeeded, diagnose.Since(drain.Began), now)
	}
}

func (f *Fleet) noteDeparture(n *graph.Node, now Time) {
	o := n.Object
	if drain := f.rules.Project(n).Drain(o); drain.Running && drain.Ended == 0 {
		f.finish(o, catalog.NodeDrainStuck, Succeeded, diagnose.Since(drain.Began), now)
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

type updateKey struct {
	object   resource.Key
	activity string
}

// ongoingUpdate is an update or rollout that the steps so far have shown.
type ongoingUpdate struct {
	alert  *catalog.Alert
	began  diagnose.Onset
	failed bool
	// first and pool are the records of the object and of its pool as it began.
	first, pool *resource.Object
	// moved is set once a new Machine has worked, or an old one has begun to leave.
	moved  bool
	seenAt Time
}

// followUpdates reports the updates and rollouts that have had no symptom for two steps.
func (f *Fleet) followUpdates(report *diagnose.Report) {
	for finding := range report.Symptoms {
		switch finding.Alert.Activity {
		case catalog.RolloutStuck.Activity, catalog.NodegroupUpdateStuck.Activity, catalog.ControlPlaneUpdateStuck.Activity:
			f.followUpdate(finding, report.At)
		}
	}
	for key, u := range f.updates {
		if report.At.Sub(u.seenAt) <= history.Step {
			continue
		}
		delete(f.updates, key)
		f.finish(u.first, u.alert, f.outcome(u), u.began, u.seenAt.Add(history.Step))
	}
}

func (f *Fleet) followUpdate(finding *diagnose.Finding, now Time) {
	key, n := updateKey{finding.Object.Key(), finding.Alert.Activity}, f.Graph.Find(finding.Object.Key())
	u := f.updates[key]
	if u == nil && !isUpdate(n, finding) {
		return
	}
	if u == nil {
		u = &ongoingUpdate{alert: finding.Alert, began: finding.Onset, first: n.Object, pool: f.versionHolder(n).Object}
		f.updates[key] = u
	}
	u.seenAt = now
	u.failed = u.failed || finding.State == catalog.Failed && finding.Cause == nil && finding.IsDue(now)
	if s, first := n.Object.Scale, u.first.Scale; s != nil {
		u.moved = u.moved || s.Outdated() > 0 && s.Outdated() < first.Outdated() || s.Available > first.Available
	}
}

// isUpdate tells a rollout from a resize, and from the update of a nodegroup that its MachinePool only shows.
func isUpdate(n *graph.Node, finding *diagnose.Finding) bool {
	s := n.Object.Scale
	if s == nil || n.Role() == catalog.Nodegroup || !s.HasMachines() || finding.State == catalog.Failed {
		return true
	}
	return n.Child(catalog.Nodegroup) == nil && (s.Outdated() > 0 || s.Behind())
}

func (f *Fleet) versionHolder(n *graph.Node) *graph.Node {
	if n.Role() == catalog.Nodegroup && n.Owner().Role() == catalog.MachinePool {
		return n.Owner()
	}
	return n
}

func (f *Fleet) outcome(u *ongoingUpdate) Outcome {
	n := f.Graph.Find(u.first.Key())
	switch {
	case u.failed:
		return Failed
	case n == nil || n.Object.Deletion != nil:
		return Abandoned
	case n.Object.Scale == nil:
		return Succeeded
	}
	now, first := n.Object.Scale, u.first.Scale
	reverted := f.versionHolder(n).Object.Scale.Wanted < u.pool.Scale.Wanted || now.Image != first.Image && slices.Equal(now.Instances, first.Instances)
	// A rollout that ends with its old Machines still there was taken back.
	if reverted || first.Outdated() > 0 && !u.moved && outlasted(n, u.began.At) {
		return Abandoned
	}
	return Succeeded
}

func outlasted(pool *graph.Node, began Time) bool {
	for machine := range pool.Machines() {
		if machine.Object.Created < began && machine.Object.Deletion == nil {
			return true
		}
	}
	return false
}
