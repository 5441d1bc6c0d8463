// Package dashboards builds the Grafana dashboards whose JSON is in json/.
package dashboards

//go:generate go run ./generate json

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

const (
	uidPrefix = "kube-condition-"
	tag       = "kube-condition-exporter"
	timeRange = "6h"
	// schemaVersion is Grafana 10.0's, so that it is never ahead of the server.
	schemaVersion = 38
)

// page is one dashboard, before the house style is applied.
type page struct {
	name, title, about string
	variables          []variable
	refresh            dashboard.VariableRefresh // when the variables' choices are read again, if not with the time range
	panels             []panel                   // each row's widths add up to 24
}

func pages() []page {
	return []page{fleet(), updates(), karpenter(), object()}
}

// Files returns the JSON of each dashboard by its file name.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, p := range pages() {
		built, err := p.build()
		if err != nil {
			return nil, fmt.Errorf("dashboard %s: %w", p.name, err)
		}
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", " ") // a ConfigMap that kubectl applies must stay under 256 KiB
		if err := encoder.Encode(built); err != nil {
			return nil, fmt.Errorf("dashboard %s: %w", p.name, err)
		}
		files[p.name+".json"] = text.Bytes()
	}
	return files, nil
}

//nolint:staticcheck // The classic format is deprecated, but Grafana 10 and 11 read no other.
func (p page) build() (dashboard.Dashboard, error) {
	builder := dashboard.NewDashboardBuilder("Conditions / "+p.title).
		Uid(uidPrefix+p.name).
		Description(p.about).
		Tags([]string{tag}).
		Readonly().
		Tooltip(dashboard.DashboardCursorSyncCrosshair).
		Time("now-"+timeRange, "now").
		Refresh("1m").
		WithVariable(dashboard.NewDatasourceVariableBuilder("datasource").Label("Data source").Type("prometheus"))
	for _, v := range p.variables {
		builder.WithVariable(v.build(cmp.Or(p.refresh, dashboard.VariableRefreshOnTimeRangeChanged)))
	}
	builder.WithVariable(runbooksVariable())
	for _, other := range pages() {
		if other.name != p.name {
			builder.Link(link(other.title, "/d/"+uidPrefix+other.name).Tooltip(other.about).IncludeVars(true).KeepTime(true))
		}
	}
	for i, panel := range p.panels {
		builder.WithPanel(panel.build().Id(uint32(i + 1)))
	}
	built, err := builder.Build()
	built.SchemaVersion = schemaVersion
	for i := range built.Links {
		built.Links[i].Placement = nil // the SDK's default would fold them into a menu
	}
	return built, err
}

func link(title, url string) *dashboard.DashboardLinkBuilder {
	return dashboard.NewDashboardLinkBuilder(title).Type(dashboard.DashboardLinkTypeLink).Icon("dashboard").Url(url)
}

// Query is one query that a dashboard sends, as plain PromQL.
type Query struct {
	Dashboard string // its uid
	Panel     string // the panel's title, or "$name" for a variable
	RefID     string
	Expr      string
	Range     bool // whether it runs over the time range rather than at its end
}

// Queries lists the queries of every panel and variable. Values gives
// variables by name, such as "kind" and "name"; the others stand at All.
func Queries(values map[string]string) []Query {
	var queries []Query
	for _, p := range pages() {
		var replacements []string
		// Backwards, so that $cluster_name is tried before $cluster.
		for _, v := range slices.SortedFunc(slices.Values(p.variables), func(a, b variable) int { return cmp.Compare(b.name, a.name) }) {
			replacements = append(replacements, "$"+v.name, cmp.Or(values[v.name], v.all))
		}
		fill := strings.NewReplacer(replacements...).Replace
		for _, v := range p.variables {
			expr := fmt.Sprintf("group by (%s) (%s)", v.name, v.series)
			queries = append(queries, Query{Dashboard: uidPrefix + p.name, Panel: "$" + v.name, Expr: fill(expr)})
		}
		for _, panel := range p.panels {
			for i, expr := range panel.exprs {
				expr = strings.ReplaceAll(expr, "$__range", cmp.Or(panel.window, timeRange))
				queries = append(queries, Query{uidPrefix + p.name, panel.title, refID(i), fill(expr), panel.overTime})
			}
		}
	}
	return queries
}
