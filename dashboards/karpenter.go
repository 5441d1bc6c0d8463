package dashboards

import (
	"fmt"
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
)

func karpenter() page {
	all := clusters().with(`group=~"karpenter.*|eks.amazonaws.com"`)
	s := all.inPools()
	objects := s.series("objects")
	claims := s.with(is("kind", "NodeClaim"))
	return page{
		name: "karpenter", title: "Karpenter", about: "Node classes, pools and claims.",
		variables: append(clusterVariables(), poolVariable(all)),
		panels: []panel{
			dueCount(s, objects),
			objectCount("NodePools", s.with(is("kind", "NodePool"))).among(objects),
			objectCount("NodeClaims", claims).among(objects),
			exporterStatus(),
			allFindings("Findings", "What is under way or wrong on node classes, pools and claims, worst first.", "No finding listed", s).size(24, 14),
			// The count of findings has no group, but Karpenter's are the only pools outside a namespace.
			summary(clusters().inPools().with(`namespace=""`, `pool!=""`)).size(24, 8),
			statesTable("Pools", "Each NodePool with its claims, worst first.", s.with(`pool!=""`), poolColumns(remaining)).size(24, 9),
			statesTable("Node classes", "Node classes. One that is in use and unready is named under Findings.", all.with(`kind=~".*NodeClass"`),
				slices.Concat(clusterColumns(), hidden("namespace"), []column{{title: "Kind", label: "kind"}})).size(24, 5),
			allFindings("Launch and registration failures", "Pools whose nodes keep failing to join, and claims that cannot launch.",
				"No failure listed", s.raising(catalog.ProvisioningFailed)).size(24, 9),
			claimsByStage(claims, objects).size(12, 8),
			outcomesOverTime("Outcomes of launches", "launches", clusters().with(is("kind", "NodeClaim")).like(catalog.ProvisioningFailed), objects).size(12, 8),
			drifted(all, objects).size(12, 8),
			newlyDrifted().size(12, 8),
		},
	}
}

// conditions selects one condition of each object once, however many replicas report it.
func (s scope) conditions(condition, status, keep string) string {
	return fmt.Sprintf("(group by (%s, %s) %s)", perObject, keep, current(s.with(is("condition", condition), status).series("status")))
}

// claimConditions selects a condition of the claims in the chosen pools. A condition's series has no pool.
func claimConditions(condition, status, keep string) string {
	claims := clusters().with(is("kind", "NodeClaim"))
	return fmt.Sprintf("(%s unless on (%s) %s)", claims.conditions(condition, status, keep), perObject, claims.with(`pool!~"$pool"`).series("object_state"))
}

// claimsByStage reads only series of what is not ok, which every mode exports.
func claimsByStage(claims scope, objects string) panel {
	waitsFor := func(condition string) string { return claimConditions(condition, `status!="True"`, "") }
	// A claim is in the first of these stages that it matches.
	stages := []struct {
		meaning
		claims string
	}{
		{meaning{"draining", "yellow"}, claims.like(catalog.NodeDrainStuck).timeLeft()},
		{meaning{"terminating", "dark-yellow"}, claims.like(catalog.DeletionStuck).timeLeft()},
		{meaning{"launching", "super-light-blue"}, waitsFor("Launched")},
		{meaning{"registering", "blue"}, waitsFor("Registered")},
		{meaning{"initializing", "dark-blue"}, waitsFor("Initialized")},
	}
	ready := meaning{"ready", good}
	var terms []string
	colors := []meaning{ready}
	for _, stage := range stages {
		terms, colors = append(terms, tagged(stage.claims, "stage", stage.word)), append(colors, stage.meaning)
	}
	counts := fmt.Sprintf("count by (stage) (%s) or %s",
		strings.Join(terms, " or on ("+perObject+") "), tagged(claims.with(is("state", "ok")).objectCounts(""), "stage", ready.word))
	return countGraph("Claims by stage", "Where claims were in their life. Draining and terminating count only listed findings."+limitNote(),
		"stage", counts, zero(objects), colors...)
}

func drifted(all scope, objects string) panel {
	// With --conditions=abnormal nothing that is ok has a series, drift included, and 0 would be false.
	exported := all.with(`kind!="NodeClaim"`, is("state", "ok")).series("object_state")
	return countGraph("Drifted claims", "Claims that Karpenter will replace, by reason. Drift is not a fault, so this is empty with --conditions=abnormal.",
		"reason", "count by (reason) "+claimConditions("Drifted", `status="True"`, "reason"), zero(objects)+" and on () "+exported)
}

func newlyDrifted() panel {
	claims := exporters().with(is("kind", "NodeClaim"))
	drifts := claims.with(is("condition", "Drifted"), is("status", "True")).series("transitions_total")
	return graph("Newly drifted claims", "Claims that became drifted in the hour before, in any mode. The Cluster and Pool variables do not narrow it.",
		"claims", events(drifts, "1h", "")+" or "+zero(claims.series("watch_up")))
}
