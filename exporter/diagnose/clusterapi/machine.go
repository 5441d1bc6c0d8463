package clusterapi

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// booting is how long a new Node may take to turn ready before that looks like a failure.
const booting = 4 * time.Minute

// Drain implements diagnose.Project.
func (Project) Drain(o *resource.Object) (drain diagnose.Drain) {
	if o.Deletion == nil || o.Kind.Role != catalog.Machine {
		return drain
	}
	stated := o.Condition("DrainingSucceeded")
	var nextStage, firstAttempt resource.Time
	for _, next := range [...]string{"PreTerminateDeleteHookSucceeded", "VolumeDetachSucceeded"} {
		if c := o.Condition(next); c.Exists() {
			nextStage = cmp.Or(c.Changed, o.Deletion.Requested)
		}
	}
	// A drain that timed out leaves its condition False, so the furthest stage decides.
	drain.Running = stated.Is("False") && nextStage == 0
	if stage := o.Condition("Deleting"); stage.Is("True") && stage.Reason != "Deleting" {
		drain.Running = stage.Reason == "DrainingNode"
	}
	if stated.Is("False") && stated.Reading == catalog.Progressing {
		firstAttempt = stated.Changed
	}
	drain.Began = cmp.Or(o.Deletion.DrainStarted, firstAttempt, o.Condition("PreDrainDeleteHookSucceeded").When("True"), o.Deletion.Requested)
	if drain.Ended = o.Deletion.DrainEnded; !drain.Running {
		drain.Ended = cmp.Or(drain.Ended, stated.When("True"), nextStage)
	}
	return drain
}

// DeletionStage implements diagnose.Project.
func (Project) DeletionStage(o *resource.Object) resource.Condition {
	if stage := o.Condition("Deleting"); stage.Is("True") {
		return stage
	}
	// A stage that timed out stays False, so the furthest one that exists decides.
	furthest := cmp.Or(o.Condition("PreTerminateDeleteHookSucceeded"), o.Condition("VolumeDetachSucceeded"), o.Condition("PreDrainDeleteHookSucceeded"))
	if furthest.Exists() && furthest.State != catalog.OK {
		return furthest
	}
	return o.Best(func(c resource.Condition) bool { return c.Reason == "Deleting" && c.Signal != catalog.Summary })
}

type clusterKey struct{ namespace, name string }

// blockedChecks holds the health checks that may not remediate, by cluster and name.
var blockedChecks = &diagnose.Index[map[clusterKey][]*resource.Object]{Build: func(v *diagnose.View) map[clusterKey][]*resource.Object {
	blocked := map[clusterKey][]*resource.Object{}
	for n := range v.All(catalog.HealthCheck) {
		if o := n.Object; o.Condition("RemediationAllowed").Is("False") {
			key := clusterKey{o.Namespace, o.Cluster}
			i, _ := slices.BinarySearchFunc(blocked[key], o, graph.ByName)
			blocked[key] = slices.Insert(blocked[key], i, o)
		}
	}
	return blocked
}}

// AnnotateMachine tells a Node that is only booting from one that has failed, and
// says so where no health check will replace an unhealthy Machine.
func AnnotateMachine(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	o := n.Object
	if o.Kind.Role != catalog.Machine || s.Alert != catalog.ResourceUnhealthy {
		return
	}
	if c := o.Condition(s.Condition); c.Exists() && c.NormalEarly && s.Onset.At.Sub(o.Created) < birthWindow && v.Now.Sub(s.Onset.At) < booting {
		s.State = catalog.Progressing
	}
	if !o.Condition("HealthCheckSucceeded").Is("False") {
		return
	}
	for _, check := range blockedChecks.Of(v)[clusterKey{o.Namespace, o.Cluster}] {
		targeted := true
		if check.Targets != nil {
			_, targeted = slices.BinarySearch(*check.Targets, o.Name)
		}
		if targeted {
			s.Add("The MachineHealthCheck " + check.Name + " will not replace it: " + check.Condition("RemediationAllowed").Message)
			return
		}
	}
}
