package dashboards

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

// The ways in which an activity ends.
var (
	succeeded = meaning{"succeeded", good}
	failed    = meaning{"failed", bad}
	abandoned = meaning{"abandoned", unknown}
)

const notByPool = " The Pool variable does not narrow it."

func outcomesOverTime(title, what string, s scope, objects string) panel {
	return countGraph(title, "How many "+what+" ended in the hour before, by how they ended."+notByPool,
		"outcome", events(s.series("activities_total"), "1h", "outcome"), zero(objects), succeeded, failed, abandoned)
}

func outcomes() table {
	columns := append(placeColumns(), activityColumn(), column{title: "Kind", label: "kind"})
	ended := func(s scope) string { return events(s.series("activities_total"), "$__range", labelsOf(columns)) }
	all := "(" + ended(namespaces()) + " > 0)"
	endedAs := func(outcome meaning) string {
		return "(" + ended(namespaces().with(is("outcome", outcome.word))) + " > 0)"
	}
	share := column{title: "Failed share", unit: "percentunit", width: 115, expr: fmt.Sprintf("%s / %[2]s or 0 * %[2]s", endedAs(failed), all)}
	return table{
		title: "Outcomes", empty: "Nothing has been seen to end", sortBy: []string{"-Failed share", "-" + failed.word},
		about: "How the activities of the last day ended, the greatest share of failures first." + notByPool,
		columns: append(columns, share,
			countColumn(failed, endedAs(failed), all), countColumn(abandoned, endedAs(abandoned), all), countColumn(succeeded, endedAs(succeeded), all)),
	}
}

func usualDurations() table {
	// Updates are rare, so this takes all that each pod has seen rather than the increase in the time range.
	buckets := fmt.Sprintf("sum by (kind, activity, le) (last_over_time(%s[$__range]))", exporters().series("activity_duration_seconds_bucket"))
	quantile := func(title string, q float64) column {
		return column{title: title, unit: "s", width: 140, expr: fmt.Sprintf("histogram_quantile(%v, %s) >= 0", q, buckets)}
	}
	return table{
		title: "Usual durations", empty: "Nothing has been seen to end", sortBy: []string{"-9 in 10 within"},
		about: "Estimated from all that the exporter's pods of this time range have seen end since they started. " +
			"The Cluster, Namespace and Pool variables do not narrow it.",
		columns: []column{activityColumn(), {title: "Kind", label: "kind"}, quantile("Half within", 0.5), quantile("9 in 10 within", 0.9)},
	}
}

func activityColumn() column {
	return column{title: "Activity", label: "activity", width: 110, mappings: []dashboard.ValueMapping{alertNames()}}
}
