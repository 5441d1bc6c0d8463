package dashboards

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/grafana/grafana-foundation-sdk/go/stat"
	"github.com/grafana/grafana-foundation-sdk/go/statetimeline"
	"github.com/grafana/grafana-foundation-sdk/go/timeseries"
)

type property = dashboard.DynamicConfigValue

// panel is a visualisation with its queries.
type panel struct {
	*dashboard.PanelBuilder
	title    string
	exprs    []string
	legend   string
	window   string // its own time range, if it has one
	overTime bool
	format   prometheus.PromQueryFormat
}

func newPanel(kind, title, about string, exprs ...string) panel {
	builder := dashboard.NewPanelBuilder().Type(kind).Title(title).Description(about).Datasource(datasource())
	return panel{PanelBuilder: builder, title: title, exprs: exprs, format: prometheus.PromQueryFormatTimeSeries}
}

func (p panel) size(width, height uint32) panel {
	p.Span(width).Height(height)
	return p
}

// overLastDay shows a day in place of a relative time range. An absolute one still applies.
func (p panel) overLastDay() panel {
	p.window = "24h"
	p.TimeFrom(p.window)
	return p
}

func (p panel) build() *dashboard.PanelBuilder {
	for i, expr := range p.exprs {
		query := prometheus.NewDataqueryBuilder().Datasource(datasource()).RefId(refID(i)).Expr(expr).Format(p.format)
		if p.overTime {
			query.Range().LegendFormat(p.legend)
		} else {
			query.Instant()
		}
		p.WithTarget(query)
	}
	return p.PanelBuilder
}

func refID(index int) string {
	return string(rune('A' + index))
}

func datasource() common.DataSourceRef {
	return common.DataSourceRef{Type: new("prometheus"), Uid: new("${datasource}")}
}

// number shows one value in the colour given, or the meaning that a mapping gives it.
func number(title, about, expr, color string, byValue dashboard.ValueMapping) panel {
	options := stat.NewOptions()
	options.GraphMode = common.BigValueGraphModeNone
	options.Orientation = common.VizOrientationAuto
	options.ReduceOptions.Calcs = []string{"lastNotNull"}
	noData := dashboard.ValueMapping{SpecialValueMap: &dashboard.SpecialValueMap{
		Type: dashboard.MappingTypeSpecialValue,
		Options: dashboard.DashboardSpecialValueMapOptions{
			Match: dashboard.SpecialValueMatchNull, Result: meaning{"No data", unknown}.result(),
		},
	}}
	p := newPanel("stat", title, about, expr)
	p.Options(options).Unit("none").ColorScheme(fixed(color)).Mappings([]dashboard.ValueMapping{byValue, noData})
	return p.size(6, 3)
}

// tally is a tile that counts something about the objects that the variables select.
type tally struct {
	title, about string
	expr, color  string
	none         meaning // shown for 0
}

// among gives 0 only while some of the objects are being watched, and says so where there are none.
func (t tally) among(objects string) panel {
	noMatch := fmt.Sprintf("-absent(count%s) and on () %s == 1", current(objects), watches())
	return number(t.title, t.about+" Nothing matches: the variables select no object. No data: none of them is being watched.",
		fmt.Sprintf("%s or %s or %s", t.expr, zero(objects), noMatch), t.color, codes(-1, meaning{"Nothing matches", unknown}, t.none))
}

// graph draws a line for each series. Grafana's own palette would make the first green, whatever
// it means, so a line is a shade of blue unless one of the meanings names it.
func graph(title, about, legend, expr string, meanings ...meaning) panel {
	options := timeseries.NewOptions()
	options.Legend.ShowLegend = true
	options.Tooltip = common.VizTooltipOptions{Mode: common.TooltipDisplayModeMulti, Sort: common.SortOrderDescending}
	p := newPanel("timeseries", title, about, expr)
	p.overTime, p.legend = true, legend
	p.Options(options).Unit("short").Min(0).Decimals(0).ColorScheme(fixed(busy).Mode(dashboard.FieldColorModeIdShades))
	p.Custom(timeseries.FieldConfig{
		LineInterpolation: new(common.LineInterpolationStepAfter), FillOpacity: new(10.0), AxisSoftMax: new(1.0),
	})
	for _, m := range meanings {
		color := dashboard.FieldColor{Mode: dashboard.FieldColorModeIdFixed, FixedColor: &m.color}
		p.OverrideByName(m.word, []property{{Id: "color", Value: color}})
	}
	return p
}

// countGraph draws a count for each value of a label. Where there is nothing to
// count it draws a line at 0 for as long as zero says so, as a gap means no data.
func countGraph(title, about, label, counts, zero string, meanings ...meaning) panel {
	none := meaning{"none", good}
	return graph(title, about, "{{"+label+"}}", counts+" or on () "+tagged(zero, label, none.word), append(meanings, none)...)
}

// timeline draws a band for each series of state codes.
func timeline(title, about, legend, expr string) panel {
	options := statetimeline.NewOptions()
	options.PerPage = nil
	options.Legend = common.VizLegendOptions{DisplayMode: common.LegendDisplayModeList, Placement: common.LegendPlacementBottom, Calcs: []string{}}
	options.Tooltip = common.VizTooltipOptions{Mode: common.TooltipDisplayModeSingle, Sort: common.SortOrderNone}
	p := newPanel("state-timeline", title, about, expr)
	p.overTime, p.legend = true, legend
	p.Options(options).ColorScheme(fixed(neutral)).Mappings([]dashboard.ValueMapping{codes(0, states()...)})
	return p
}
