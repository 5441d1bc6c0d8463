package clusterapi

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// Upgrade covers a Cluster whose ClusterClass upgrade is under way. It stands
// still when none of its pools is being updated, as behind a hook that blocks.
func Upgrade(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	c := n.Object.Condition("TopologyReconciled")
	if n.Role() != catalog.Cluster || !c.Exists() || c.Reading != catalog.Progressing {
		return nil
	}
	s := diagnose.Symptom{
		Alert: catalog.RolloutStuck, State: catalog.Progressing, Signal: catalog.Informs,
		Onset: diagnose.Since(c.Changed), Evidence: diagnose.Cite(c, "Its ClusterClass upgrade is unfinished"),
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
