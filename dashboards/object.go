package dashboards

import (
	"fmt"
	"slices"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

const gapsWhenAbnormal = " With --conditions=abnormal, whatever is ok is left out."

func object() page {
	ofKind := namespaces().with(`kind="$kind"`)
	s := ofKind.with(`name="$name"`)
	// With --conditions=abnormal, an object whose conditions are all ok is known only by its finding.
	names := ofKind.with(`__name__=~"kube_condition_object_state|kube_condition_finding_due_timestamp_seconds"`).selector("")
	return page{
		name: "object", title: "Object", about: "One object's finding, and the history of each of its conditions.",
		variables: append(clusterVariables(), namespaceVariable(),
			variable{name: "kind", label: "Kind", about: "The object's kind.", series: namespaces().series("objects")},
			variable{name: "name", label: "Name", about: "The object's name.", series: names},
		),
		panels: []panel{
			findingsTable("Finding", "What is under way or wrong on this object. One that only mirrors another's trouble has no finding.",
				"No finding listed", s, s.timeLeft()).size(20, 4),
			exporterStatus().size(4, 4),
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
	const perCondition = perObject + ", job, instance, condition"
	status := current(s.series("status"))
	unchanged := fmt.Sprintf("time() - max by (%s, cluster_name, condition, status, reason, condition_severity) (%s * on (%s) group_left () %s)",
		perObject, status, perCondition, s.series("last_transition_timestamp_seconds"))
	state := stateColumn()
	state.label, state.mappings = "", []dashboard.ValueMapping{codes(states())}
	state.expr = s.stateCodes("status", "cluster, namespace, cluster_name, condition, status, reason, condition_severity")
	return table{
		title: "Conditions now", about: "Each condition as the object has it, worst first." + gapsWhenAbnormal,
		empty: "No condition listed", sortBy: []string{"-State", "Condition"},
		columns: slices.Concat([]column{
			{title: "Condition", label: "condition"},
			state,
			{title: "Status", label: "status", width: 90},
			{title: "Reason", label: "reason"},
			{title: "Severity", label: "condition_severity", width: 90},
			{title: "Since last transition", expr: unchanged, unit: "s"},
		}, placeColumns()),
	}
}
