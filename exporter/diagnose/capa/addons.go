package capa

import (
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
)

// Addons covers an add-on of a managed control plane that is degraded. CAPA counts that as done, so no condition shows it.
func Addons(_ *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if n.Object.AddonIssue == "" {
		return nil
	}
	return []diagnose.Symptom{{
		Alert: catalog.ResourceUnhealthy, State: catalog.Failed, Signal: catalog.Degraded,
		Evidence: diagnose.Evidence{Reason: "AddonDegraded", Message: n.Object.AddonIssue},
	}}
}

// AddonWaitsForNodes inhibits a degraded add-on in a cluster whose first nodes are still coming up.
var AddonWaitsForNodes = diagnose.Inhibition{
	Name: "the add-on has no nodes to run on yet", Of: []*catalog.Alert{catalog.ResourceUnhealthy},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		if symptom.Signal != catalog.Degraded {
			return cause
		}
		workers := func(pool *graph.Node) bool { return pool.Role().IsPool() && pool != n }
		running := func(pool *graph.Node) bool { return workers(pool) && pool.Object.Scale.Available > 0 }
		if cluster := s.Cluster(n); cluster.First(running) == nil {
			cause.Node = cluster.First(func(pool *graph.Node) bool {
				return workers(pool) && (!s.BeenUp(pool) || clusterapi.Unsettled(pool.Object))
			})
		}
		return cause
	},
}

// PoolLacksRole inhibits a control plane that cannot map a pool's role into aws-auth, while the pool reports that role.
var PoolLacksRole = diagnose.Inhibition{
	Name: "one of its pools lacks its IAM role", Of: []*catalog.Alert{catalog.ResourceUnhealthy},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if symptom.Condition != "IAMAuthenticatorConfigured" || !strings.Contains(symptom.Message, "failed to get ARN for role") {
			return diagnose.Cause{}
		}
		return s.WorstBelow(s.Cluster(n), func(_ *graph.Node, f *diagnose.Finding) bool { return f.Condition == "IAMNodegroupRolesReady" })
	},
}
