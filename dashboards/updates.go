package dashboards

import (
	"fmt"
	"slices"
)

const updateActivities = "nodegroup_update|control_plane_update|rollout"

func updates() page {
	updating := namespaces().with(`activity=~"` + updateActivities + `"`)
	draining := namespaces().with(is("activity", "drain"))
	both := namespaces().with(`activity=~"` + updateActivities + `|drain"`)
	return page{
		name: "updates", title: "Updates and drains", about: "Nodegroup and control plane updates, rollouts and drains.",
		variables: append(clusterVariables(), namespaceVariable()),
		panels: []panel{
			dueCount(both),
			number("Updating", "Nodegroup updates, control plane updates and rollouts, failed or under way.",
				orZero(updating.findingCounts("")), busy, meaning{"None", good}),
			number("Draining", "Machines and NodeClaims whose drain has failed or is under way.",
				orZero(draining.findingCounts("")), busy, meaning{"None", good}),
			exporterStatus(),
			findingsTable("Updates", "Nodegroup updates, control plane updates and rollouts, the longest overdue first.",
				"No update listed", updating, updating.timeLeft()).size(24, 7),
			findingsTable("Drains", "Drains, the longest overdue first.", "No drain listed", draining, draining.timeLeft()).size(24, 8),
			rolloutProgress(updating).size(24, 7),
			usualDurations().size(10, 8),
			graph("Updates and drains", "How many were failed or under way.", "{{activity}} {{state}}",
				both.findingCounts("activity, state")).size(14, 8),
		},
	}
}

func rolloutProgress(updating scope) table {
	replicas := func(which string) string {
		series := namespaces().with(is("replicas", which)).series("pool_replicas")
		return fmt.Sprintf("max by (%s, cluster_name) %s", perObject, current(series))
	}
	// A rollout that waits for a stuck member has no finding of its own, but its counts show it.
	rolling := fmt.Sprintf("(%s < %s or %s)", replicas("up_to_date"), replicas("current"), updating.timeLeft())
	count := func(title, which string) column {
		return column{title: title, width: 100, expr: fmt.Sprintf("%s and on (%s) %s", replicas(which), perObject, rolling)}
	}
	return table{
		title: "Rollout progress", empty: "No rollout listed", sortBy: []string{"Up to date"},
		about: "Pools and control planes that are updating or have outdated members. A count is empty where the object does not report it truly.",
		columns: slices.Concat(objectColumns(), []column{
			count("Desired", "desired"), count("Current", "current"), count("Up to date", "up_to_date"), count("Available", "available"),
		}, placeColumns()),
	}
}

func usualDurations() table {
	// increase() would miss each pod's first observation, and an update is rare enough for that to be the only one.
	buckets := fmt.Sprintf("sum by (kind, activity, le) (last_over_time(%s[$__range]))", exporters().series("activity_duration_seconds_bucket"))
	quantile := func(title string, q float64) column {
		return column{title: title, unit: "s", expr: fmt.Sprintf("histogram_quantile(%v, %s) >= 0", q, buckets)}
	}
	return table{
		title: "Usual durations", empty: "None has been seen to end", sortBy: []string{"-9 in 10 within"},
		about: "Estimated from all that the exporter's pods of this time range have seen end since they started. " +
			"The Cluster and Namespace variables do not narrow it.",
		columns: []column{
			{title: "Activity", label: "activity"}, {title: "Kind", label: "kind"}, quantile("Half within", 0.5), quantile("9 in 10 within", 0.9),
		},
	}
}
