package dashboards

import (
	"fmt"
	"slices"
)

func fleet() page {
	s := namespaces()
	return page{
		name: "fleet", title: "Fleet", about: "What is wrong, since when and why, across all clusters.",
		variables: append(clusterVariables(), namespaceVariable()),
		panels: []panel{
			dueCount(s),
			number("Findings", "Everything under way or wrong, due or not.", orZero(s.findingCounts("")), busy, meaning{"None", good}),
			number("Objects", "The objects that are watched.", orZero(s.objectCounts("")), neutral),
			exporterStatus(),
			dueFindings(s).size(24, 8),
			findingsTable("Under way", "Findings that are not due yet, soonest first. Most end by themselves.",
				"Nothing listed as under way", s, s.underWay()).size(24, 8),
			statesTable("Clusters", "Each cluster's objects by state, worst first.", s, placeColumns()).size(12, 9),
			statesTable("Pools", "Each pool's objects by state, worst first.", s.with(`pool!=""`),
				slices.Concat([]column{poolColumn()}, placeColumns())).size(12, 9),
			graph("Findings by activity", "How many findings there were, due or not.", "{{activity}}", s.findingCounts("activity")).size(12, 8),
			graph("Objects by state", "How many objects were in each state.", "{{state}}", s.objectCounts("state")).size(12, 8),
			failingWatches().size(12, 7),
			exporterMemory().size(12, 7),
		},
	}
}

func dueCount(s scope) panel {
	return number("Due", "Findings that deserve an alert now. It reads No data, never Nothing due, while nothing is being watched.",
		orZero("count"+s.due()), bad, meaning{"Nothing due", good})
}

func dueFindings(s scope) table {
	t := findingsTable("Due now", "Findings that deserve an alert: critical first, then the longest overdue. Each is on the object that is the cause.",
		"Nothing listed as due", s, s.due())
	t.sortBy = []string{"Severity", "Time left"}
	return t
}

// exporterStatus says whether the rest of a dashboard can be believed.
func exporterStatus() panel {
	failing := fmt.Sprintf("1 - max by (%s) (%s)", perWatch, watches())
	discovery := exporters().with(is("kind", "CustomResourceDefinition")).series("watch_up")
	gone := fmt.Sprintf("2 * group by (cluster) (last_over_time(%[1]s[$__range])) unless on (cluster) %[1]s", discovery)
	return number("Exporter",
		"Watch failing: no replica can read some kind. Down: a cluster that had an exporter in this time range has none now.",
		fmt.Sprintf("max((%s) or (%s))", failing, gone), neutral,
		meaning{"Watching", good}, meaning{"Watch failing", warning}, meaning{"Down", bad})
}

func failingWatches() table {
	return table{
		title: "Failing watches", about: "Kinds that a replica cannot read. Findings on a kind are missed only while every replica fails.",
		empty: "No watch listed as failing", sortBy: []string{"Replicas watching"},
		columns: []column{
			{title: "Kind", label: "kind"}, {title: "Group", label: "group"}, {title: "Job", label: "job"}, prometheusClusterColumn(),
			{title: "Replicas failing", expr: fmt.Sprintf("count by (%s) (%s == 0)", perWatch, watches())},
			{title: "Replicas watching", expr: fmt.Sprintf("sum by (%[1]s) (%[2]s) and on (%[1]s) %[2]s == 0", perWatch, watches())},
		},
	}
}

func exporterMemory() panel {
	p := graph("Exporter memory", "Resident memory of each replica. A new line is a new pod.", "{{instance}} {{cluster}}",
		fmt.Sprintf("%s and on (%s) %s", exporters().selector("process_resident_memory_bytes"), perReplica, watches()))
	p.Unit("bytes")
	return p
}
