package dashboards

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	grafanatable "github.com/grafana/grafana-foundation-sdk/go/table"
)

// column shows either a label or the value of a query.
type column struct {
	title    string // empty for a label that only links or merging need, which is hidden
	label    string
	derive   func(expr string) string // adds the label, if series do not have it
	expr     string
	unit     string
	width    int // in pixels; the columns without one share what is left
	mappings []dashboard.ValueMapping
	link     *dashboard.DashboardLink
	inspect  bool // whether the cell opens, as Grafana 10 wraps no text
	gauge    bool // whether the value is a share, drawn as a bar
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
	queries := t.queries()
	// There is no default unit: it would make a number of a name such as 123456789012.
	p := newPanel("table", t.title, t.about, queries...)
	p.format = prometheus.PromQueryFormatTable
	// Grafana also writes the text for no rows into every empty cell, and from there into links.
	p.NoValue(t.empty).OverrideByRegexp(".*", []property{{Id: "noValue", Value: ""}})
	organize := organizeOptions{ExcludeByName: map[string]bool{"Time": true}, IndexByName: map[string]int{}}
	values := 0
	for position, c := range t.columns {
		field := c.label
		if c.expr != "" {
			field = "Value"
			if len(queries) > 1 {
				field += " #" + refID(values)
			}
			values++
		}
		organize.IndexByName[field] = position
		p.OverrideByName(field, c.properties())
	}
	if len(queries) > 1 {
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

// queries has one for each column of values. Each keeps only the table's labels.
func (t table) queries() []string {
	var queries []string
	for _, c := range t.columns {
		if c.expr == "" {
			continue
		}
		expr := c.expr
		for _, other := range t.columns {
			if other.derive != nil {
				expr = other.derive(expr)
			}
		}
		queries = append(queries, fmt.Sprintf("max by (%s) (%s)", labelsOf(t.columns), expr))
	}
	return queries
}

func labelsOf(columns []column) string {
	var labels []string
	for _, c := range columns {
		if c.expr == "" {
			labels = append(labels, c.label)
		}
	}
	return strings.Join(labels, ", ")
}

// cellOptions has wrapText, which the SDK's types have lost.
type cellOptions struct {
	Type     common.TableCellDisplayMode `json:"type"`
	Mode     common.BarGaugeDisplayMode  `json:"mode,omitempty"`
	WrapText bool                        `json:"wrapText,omitempty"`
}

// properties sets hiding and wrapping under both their names, as Grafana moved them during version 12.
func (c column) properties() []property {
	var properties []property
	add := func(wanted bool, more ...property) {
		if wanted {
			properties = append(properties, more...)
		}
	}
	add(c.mappings != nil, property{Id: "mappings", Value: c.mappings})
	if c.title == "" {
		return append(properties, property{Id: "custom.hidden", Value: true}, property{Id: "custom.hideFrom.viz", Value: true})
	}
	cell := cellOptions{Type: common.TableCellDisplayModeAuto, WrapText: c.expr == ""}
	switch {
	case c.gauge:
		cell.Type, cell.Mode = common.TableCellDisplayModeGauge, common.BarGaugeDisplayModeBasic
	case c.mappings != nil && c.link == nil:
		cell.Type = common.TableCellDisplayModeColorText
	}
	properties = append(properties, property{Id: "displayName", Value: c.title}, property{Id: "custom.cellOptions", Value: cell})
	add(cell.WrapText, property{Id: "custom.wrapText", Value: true})
	add(c.expr != "", property{Id: "unit", Value: cmp.Or(c.unit, "none")})
	add(c.unit == "s", property{Id: "decimals", Value: 1})
	add(c.width > 0, property{Id: "custom.width", Value: c.width})
	add(c.inspect, property{Id: "custom.inspect", Value: true})
	add(c.link != nil, property{Id: "links", Value: []*dashboard.DashboardLink{c.link}})
	add(c.gauge, property{Id: "min", Value: 0}, property{Id: "max", Value: 1}, property{Id: "decimals", Value: 0},
		property{Id: "color", Value: dashboard.FieldColor{Mode: dashboard.FieldColorModeIdFixed, FixedColor: new(busy)}})
	return properties
}
