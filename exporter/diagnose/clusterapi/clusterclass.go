package clusterapi

import (
	"cmp"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// Upgrade covers a Cluster whose ClusterClass upgrade is under way. It stands
// still when none of its pools is being updated, as behind a hook that blocks.
func Upgrade(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	c := n.Object.Condition("TopologyReconciled")
	if n.Role() != catalog.Cluster || !c.Exists() {
		return nil
	}
	s := diagnose.Symptom{
		Alert: catalog.RolloutStuck, State: catalog.Progressing, Signal: catalog.Informs,
		Onset: diagnose.Since(c.Changed), Evidence: diagnose.Cite(c, "Its ClusterClass upgrade is unfinished"),
	}
	track := v.Track(n, &s)
	switch restated := n.Object.Restated(c); {
	case c.Reading != catalog.Progressing && (!track.Active() || c.Reading != catalog.Failed && c.Reason != "Paused"):
		return nil // none is under way. An error or a pause does not end one that is
	case track.Active():
		s.Onset.Known = track.Onset.Known
	// The condition keeps its time when a deferral or a pause gives way to the upgrade.
	case restated.Sub(c.Changed) > diagnose.Settle, c.Severity == "" && !v.History.Fresh():
		s.Progress, s.Onset.Known = cmp.Or(restated, v.Now), !v.History.Fresh() && !v.History.JustListed(v.Now)
	}
	for _, pool := range n.Children() {
		switch o := pool.Object; {
		case !pool.Role().IsPool():
		case rolling(o) || o.Scale.Behind() || pool.Role() == catalog.ControlPlane && updating(v, pool):
			s.Progress = v.Now // if that stalls, the pool has the alert
		case v.History.Fresh():
			s.Progress = max(s.Progress, o.LastChange())
		}
	}
	return []diagnose.Symptom{s}
}

// AnnotateTopology says what a new Cluster of a ClusterClass waits for, such as a hook, which its other conditions do not.
func AnnotateTopology(_ *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	if s.Alert != catalog.ProvisioningStuck || n.Role() != catalog.Cluster {
		return
	}
	if c := n.Object.Condition("TopologyReconciled"); c.Is("False") && c.Message != "" {
		s.Evidence = diagnose.Cite(c, "")
	}
}

// brokenClasses holds, by namespace, a ClusterClass that says that something is amiss.
var brokenClasses = diagnose.FirstBy(namespaceOf, func(n *graph.Node) bool { return n.Object.Kind.Kind == "ClusterClass" && n.Object.Speaks() })

// BrokenClass inhibits a Cluster that blames its ClusterClass, where that can be seen.
var BrokenClass = diagnose.Inhibition{
	Name: "its ClusterClass is not ready", Of: []*catalog.Alert{catalog.ResourceUnhealthy, catalog.ProvisioningFailed, catalog.ProvisioningStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		if symptom.Condition == "TopologyReconciled" && strings.Contains(symptom.Message, "ClusterClass is not successfully reconciled") {
			cause.Node = brokenClasses.Of(s.View)[n.Object.Namespace]
		}
		return cause
	},
}
