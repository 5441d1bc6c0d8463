package dashboards

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

// variable offers the values of the label that it is named after.
type variable struct {
	name, label, about string
	series             string
	all                string // the pattern for All; empty if exactly one value must be chosen
}

// clusterVariables lead every dashboard. There is no instance variable:
// replicas repeat the same objects, and the queries count each object once.
// All is ".*" wherever the label may be absent.
func clusterVariables() []variable {
	return []variable{
		{"job", "Job", "The exporter's scrape job.", `kube_condition_watch_up`, ".+"},
		{
			"cluster", "Prometheus cluster", "Where the exporter runs, if the data source has a cluster label.",
			`kube_condition_watch_up{job=~"$job"}`, ".*",
		},
		{"cluster_name", "Cluster", "The cluster that an object belongs to.", exporters().series("objects"), ".*"},
	}
}

func namespaceVariable() variable {
	return variable{"namespace", "Namespace", "The object's namespace. Karpenter's objects have none.", clusters().series("objects"), ".*"}
}

func poolVariable(s scope) variable {
	return variable{"pool", "Pool", "The pool or control plane that an object is or belongs to.", s.series("objects"), ".*"}
}

// runbooksVariable starts at where a port-forward reaches the exporter. The chart replaces this text with its own base URL.
func runbooksVariable() *dashboard.TextBoxVariableBuilder {
	base := "http://127.0.0.1:9847/runbooks"
	text := dashboard.StringOrArrayOfString{String: &base}
	return dashboard.NewTextBoxVariableBuilder("runbooks").
		Label("Runbooks").
		Description("Where a browser reaches the runbooks. A link adds a slash and the alert's name.").
		DefaultValue(dashboard.StringOrMap{String: &base}).
		Current(dashboard.VariableOption{Text: text, Value: text})
}

func (v variable) build(refresh dashboard.VariableRefresh) *dashboard.QueryVariableBuilder {
	query := fmt.Sprintf("label_values(%s, %s)", v.series, v.name)
	builder := dashboard.NewQueryVariableBuilder(v.name).
		Label(v.label).
		Description(v.about).
		Datasource(datasource()).
		Query(dashboard.StringOrMap{String: &query}).
		Refresh(refresh).
		Sort(dashboard.VariableSortAlphabeticalAsc)
	if v.all != "" {
		builder.Multi(true).IncludeAll(true).AllValue(v.all).Current(dashboard.VariableOption{
			Text:  dashboard.StringOrArrayOfString{String: new("All")},
			Value: dashboard.StringOrArrayOfString{String: new("$__all")},
		})
	}
	return builder
}
