// Package karpenter holds what is known about NodePools, NodeClaims and node classes.
package karpenter

import (
	"cmp"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Karpenter's timeouts are 15 minutes to register and, since 1.7, 5 to launch. These
// leave room for a clock that is behind. A claim that goes sooner met a lack of capacity.
const (
	registrationTimeout = 12 * time.Minute
	launchTimeout       = 2*time.Minute + 30*time.Second
)

// Project implements diagnose.Project.
type Project struct{}

// Has reports whether an object is one of Karpenter's.
func Has(n *graph.Node) bool {
	role := n.Role()
	return role == catalog.NodeClaim || role == catalog.NodePool || role == catalog.NodeClass
}

// ProvesUp implements history.Lifecycle. A reboot takes Initialized back.
func (Project) ProvesUp(o *resource.Object) bool {
	return o.Kind.Role != catalog.NodeClaim || o.Condition("Initialized").Is("True") || o.Condition("Ready").Is("True") || o.Condition("Rebooting").Exists()
}

// BeenUp implements history.Lifecycle.
func (Project) BeenUp(n *graph.Node) bool { return n.Up }

// Suspect implements history.Lifecycle. Pools are few, and can fail with nothing to show for it. They look for drift among the awake claims.
func (Project) Suspect(n *graph.Node) bool {
	return n.Role() == catalog.NodePool || drifted(n).Exists()
}

// Joined implements history.Lifecycle.
func (Project) Joined(o *resource.Object) resource.Time {
	if !registered(o) {
		return 0
	}
	return cmp.Or(o.Condition("Registered").Changed, o.Created)
}

// GivenUp implements history.Lifecycle.
func (Project) GivenUp(n *graph.Node, at resource.Time) bool {
	o, timeout := n.Object, registrationTimeout
	if launchError(o).Exists() {
		timeout = launchTimeout
	}
	return o.Kind.Role == catalog.NodeClaim && !registered(o) && at.Sub(o.Created) >= timeout
}

// Drain implements diagnose.Project.
func (Project) Drain(o *resource.Object) (drain diagnose.Drain) {
	if o.Kind.Role != catalog.NodeClaim {
		return drain
	}
	if o.Deletion == nil {
		// A reboot in place drains the Node first.
		if c := o.Condition("Rebooting"); c.Is("True") && c.Signal == catalog.Drain {
			return diagnose.Drain{Running: true, Began: c.Changed}
		}
		return drain
	}
	drained, terminating := o.Condition("Drained"), o.Condition("InstanceTerminating")
	// Before Karpenter 1.6 a drain shows only as the lack of any later stage.
	drain.Running = (drained.Exists() || registered(o)) && !drained.Is("True") && !terminating.Is("True")
	drain.Began, drain.Ended = o.Deletion.Requested, cmp.Or(drained.When("True"), terminating.When("True"))
	return drain
}

// DeletionStage implements diagnose.Project.
func (Project) DeletionStage(o *resource.Object) resource.Condition {
	if furthest := cmp.Or(o.Condition("InstanceTerminating"), o.Condition("VolumesDetached")); furthest.Exists() && furthest.State != catalog.OK {
		return furthest
	}
	return resource.Condition{}
}

func registered(claim *resource.Object) bool { return claim.Condition("Registered").Is("True") }

// launchError returns the claim's Launched condition if it shows an error.
func launchError(claim *resource.Object) resource.Condition {
	if c := claim.Condition("Launched"); c.Exists() && c.State == catalog.Failed {
		return c
	}
	return resource.Condition{}
}
