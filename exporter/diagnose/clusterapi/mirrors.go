package clusterapi

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// Mirror inhibits a condition that repeats another object, as long as that
// object can be seen: its own state decides, and a mirror can be stale.
var Mirror = diagnose.Inhibition{
	Name: "it only mirrors another object", Of: []*catalog.Alert{catalog.ResourceUnhealthy, catalog.ProvisioningFailed},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if !symptom.Signal.IsMirror() {
			return diagnose.Cause{}
		}
		mirrored := func(member *graph.Node) bool { return mirrors(s.View, n, symptom.Signal, member) }
		// An instance also fails for want of its bootstrap data, and a control plane for want of its network.
		cause := s.WorstBelow(n, func(member *graph.Node, _ *diagnose.Finding) bool {
			return mirrored(member) || member.Owner() == n && member.Role().IsProvider()
		})
		if cause.Node != nil {
			return cause
		}
		// etcd and the API server can be unwell as a whole, with no Machine to blame.
		whole := n.Role() == catalog.ControlPlane && symptom.Condition != "MachinesReady"
		cause.Node = n.First(func(child *graph.Node) bool { return mirrored(child) && (!whole || child.Object.Speaks()) })
		for _, child := range n.Children() {
			if whole && mirrored(child) {
				cause.Ended = max(cause.Ended, child.Object.LastChange())
			}
		}
		return cause
	},
}

// mirrors reports whether a descendant is among what the signal repeats.
func mirrors(v *diagnose.View, n *graph.Node, signal catalog.Signal, member *graph.Node) bool {
	role, own := member.Role(), member.Owner() == n
	switch signal {
	case catalog.MirrorsBootstrap:
		return own && role == catalog.Bootstrap
	case catalog.MirrorsInfrastructure:
		// A managed control plane can be its Cluster's infrastructure too.
		return own && (role == catalog.Infrastructure || role == catalog.Nodegroup || role == catalog.ControlPlane && !member.Object.Scale.HasMachines())
	case catalog.MirrorsControlPlane:
		return v.InControlPlane(member)
	}
	return n.Role() != catalog.Cluster ||
		!v.InControlPlane(member) && role != catalog.Standalone && role != catalog.HealthCheck && (!role.IsProvider() || !own)
}
