package capa

import (
	"strings"

	"al.essio.dev/pkg/shellescape"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// aboutHealth reports whether a nodegroup's health issues can explain a symptom.
func aboutHealth(s *diagnose.Symptom) bool {
	return s.Alert == catalog.DeletionStuck || s.Alert == catalog.ProvisioningStuck ||
		strings.Contains(s.Message, "DEGRADED") || strings.Contains(s.Message, "CREATE_FAILED")
}

// AnnotateHealth gives the health issues that CAPA leaves out. They come first, since a long message is cut.
// CAPA learns of a recovery only at its next resync, so no alert starts once EKS reports one.
func AnnotateHealth(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	if n.Object.AWS == nil {
		return
	}
	switch answer := AnswerAbout(v.History, n); {
	case answer == nil:
	case answer.Trouble != "" && aboutHealth(s):
		s.Message = answer.Trouble + " | " + s.Message
	case answer.Active && v.Now <= answer.Until && s.Alert == catalog.ResourceUnhealthy && n.Object.Has(saysDegraded):
		s.Delays = append(s.Delays, diagnose.Delay{Until: v.Now.Add(diagnose.NotYet), Why: "AWS says that it has recovered"})
	}
}

// AnnotateCommand leads to what only AWS knows, whether or not the exporter asks it.
func AnnotateCommand(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	place, found := Locate(v.Graph, n)
	if !found {
		return
	}
	aws := func(service, operation string, options ...string) {
		s.Command = shellescape.QuoteCommand(append([]string{"aws", service, operation, "--region", place.Region}, options...))
	}
	updating := s.Alert.Activity == catalog.NodegroupUpdateFailed.Activity || s.Alert.Activity == catalog.ControlPlaneUpdateFailed.Activity
	switch {
	case updating && place.AutoScalingGroup != "":
		aws("autoscaling", "describe-instance-refreshes", "--auto-scaling-group-name", place.AutoScalingGroup)
	case updating && place.Nodegroup != "":
		aws("eks", "list-updates", "--name", place.Cluster, "--nodegroup-name", place.Nodegroup)
	case updating:
		aws("eks", "list-updates", "--name", place.Cluster)
	case place.Nodegroup != "" && aboutHealth(s):
		aws("eks", "describe-nodegroup", "--cluster-name", place.Cluster, "--nodegroup-name", place.Nodegroup)
	}
}
