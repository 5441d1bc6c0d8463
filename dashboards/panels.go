package dashboards

import (
	"strconv"

	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/grafana/grafana-foundation-sdk/go/stat"
	"github.com/grafana/grafana-foundation-sdk/go/statetimeline"
	"github.com/grafana/grafana-foundation-sdk/go/timeseries"
)

// One colour for each meaning, on every dashboard.
const (
	good    = "green"
	unknown = "purple"
	busy    = "blue"
	warning = "orange"
	bad     = "red"
	neutral = "text"
)

// meaning is a word and its colour.
type meaning struct{ word, color string }

// states lists an object's states from best to worst.
func states() []meaning {
	return []meaning{{"ok", good}, {"unknown", unknown}, {"progressing", busy}, {"failed", bad}}
}

// panel is a visualisation with its queries.
type panel struct {
	*dashboard.PanelBuilder
	title    string
	exprs    []string
	legend   string
	overTime bool
	format   prometheus.PromQueryFormat
}

func newPanel(kind, title, about string, exprs ...string) panel {
	builder := dashboard.NewPanelBuilder().Type(kind).Title(title).Description(about).Datasource(datasource()).Unit("short")
	return panel{PanelBuilder: builder, title: title, exprs: exprs, format: prometheus.PromQueryFormatTimeSeries}
}

func (p panel) size(width, height uint32) panel {
	p.Span(width).Height(height)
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

// number shows one value in the colour given, or the meaning of that value if it has one.
func number(title, about, expr, color string, byValue ...meaning) panel {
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
	p.Options(options).ColorScheme(fixed(color)).Mappings([]dashboard.ValueMapping{codes(byValue), noData})
	return p.size(6, 4)
}

// graph draws a line for each series. Those named after a state take its colour.
func graph(title, about, legend, expr string) panel {
	options := timeseries.NewOptions()
	options.Legend.ShowLegend = true
	options.Tooltip = common.VizTooltipOptions{Mode: common.TooltipDisplayModeMulti, Sort: common.SortOrderDescending}
	p := newPanel("timeseries", title, about, expr)
	p.overTime, p.legend = true, legend
	p.Options(options).Min(0).Decimals(0).Custom(timeseries.FieldConfig{
		LineInterpolation: new(common.LineInterpolationStepAfter), FillOpacity: new(10.0),
	})
	if legend == "{{state}}" {
		for _, state := range states() {
			color := dashboard.FieldColor{Mode: dashboard.FieldColorModeIdFixed, FixedColor: &state.color}
			p.OverrideByName(state.word, []dashboard.DynamicConfigValue{{Id: "color", Value: color}})
		}
	}
	return p
}

// timeline draws a band for each series of state codes.
func timeline(title, about, legend, expr string) panel {
	options := statetimeline.NewOptions()
	options.PerPage = nil
	options.Legend = common.VizLegendOptions{DisplayMode: common.LegendDisplayModeList, Placement: common.LegendPlacementBottom, Calcs: []string{}}
	options.Tooltip = common.VizTooltipOptions{Mode: common.TooltipDisplayModeSingle, Sort: common.SortOrderNone}
	p := newPanel("state-timeline", title, about, expr)
	p.overTime, p.legend = true, legend
	p.Options(options).ColorScheme(fixed(neutral)).Mappings([]dashboard.ValueMapping{codes(states())})
	return p
}

func fixed(color string) *dashboard.FieldColorBuilder {
	return dashboard.NewFieldColorBuilder().Mode(dashboard.FieldColorModeIdFixed).FixedColor(color)
}

func (m meaning) result() dashboard.ValueMappingResult {
	return dashboard.ValueMappingResult{Text: &m.word, Color: &m.color}
}

// codes maps 0, 1, 2 ... to the meanings in turn.
func codes(meanings []meaning) dashboard.ValueMapping {
	return mapping(meanings, strconv.Itoa)
}

// words maps each meaning's word to its colour.
func words(meanings []meaning) dashboard.ValueMapping {
	return mapping(meanings, func(i int) string { return meanings[i].word })
}

func mapping(meanings []meaning, valueOf func(index int) string) dashboard.ValueMapping {
	results := map[string]dashboard.ValueMappingResult{}
	for i, m := range meanings {
		results[valueOf(i)] = m.result()
	}
	return dashboard.ValueMapping{ValueMap: &dashboard.ValueMap{Type: dashboard.MappingTypeValueToText, Options: results}}
}

// unbounded stands for an open end of a range, so that nothing depends on how Grafana compares with null.
const unbounded = 1e12

func between(from, to float64, result dashboard.ValueMappingResult) dashboard.ValueMapping {
	return dashboard.ValueMapping{RangeMap: &dashboard.RangeMap{
		Type: dashboard.MappingTypeRangeToText, Options: dashboard.DashboardRangeMapOptions{From: &from, To: &to, Result: result},
	}}
}
