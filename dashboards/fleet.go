package dashboards

import (
	"fmt"

	"kube-condition-exporter/exporter/catalog"
)

func fleet() page {
	s := namespaces().inPools()
	objects := s.series("objects")
	return page{
		name: "fleet", title: "Fleet", about: "What is wrong, since when and why, across all clusters.",
		variables: append(clusterVariables(), namespaceVariable(), poolVariable(namespaces())),
		panels: []panel{
			dueCount(s, objects),
			findingCount("Findings", "Everything under way or wrong, due or not.", s).among(objects),
			objectCount("Objects", s).among(objects),
			exporterStatus(),
			summary(s).size(24, 10),
			dueNow(s).size(24, 18),
			findingsTable("Under way", "Findings that are not due yet: failing first, then the soonest due. Most end by themselves.",
				"Nothing listed as under way", objectColumns(objectWidth), s.findingColumns(s.ratedNotDue(), catalog.Alerts())).size(24, 12),
			statesTable("Clusters", "Each cluster, worst first.", s, placeColumns()).size(24, 10),
			statesTable("Pools", "Each pool, worst first.", s.with(`pool!=""`), poolColumns(remaining)).size(24, 12),
			countGraph("Findings by activity", "How many findings there were, due or not.",
				"activity", s.findingCounts("activity"), zero(objects), activityColors()...).size(12, 8),
			graph("Objects by state", "How many objects were in each state.", "{{state}}", s.objectCounts("state"), states()...).size(12, 8),
			pastFindings(s).size(24, 18).overLastDay(),
			failingWatches().size(16, 7),
			exporterMemory().size(8, 7),
		},
	}
}

// findingCount is in no colour, as some of the findings may be due.
func findingCount(title, about string, s scope) tally {
	return tally{title, about, s.findingCounts(""), neutral, meaning{"None", good}}
}

func objectCount(title string, s scope) tally {
	return tally{title, "How many are watched.", s.objectCounts(""), neutral, meaning{"0", neutral}}
}

// exporterStatus says whether the rest of a dashboard can be believed.
func exporterStatus() panel {
	failing := fmt.Sprintf("1 - max by (%s) (%s)", perWatch, watches())
	gone := fmt.Sprintf("2 * group by (cluster) (last_over_time(%[1]s[$__range])) unless on (cluster) %[1]s", discovery())
	return number("Exporter",
		"Watch failing: no replica can read some kind. Down: a cluster that had an exporter in this time range has none now.",
		fmt.Sprintf("max((%s) or (%s))", failing, gone), neutral,
		codes(0, meaning{"Watching", good}, meaning{"Watch failing", warning}, meaning{"Down", bad}))
}

func failingWatches() table {
	return table{
		title: "Failing watches", about: "Kinds that a replica cannot read. Findings on a kind are missed only while every replica fails.",
		empty: "No watch listed as failing", sortBy: []string{"Watching"},
		columns: []column{
			prometheusColumn(),
			{title: "Watch", label: "watch", derive: func(expr string) string {
				return fmt.Sprintf(`label_join(%s, "watch", " ", "kind", "group")`, expr)
			}},
			{title: "Job", label: "job", width: 130},
			{title: "Failing", width: 80, expr: fmt.Sprintf("count by (%s) (%s == 0)", perWatch, watches())},
			{title: "Watching", width: 105, expr: fmt.Sprintf("sum by (%[1]s) (%[2]s) and on (%[1]s) %[2]s == 0", perWatch, watches())},
		},
	}
}

func exporterMemory() panel {
	p := graph("Exporter memory", "Resident memory of each replica. A new line is a new pod.", "{{instance}} {{cluster}}",
		fmt.Sprintf("%s and on (%s) %s", exporters().selector("process_resident_memory_bytes"), perReplica, watches()))
	p.Unit("bytes")
	return p
}
