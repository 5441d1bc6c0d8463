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
	onNode := func(words string) string {
		return "clusterctl get kubeconfig " + diagnose.Quote(o.Cluster) + " -n " + diagnose.Quote(o.Namespace) +
			" | kubectl --kubeconfig /dev/stdin " + words + diagnose.Quote(o.NodeName)
	}
	switch hasNode := n.Role() == catalog.Machine && o.NodeName != ""; {
	case hasNode && s.Alert.Activity == catalog.NodeDrainStuck.Activity:
		s.Command = onNode(diagnose.PodsOn)
	case hasNode && s.Alert == catalog.ResourceUnhealthy && s.Signal == catalog.Cause && (s.Condition == "NodeReady" || s.Condition == "NodeHealthy"):
		s.Command = onNode("describe node ")
	case s.Alert == catalog.RolloutStuck, s.Alert == catalog.ControlPlaneUpdateStuck && o.Scale.HasMachines():
		s.Command = "clusterctl describe cluster " + diagnose.Quote(o.Cluster) + " -n " + diagnose.Quote(o.Namespace) + " --show-conditions all"
	}
}
