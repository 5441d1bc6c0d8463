package dashboards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	grafanatable "github.com/grafana/grafana-foundation-sdk/go/table"
)

// column shows either a label or the value of a query.
type column struct {
	title    string
	label    string
	expr     string
	unit     string
	width    int
	mappings []dashboard.ValueMapping
	link     *dashboard.DashboardLink
	inspect  bool // whether the cell opens, for text that is longer than it
}

// table is a row for each set of labels. Its queries are merged on those labels.
type table struct {
	title, about string
	empty        string // shown in place of no rows
	columns      []column
	sortBy       []string // column titles; "-" in front for descending
}

// organizeOptions configures Grafana's organize transformation, which the SDK has no type for.
type organizeOptions struct {
	ExcludeByName map[string]bool `json:"excludeByName"`
	IndexByName   map[string]int  `json:"indexByName"`
}

func (t table) size(width, height uint32) panel {
	var labels, exprs []string
	for _, c := range t.columns {
		if c.expr == "" {
			labels = append(labels, c.label)
		} else {
			exprs = append(exprs, c.expr)
		}
	}
	p := newPanel("table", t.title, t.about)
	p.format = prometheus.PromQueryFormatTable
	// Grafana also writes the text for no rows into every empty cell, and from there into links.
	p.NoValue(t.empty).OverrideByRegexp(".*", []dashboard.DynamicConfigValue{{Id: "noValue", Value: ""}})
	organize := organizeOptions{ExcludeByName: map[string]bool{"Time": true}, IndexByName: map[string]int{}}
	for position, c := range t.columns {
		field := c.label
		if c.expr != "" {
			field = "Value"
			if len(exprs) > 1 {
				field += " #" + refID(len(p.exprs))
			}
			p.exprs = append(p.exprs, fmt.Sprintf("max by (%s) (%s)", strings.Join(labels, ", "), c.expr))
		}
		organize.IndexByName[field] = position
		p.OverrideByName(field, c.properties())
	}
	if len(exprs) > 1 {
		p.WithTransformation(dashboard.DataTransformerConfig{Id: "merge", Options: struct{}{}})
	}
	p.WithTransformation(dashboard.DataTransformerConfig{Id: "organize", Options: organize})

	options := grafanatable.NewOptions()
	options.Footer = nil
	for _, title := range t.sortBy {
		title, descending := strings.CutPrefix(title, "-")
		options.SortBy = append(options.SortBy, common.TableSortByFieldState{DisplayName: title, Desc: &descending})
	}
	p.Options(options).ColorScheme(fixed(neutral))
	return p.size(width, height)
}

func (c column) properties() []dashboard.DynamicConfigValue {
	properties := []dashboard.DynamicConfigValue{{Id: "displayName", Value: c.title}}
	add := func(wanted bool, more ...dashboard.DynamicConfigValue) {
		if wanted {
			properties = append(properties, more...)
		}
	}
	type property = dashboard.DynamicConfigValue
	add(c.expr != "", property{Id: "unit", Value: cmp.Or(c.unit, "short")})
	add(c.width > 0, property{Id: "custom.width", Value: c.width})
	add(c.inspect, property{Id: "custom.inspect", Value: true}, property{Id: "custom.minWidth", Value: 400})
	add(c.link != nil, property{Id: "links", Value: []*dashboard.DashboardLink{c.link}})
	add(c.mappings != nil,
		property{Id: "mappings", Value: c.mappings},
		property{Id: "custom.cellOptions", Value: common.NewTableColorTextCellOptions()})
	return properties
}

// drillDown links a cell to a dashboard, with the row's labels as its variables.
func drillDown(title, name string, labels ...string) *dashboard.DashboardLink {
	parameters := []string{"${__url_time_range}", "${datasource:queryparam}", "${job:queryparam}"}
	for _, label := range labels {
		parameters = append(parameters, fmt.Sprintf("var-%[1]s=${__data.fields.%[1]s:percentencode}", label))
	}
	url := "/d/" + uidPrefix + name + "?" + strings.Join(parameters, "&")
	return &dashboard.DashboardLink{Title: title, Type: dashboard.DashboardLinkTypeLink, Url: &url, Tags: []string{}}
}

func objectColumns() []column {
	return []column{
		{title: "Kind", label: "kind", width: 170},
		{title: "Name", label: "name", link: drillDown("Conditions of this object", "object", "cluster", "cluster_name", "namespace", "kind", "name")},
	}
}

// placeColumns say where something is. Grafana leaves out a column whose label no row has.
func placeColumns() []column {
	return []column{
		{title: "Cluster", label: "cluster_name", link: drillDown("Findings of this cluster", "fleet", "cluster", "cluster_name", "namespace")},
		{title: "Namespace", label: "namespace"},
		prometheusClusterColumn(),
	}
}

func prometheusClusterColumn() column { return column{title: "Prometheus cluster", label: "cluster"} }
func poolColumn() column              { return column{title: "Pool", label: "pool"} }

func stateColumn() column {
	return column{title: "State", label: "state", width: 105, mappings: []dashboard.ValueMapping{words(states())}}
}

// findingsTable lists the chosen findings of a scope: what, since when, why and where.
func findingsTable(title, about, empty string, s scope, chosen string) table {
	overdue := between(-unbounded, 0, meaning{"due", bad}.result())
	severities := words([]meaning{{"critical", bad}, {"warning", warning}})
	return table{
		title: title, empty: empty, sortBy: []string{"Time left"},
		about: about + " The message appears once a finding has failed or is within 5 minutes of being due. " +
			"A pool lists only its 50 earliest findings.",
		columns: slices.Concat(objectColumns(), []column{
			{title: "Activity", label: "activity", width: 160},
			stateColumn(),
			{title: "Severity", label: "severity", width: 85, mappings: []dashboard.ValueMapping{severities}},
			{title: "Age", expr: withSeverity(s.ageAndMessage(chosen)), unit: "s", width: 95},
			{title: "Time left", expr: withSeverity(chosen), unit: "s", width: 95, mappings: []dashboard.ValueMapping{overdue}},
			{title: "Message", label: "message", inspect: true},
		}, placeColumns(), []column{poolColumn(), {title: "Reason", label: "reason"}, {title: "Node", label: "node_name"}}),
	}
}

// statesTable counts a scope's objects in each state, for each set of the columns' labels.
func statesTable(title, about string, s scope, columns []column) table {
	var labels []string
	for _, c := range columns {
		labels = append(labels, c.label)
	}
	by := strings.Join(labels, ", ")
	t := table{title: title, about: about, empty: "No objects", columns: columns}
	for _, state := range slices.Backward(states()) {
		some := between(1, unbounded, dashboard.ValueMappingResult{Color: &state.color})
		expr := fmt.Sprintf("%s or 0 * %s", s.with(is("state", state.word)).objectCounts(by), s.objectCounts(by))
		t.columns = append(t.columns, column{title: state.word, expr: expr, width: 100, mappings: []dashboard.ValueMapping{some}})
		t.sortBy = append(t.sortBy, "-"+state.word)
	}
	return t
}
