package dashboards

import (
	"fmt"
	"slices"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/exporter/catalog"
)

const gapsWhenAbnormal = " With --conditions=abnormal, whatever is ok is left out."

func object() page {
	ofKind := namespaces().with(`kind="$kind"`)
	s := ofKind.with(`name="$name"`)
	// With --conditions=abnormal, an object whose conditions are all ok is known only by its finding.
	const known = `__name__=~"kube_condition_object_state|kube_condition_finding_due_timestamp_seconds"`
	return page{
		name: "object", title: "Object", about: "One object's finding, and the history of each of its conditions.",
		variables: append(clusterVariables(), namespaceVariable(),
			variable{name: "kind", label: "Kind", about: "The object's kind.", series: namespaces().series("objects")},
			variable{name: "name", label: "Name", about: "The object's name.", series: ofKind.with(known).selector("")},
		),
		// Read again with the time range, a variable drops a name that has no series in it, and shows another object.
		refresh: dashboard.VariableRefreshOnDashboardLoad,
		panels: []panel{
			dueCount(s, s.with(known).selector("")).size(12, 3),
			exporterStatus().size(12, 3),
			findingsTable("Finding", "What is under way or wrong on this object. One that only mirrors another's trouble has no finding.",
				"No finding listed", clusterColumns(), hidden("namespace"), []column{nodeColumn()}, s.findingColumns(s.rated(), catalog.Alerts())).size(24, 7),
			timeline("Conditions", "The state of each condition."+gapsWhenAbnormal,
				"{{condition}} {{cluster}}", s.stateCodes("status", "cluster, namespace, condition")).size(24, 11),
			timeline("Reasons", "A band for each status, reason and severity that a condition had while it was not ok.",
				"{{condition}}={{status}} {{reason}} {{condition_severity}} {{cluster}}",
				s.stateCodes("status", "cluster, namespace, condition, status, reason, condition_severity")+" > 0").size(24, 9),
			currentConditions(s).size(24, 11),
		},
	}
}

func currentConditions(s scope) table {
	const perCondition = perReport + ", condition"
	status := current(s.series("status"))
	unchanged := fmt.Sprintf("time() - max by (%s, cluster_name, condition, status, reason, condition_severity) (%s * on (%s) group_left () %s)",
		perObject, status, perCondition, s.series("last_transition_timestamp_seconds"))
	state := column{title: "State", width: 105, mappings: []dashboard.ValueMapping{codes(0, states()...)}}
	state.expr = s.stateCodes("status", "cluster, namespace, cluster_name, condition, status, reason, condition_severity")
	return table{
		title: "Conditions now", about: "Each condition as the object has it, worst first." + gapsWhenAbnormal,
		empty: "No condition listed", sortBy: []string{"-State", "Condition"},
		columns: slices.Concat(clusterColumns(), hidden("namespace"), []column{
			{title: "Condition", label: "condition"},
			state,
			{title: "Status", label: "status", width: 80},
			{title: "Reason", label: "reason"},
			{title: "Severity", label: "condition_severity", width: 80},
			{title: "Unchanged for", expr: unchanged, unit: "s", width: 125},
		}),
	}
}
