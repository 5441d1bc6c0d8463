package clusterapi

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Unreachable inhibits what a lost connection to the object's cluster would explain.
var Unreachable = diagnose.Inhibition{
	Name: "its cluster is out of reach",
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if !needsConnection(n, symptom) {
			return diagnose.Cause{}
		}
		cluster := s.Cluster(n)
		if !cluster.Exists() || cluster == n {
			return diagnose.Cause{}
		}
		probe := cluster.Object.Condition("RemoteConnectionProbe")
		if probe.Is("False") && cluster.Up {
			return diagnose.Cause{Node: cluster}
		}
		return diagnose.Cause{Ended: probe.When("True")}
	},
}

func needsConnection(n *graph.Node, s *diagnose.Symptom) bool {
	switch s.Alert {
	case catalog.ResourceUnhealthy:
		return s.Signal == catalog.Unreachable || s.Signal == catalog.MirrorsMembers
	case catalog.ProvisioningStuck:
		return n.Role() == catalog.Machine
	case catalog.ControlPlaneUpdateStuck:
		// A stalled upgrade may be why the cluster is out of reach.
		return n.Object.Scale.HasMachines() && !rolling(n.Object)
	}
	return s.Alert == catalog.RolloutStuck || s.Alert == catalog.ReconcileStalled
}

// WaitsForCluster inhibits what cannot get on before a part of its new cluster is up.
var WaitsForCluster = diagnose.Inhibition{
	Name: "it waits for its cluster to come up", Of: []*catalog.Alert{catalog.ProvisioningStuck, catalog.RolloutStuck, catalog.ReconcileStalled},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		awaited, _ := prerequisite(s.View, n, symptom)
		return diagnose.Cause{Node: awaited}
	},
}

// AnnotateWait starts a symptom's clock only when its wait for its cluster ended.
func AnnotateWait(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	if s.Alert != catalog.ProvisioningStuck && s.Alert != catalog.RolloutStuck {
		return
	}
	_, ended := prerequisite(v, n, s)
	s.Progress = max(s.Progress, ended)
}

// prerequisite returns the part of its cluster that an object still waits for, or else when that came up, or 0.
func prerequisite(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) (awaited *graph.Node, ended resource.Time) {
	cluster, role := v.Cluster(n), n.Role()
	if !cluster.Exists() || cluster == n {
		return nil, 0
	}
	provisioning := s.Alert == catalog.ProvisioningStuck
	if provisioning && role == catalog.Infrastructure && n.Owner() == cluster {
		// A managed cluster's infrastructure object is a shell that waits for its control plane.
		if plane := cluster.Child(catalog.ControlPlane); plane != nil && !v.BeenUp(plane) && !n.Object.Speaks() {
			return plane, 0
		}
		return nil, 0
	}
	if !provisioning || !v.InControlPlane(n) {
		if !cluster.Up {
			return cluster, 0
		}
		return nil, cluster.Object.Condition("ControlPlaneInitialized").When("True")
	}
	if cluster.Up {
		return nil, 0
	}
	// A managed control plane builds its own infrastructure.
	managed := role == catalog.ControlPlane && !n.Object.Scale.HasMachines()
	switch ready, infrastructure := cluster.Object.Condition("InfrastructureReady"), cluster.Child(catalog.Infrastructure); {
	case infrastructure != nil && !v.BeenUp(infrastructure) && infrastructure.Object.Speaks():
		return infrastructure, 0
	case managed:
		return nil, 0
	case infrastructure == nil && ready.Is("False") && role == catalog.ControlPlane:
		return cluster, 0
	default:
		return nil, ready.When("True")
	}
}

// WaitsForBootstrap inhibits an instance that cannot be made without its bootstrap data.
var WaitsForBootstrap = diagnose.Inhibition{
	Name: "it waits for its bootstrap data", Of: []*catalog.Alert{catalog.ProvisioningStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) (cause diagnose.Cause) {
		if role := n.Role(); role == catalog.Infrastructure || role == catalog.Nodegroup {
			if bootstrap := n.Owner().Child(catalog.Bootstrap); s.Finding(bootstrap) != nil {
				cause.Node = bootstrap
			}
		}
		return cause
	},
}

// unreadyClusters holds, by namespace, a Cluster that nothing can be applied to.
var unreadyClusters = diagnose.FirstBy(namespaceOf, func(n *graph.Node) bool {
	return n.Role() == catalog.Cluster && (!n.Up || n.Object.Deletion != nil || n.Object.Condition("RemoteConnectionProbe").Is("False"))
})

func namespaceOf(_ *diagnose.View, n *graph.Node) string { return n.Object.Namespace }

// AddonWaits inhibits a set of add-ons, which has one condition for all its Clusters.
var AddonWaits = diagnose.Inhibition{
	Name: "a Cluster that it may apply to is not ready", Of: []*catalog.Alert{catalog.ResourceUnhealthy},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) (cause diagnose.Cause) {
		if n.Role() == catalog.Addon {
			cause.Node = unreadyClusters.Of(s.View)[n.Object.Namespace]
		}
		return cause
	},
}
