package dashboards

import (
	"fmt"
	"strings"
)

func karpenter() page {
	s := clusters().with(`group=~"karpenter.*|eks.amazonaws.com"`)
	classes, pools, claims := s.with(`kind=~".*NodeClass"`), s.with(is("kind", "NodePool")), s.with(is("kind", "NodeClaim"))
	joining := s.with(is("activity", "provision"), is("state", "failed"))
	cluster := []column{{title: "Cluster", label: "cluster_name"}, prometheusClusterColumn()}
	return page{
		name: "karpenter", title: "Karpenter", about: "Node classes, pools and claims.",
		variables: clusterVariables(),
		panels: []panel{
			dueCount(s),
			number("NodePools", "The NodePools that are watched.", orZero(pools.objectCounts("")), neutral),
			number("NodeClaims", "The NodeClaims that are watched.", orZero(claims.objectCounts("")), neutral),
			exporterStatus(),
			findingsTable("Findings", "What is under way or wrong on node classes, pools and claims, the longest overdue first.",
				"No finding listed", s, s.timeLeft()).size(24, 8),
			statesTable("Node classes", "Node classes by state. One that is in use and unready is named under Findings.",
				classes, append([]column{{title: "Kind", label: "kind"}}, cluster...)).size(12, 8),
			statesTable("Pools", "Each NodePool and its claims by state, worst first.",
				s.with(`pool!=""`), append([]column{poolColumn()}, cluster...)).size(12, 8),
			findingsTable("Launch and registration failures", "Pools whose nodes keep failing to join, and claims that cannot launch.",
				"No failure listed", joining, joining.timeLeft()).size(24, 6),
			claimsByStage(claims).size(24, 8),
			graph("Drifted claims", "Claims that Karpenter will replace, by reason. Drift is not a fault, so this is empty with --conditions=abnormal.",
				"{{reason}}", "count by (reason) "+claims.conditions("Drifted", `status="True"`, "reason")).size(12, 8),
			newlyDrifted().size(12, 8),
		},
	}
}

// conditions selects one condition of each object once, however many replicas report it.
func (s scope) conditions(condition, status, keep string) string {
	return fmt.Sprintf("(group by (%s, %s) %s)", perObject, keep, current(s.with(is("condition", condition), status).series("status")))
}

// claimsByStage reads only series of what is not ok, which every mode exports.
func claimsByStage(claims scope) panel {
	stage := func(name, expr string) string {
		return fmt.Sprintf(`label_replace(%s, "stage", %q, "", "")`, expr, name)
	}
	waitsFor := func(condition string) string { return claims.conditions(condition, `status!="True"`, "") }
	doing := func(activity string) string { return claims.with(is("activity", activity)).timeLeft() }
	// A claim is in the first of these stages that it matches.
	stages := strings.Join([]string{
		stage("draining", doing("drain")),
		stage("terminating", doing("delete")),
		stage("launching", waitsFor("Launched")),
		stage("registering", waitsFor("Registered")),
		stage("initializing", waitsFor("Initialized")),
	}, " or on ("+perObject+") ")
	ready := stage("ready", claims.with(is("state", "ok")).objectCounts(""))
	return graph("Claims by stage", "Where claims were in their life. Draining and terminating count at most 50 claims for each pool.",
		"{{stage}}", fmt.Sprintf("count by (stage) (%s) or %s", stages, ready))
}

func newlyDrifted() panel {
	drifts := exporters().with(is("kind", "NodeClaim"), is("condition", "Drifted"), is("status", "True")).series("transitions_total")
	return graph("Newly drifted claims", "Claims that became drifted in the hour before, in any mode. The Cluster variable does not narrow it.",
		"claims", fmt.Sprintf("sum(max by (cluster) (sum by (%s) (increase(%s[1h]))))", perReplica, drifts))
}
