package dashboards

import (
	"fmt"
	"slices"

	"kube-condition-exporter/exporter/catalog"
)

func updates() page {
	s := namespaces().inPools()
	objects := s.series("objects")
	updateAlerts := []*catalog.Alert{catalog.NodegroupUpdateStuck, catalog.ControlPlaneUpdateStuck, catalog.RolloutStuck}
	drainAlerts := []*catalog.Alert{catalog.NodeDrainFailed, catalog.NodeDrainStuck}
	updating, draining, both := s.like(updateAlerts...), s.like(drainAlerts...), s.like(slices.Concat(updateAlerts, drainAlerts)...)
	return page{
		name: "updates", title: "Updates and drains", about: "Versions, nodegroup and control plane updates, rollouts and drains.",
		variables: append(clusterVariables(), namespaceVariable(), poolVariable(namespaces())),
		panels: []panel{
			dueCount(both, objects),
			findingCount("Updating", "Nodegroup updates, control plane updates and rollouts, failed or under way.", updating).among(objects),
			findingCount("Draining", "Machines and NodeClaims whose drain has failed or is under way.", draining).among(objects),
			exporterStatus(),
			allFindings("Updates", "Nodegroup updates, control plane updates and rollouts, worst first.", "No update listed", updating).size(24, 12),
			findingsTable("Drains", "Drains, worst first.", "No drain listed",
				objectColumns(memberWidth), []column{nodeColumn()}, draining.findingColumns(draining.rated(), drainAlerts)).size(24, 12),
			fleetUpgrade().size(24, 14),
			rolloutProgress(updating).size(24, 8),
			countGraph("Updates and drains", "How many were failed or under way.",
				"activity", both.findingCounts("activity"), zero(objects), activityColors()...).size(12, 8),
			// A MachinePool's rollout is its nodegroup's update over again.
			outcomesOverTime("Outcomes of updates", "updates and rollouts, other than a MachinePool's,",
				namespaces().like(updateAlerts...).with(`kind!="MachinePool"`), objects).size(12, 8),
			outcomes().size(24, 8).overLastDay(),
			usualDurations().size(24, 8),
		},
	}
}

// replicas is one of each pool's counts.
func replicas(which string) string {
	series := namespaces().ofPools().with(is("replicas", which)).series("pool_replicas")
	return fmt.Sprintf("max by (%s, cluster_name) %s", perObject, current(series))
}

func rolloutProgress(updating scope) table {
	// A rollout that waits for a stuck member has no finding of its own, but its counts show it.
	rolling := fmt.Sprintf("(%s < %s or %s)", replicas("up_to_date"), replicas("current"), updating.timeLeft())
	count := func(title, which string) column {
		return column{title: title, width: 110, expr: fmt.Sprintf("%s and on (%s) %s", replicas(which), perObject, rolling)}
	}
	return table{
		title: "Rollout progress", empty: "No rollout listed", sortBy: []string{"Up to date"},
		about: "Pools and control planes that are updating or have outdated members. A count is empty where the object does not report it truly.",
		columns: append(objectColumns(remaining),
			count("Desired", "desired"), count("Current", "current"), count("Up to date", "up_to_date"), count("Available", "available")),
	}
}
