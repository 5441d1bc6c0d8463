package clusterapi

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// AnnotateCommand leads from a Machine to its Node, and from a rollout to its Machines.
func AnnotateCommand(_ *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	o := n.Object
	if o.Cluster == "" || o.Namespace == "" {
		return
	}
	inWorkloadCluster := func(words string) string {
		return diagnose.Command("clusterctl", "get", "kubeconfig", o.Cluster, "-n", o.Namespace) + " | kubectl --kubeconfig /dev/stdin " + words
	}
	switch hasNode := n.Role() == catalog.Machine && o.NodeName != ""; {
	case hasNode && s.Alert.Activity == catalog.NodeDrainStuck.Activity:
		s.Command = inWorkloadCluster(diagnose.PodsOn(o.NodeName))
	case hasNode && s.Alert == catalog.ResourceUnhealthy && s.Signal == catalog.Cause && (s.Condition == "NodeReady" || s.Condition == "NodeHealthy"):
		s.Command = inWorkloadCluster(diagnose.Command("describe", "node", o.NodeName))
	case s.Alert == catalog.RolloutStuck, s.Alert == catalog.ControlPlaneUpdateStuck && o.Scale.HasMachines():
		s.Command = diagnose.Command("clusterctl", "describe", "cluster", o.Cluster, "-n", o.Namespace, "--show-conditions", "all")
	}
}
