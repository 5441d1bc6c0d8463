package dashboards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/exporter/catalog"
)

// hidden keeps labels that tell rows apart, or that links need, out of sight.
func hidden(labels ...string) []column {
	var columns []column
	for _, label := range labels {
		columns = append(columns, column{label: label})
	}
	return columns
}

// drillDown links a cell to a dashboard, with the row's labels as its variables.
func drillDown(title, name string, labels ...string) *dashboard.DashboardLink {
	parameters := []string{"${__url_time_range}", "${datasource:queryparam}", "${job:queryparam}"}
	for _, label := range labels {
		parameters = append(parameters, fmt.Sprintf("var-%[1]s=${__data.fields.%[1]s:percentencode}", label))
	}
	return cellLink(title, "/d/"+uidPrefix+name+"?"+strings.Join(parameters, "&"))
}

func cellLink(title, url string) *dashboard.DashboardLink {
	return &dashboard.DashboardLink{Title: title, Type: dashboard.DashboardLinkTypeLink, Url: &url, Tags: []string{}}
}

// clusterColumns lead every table. Grafana leaves out a column whose label no row has.
func clusterColumns() []column {
	link := drillDown("Findings of this cluster", "fleet", "cluster", "cluster_name", "namespace")
	*link.Url += "&var-pool=%24__all" // or a pool that is chosen would stay so
	return []column{{title: "Cluster", label: "cluster_name", width: 120, link: link}, prometheusColumn()}
}

func prometheusColumn() column { return column{title: "Prometheus", label: "cluster", width: 100} }
func namespaceColumn() column  { return column{title: "Namespace", label: "namespace", width: 120} }

// placeColumns name a cluster, whose name is unique only in its namespace.
func placeColumns() []column {
	return append(clusterColumns(), namespaceColumn())
}

func poolColumns(width int) []column {
	link := drillDown("Findings of this pool", "fleet", "cluster", "cluster_name", "namespace", "pool")
	return append(placeColumns(), column{title: "Pool", label: "pool", width: width, link: link})
}

const (
	objectWidth = 210 // holds the longest kinds, which cannot wrap
	memberWidth = 185 // for Machines and NodeClaims
	remaining   = 0   // the width that the other columns leave
)

// objectColumns name an object in one cell, as its alert does: "Machine team/workers-x7k2p".
// A column for each part would leave no room for a message.
func objectColumns(width int) []column {
	name := func(expr string) string {
		expr = fmt.Sprintf(`label_join(label_join(%s, "object", "/", "namespace", "name"), "object", " ", "kind", "object")`, expr)
		return fmt.Sprintf(`label_replace(%s, "object", "$1 $2", "object", "(.*) /(.*)")`, expr)
	}
	link := drillDown("Conditions of this object", "object", "cluster", "cluster_name", "namespace", "kind", "name")
	return slices.Concat(clusterColumns(),
		[]column{{title: "Object", label: "object", derive: name, width: width, link: link}},
		hidden("group", "kind", "namespace", "name"))
}

// alertColumns show the finding label, and link it to the runbook of the alert that the finding raises or would raise.
func alertColumns(title string, alerts []*catalog.Alert) []column {
	names := []dashboard.ValueMapping{alertNames()}
	link := cellLink("Runbook", "${runbooks:raw}/${__data.fields.runbook:percentencode}")
	link.TargetBlank = true
	// A name is one word, which cannot wrap.
	const perLetter, padding = 7, 27
	longest := slices.MaxFunc(alerts, func(a, b *catalog.Alert) int { return len(a.Name) - len(b.Name) })
	return []column{
		{title: title, label: "finding", width: perLetter*len(longest.Name) + padding, mappings: names, link: link},
		{label: "runbook", mappings: names, derive: func(expr string) string { return withAlert(expr, "runbook") }},
	}
}

func statusColumn() column {
	return column{title: "Status", label: "status", width: 90, mappings: []dashboard.ValueMapping{codes(0, statuses()...)}}
}

func messageColumn() column { return column{title: "Message", label: "message", inspect: true} }
func nodeColumn() column    { return column{title: "Node", label: "node_name", width: 140} }

func secondsColumn(title, expr string) column {
	return column{title: title, expr: expr, unit: "s", width: 85}
}

// countColumn takes the meaning's colour from 1 up, and is 0 for the other rows.
func countColumn(m meaning, counts, rows string) column {
	some := between(1, unbounded, dashboard.ValueMappingResult{Color: &m.color})
	return column{title: m.word, expr: fmt.Sprintf("%s or 0 * %s", counts, rows), width: 7*len(m.word) + 50, mappings: []dashboard.ValueMapping{some}}
}

// statesTable counts a scope's due findings by severity and its objects by state, for each set of the columns' labels.
func statesTable(title, about string, s scope, columns []column) table {
	by := labelsOf(columns)
	count := func(findings string) string { return fmt.Sprintf("count by (%s) %s", by, findings) }
	counts := []column{
		countColumn(dueCritical, count(s.dueCritical()), s.objectCounts(by)),
		countColumn(dueWarning, count(s.dueWarning()), s.objectCounts(by)),
	}
	for _, state := range slices.Backward(states()) {
		counts = append(counts, countColumn(state, s.with(is("state", state.word)).objectCounts(by), s.objectCounts(by)))
	}
	t := table{
		title: title, empty: "No objects", columns: slices.Concat(columns, counts),
		about: about + " Critical and warning count findings that are due. The other columns count objects by state.",
	}
	for _, c := range counts {
		t.sortBy = append(t.sortBy, "-"+c.title)
	}
	return t
}
