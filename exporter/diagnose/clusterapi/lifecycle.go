// Package clusterapi holds what is known about Cluster API's own objects, and
// about the contract that its providers' objects follow.
package clusterapi

import (
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// birthWindow tells trouble that an object was born with from later breakage,
// where no field records that it was once up.
const birthWindow = 30 * time.Minute

// Project implements diagnose.Project.
type Project struct{}

// ProvesUp implements history.Lifecycle.
func (Project) ProvesUp(o *resource.Object) bool {
	switch o.Kind.Role {
	case catalog.Cluster:
		return o.Ready || o.Condition("ControlPlaneInitialized").Is("True")
	case catalog.Machine:
		return o.NodeName != "" && (!o.InControlPlane || o.Has(aboutPods) && !bornTroubled(o, aboutPods))
	case catalog.MachinePool:
		return o.Ready || o.Scale.Available > 0 || o.Condition("InfrastructureReady").Is("True") && !bornTroubled(o, audible)
	case catalog.Resource:
		return o.ConditionCount() > 0 && !bornTroubled(o, audible)
	case catalog.Infrastructure, catalog.Nodegroup, catalog.Bootstrap, catalog.ControlPlane:
		return !creationFailed(o) && (o.Ready || !o.Unready && o.Condition("Ready").Is("True") ||
			o.HasInstance && (o.Kind.Role == catalog.Nodegroup || o.Has(audible) && !bornTroubled(o, audible)))
	}
	return true
}

// creationFailed goes by the message, since such a nodegroup has instances, and every condition True.
func creationFailed(o *resource.Object) bool {
	return strings.Contains(o.OwnFailure(), "CREATE_FAILED")
}

// BeenUp implements history.Lifecycle.
func (Project) BeenUp(n *graph.Node) bool {
	o, owner := n.Object, n.Owner()
	switch {
	case o.Kind.Role.IsProvider() && owner.Role() == catalog.Machine:
		// An instance that ran for a while and never joined has not been up.
		return owner.Object.NodeName != "" || n.Up && !o.Unready
	case creationFailed(o):
		return false // also if it is made again, which a restart could not tell
	case n.Up:
		return true
	case o.Kind.Role == catalog.Machine && o.NodeName != "" && !o.Has(aboutPods):
		return true // its control plane reports on no Pods, or not yet
	case o.Kind.Role == catalog.MachinePool && o.Scale.Desired == 0 && n.Child(catalog.Nodegroup) != nil:
		return n.Child(catalog.Nodegroup).Up // some providers never call an empty pool ready
	case o.Kind.Role == catalog.ControlPlane && owner.Role() == catalog.Cluster && !o.Scale.HasMachines():
		return owner.Up // some providers take back their flags when it is degraded
	case o.Kind.Role == catalog.Nodegroup && owner.Role() == catalog.MachinePool && o.Failure == "":
		return owner.Object.Scale.Available > 0 || o.SilentlyUnready() && owner.Object.Has(audible) && !bornTroubled(owner.Object, audible)
	}
	return false
}

// Suspect implements history.Lifecycle. Control planes are few, and their certificates expire with no write.
func (Project) Suspect(n *graph.Node) bool {
	o := n.Object
	return o.Kind.Role == catalog.ControlPlane || saysPaused(n) || o.SilentlyUnready() || o.Scale != nil && (Unsettled(o) || o.Scale.Behind()) ||
		o.Kind.Role == catalog.Nodegroup && n.Owner().Role() == catalog.MachinePool && (n.Owner().Object.Scale.Behind() || Surging(n))
}

// Surging reports whether a provider's pool has more instances than its MachinePool wants, as in the middle of a roll.
func Surging(n *graph.Node) bool {
	pool := n.Owner()
	return pool.Role() == catalog.MachinePool && pool.Object.Scale.HasMachines() && len(n.Object.Scale.Instances) > int(pool.Object.Scale.Desired)
}

// Joined implements history.Lifecycle. Only a NodePool needs it.
func (Project) Joined(*resource.Object) resource.Time { return 0 }

// GivenUp implements history.Lifecycle.
func (p Project) GivenUp(n *graph.Node, _ resource.Time) bool {
	return n.Object.InControlPlane && !p.BeenUp(n)
}

func aboutPods(c resource.Condition) bool {
	return strings.HasSuffix(c.Type, "PodHealthy") || c.Type == "EtcdMemberHealthy"
}

func audible(c resource.Condition) bool { return c.Signal != catalog.Silent }

// bornTroubled reports whether one of the chosen conditions has been unhealthy since the object was young.
func bornTroubled(o *resource.Object, chosen func(resource.Condition) bool) bool {
	return o.Has(func(c resource.Condition) bool {
		return chosen(c) && c.State != catalog.OK && c.Changed.Sub(o.Created) < birthWindow
	})
}
