package dashboards_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"kube-condition-exporter/exporter/catalog"
)

func eachTable(t *testing.T, check func(*testing.T, panel)) {
	t.Helper()
	eachPanel(t, func(t *testing.T, _ board, p panel) {
		if p.Type == "table" {
			check(t, p)
		}
	})
}

// fields lists a table's fields from left to right.
func (p panel) fields() []string {
	index := p.Transformations[len(p.Transformations)-1].Options.IndexByName
	return slices.SortedFunc(maps.Keys(index), func(a, b string) int { return index[a] - index[b] })
}

func TestTablesAreSortedAndMerged(t *testing.T) {
	eachTable(t, func(t *testing.T, p panel) {
		titles := slices.Collect(maps.Values(overridden[string](t, p, "displayName")))
		require(t, p.FieldConfig.Defaults.NoValue != "", "it has no text for when it is empty")
		require(t, len(p.Options.SortBy) > 0, "it is not sorted")
		for _, sort := range p.Options.SortBy {
			require(t, slices.Contains(titles, sort.DisplayName), "it sorts by the unknown column %q", sort.DisplayName)
		}
		require(t, len(p.Targets) == 1 || p.Transformations[0].ID == "merge", "its queries are not merged")
	})
}

// Grafana renamed the options for wrapping and hiding during version 12, so each is set under both names.
func TestTextIsWrappedOrHiddenAndNeverANumber(t *testing.T) {
	eachTable(t, func(t *testing.T, p panel) {
		require(t, p.FieldConfig.Defaults.Unit == "", "the default unit is %s", p.FieldConfig.Defaults.Unit)
		for _, field := range p.fields() {
			unit := overridden[string](t, p, "unit")[field]
			require(t, (unit != "") == strings.HasPrefix(field, "Value"), "%s has the unit %q", field, unit)
			if unit != "" {
				continue
			}
			hidden := overridden[bool](t, p, "custom.hidden")[field] && overridden[bool](t, p, "custom.hideFrom.viz")[field]
			wrapped := overridden[bool](t, p, "custom.wrapText")[field] && overridden[struct{ WrapText bool }](t, p, "custom.cellOptions")[field].WrapText
			require(t, hidden != wrapped, "%s: hidden is %v, and wrapped %v", field, hidden, wrapped)
		}
	})
}

func TestTablesFitALaptopWithTheClusterFirst(t *testing.T) {
	const (
		dashboardWidth = 1440 - 320 - 32 // less Grafana's docked menu and the page's margins
		defaultWidth   = 150             // the least that Grafana gives a column without a width
		messageWidth   = 240
	)
	eachTable(t, func(t *testing.T, p panel) {
		fields, widths := p.fields(), overridden[int](t, p, "custom.width")
		require(t, !slices.Contains(fields, "cluster_name") || fields[0] == "cluster_name", "it begins with %s", fields[0])
		room := dashboardWidth * p.GridPos.W / 24
		for field := range overridden[string](t, p, "displayName") {
			room -= cmp.Or(widths[field], defaultWidth)
		}
		require(t, room >= 0, "it is %d px too wide", -room)
		// Only a data source above several clusters has the Prometheus column.
		left := room + defaultWidth + widths["cluster"]
		require(t, !slices.Contains(fields, "message") || left >= messageWidth, "a message has only %d px", left)
	})
}

func TestCellsLinkToWhatExists(t *testing.T) {
	boards := shipped(t)
	eachTable(t, func(t *testing.T, p panel) {
		links := overridden[[]link](t, p, "links")
		for _, field := range []string{"cluster_name", "pool", "object", "finding"} {
			require(t, !slices.Contains(p.fields(), field) || len(links[field]) == 1, "%s has %d links", field, len(links[field]))
		}
		for _, links := range links {
			for _, field := range captures(`__data\.fields\.(\w+)`, links[0].URL) {
				require(t, slices.Contains(p.fields(), field), "a link names the unknown column %s", field)
			}
			if strings.HasPrefix(links[0].URL, "${runbooks:raw}/") {
				continue
			}
			path, parameters, _ := strings.Cut(links[0].URL, "?")
			target, exists := boards[strings.TrimPrefix(path, "/d/")]
			require(t, exists, "%s is no dashboard", path)
			require(t, strings.HasPrefix(parameters, "${__url_time_range}&${datasource:queryparam}&${job:queryparam}"), "%s loses time or variables", parameters)
			for _, name := range captures(`var-(\w+)=`, parameters) {
				require(t, target.defines(name), "%s has no variable %s", path, name)
			}
		}
	})
}

func TestEveryAlertHasItsName(t *testing.T) {
	eachTable(t, func(t *testing.T, p panel) {
		mappings, has := overridden[[]mapping](t, p, "mappings")["runbook"]
		if !has {
			return
		}
		for _, alert := range catalog.Alerts() {
			key := alert.Activity + "/" + cmp.Or(alert.State, catalog.Failed).String()
			require(t, looks(t, mappings)[key].Text == alert.Name, "%s is not shown as %s", key, alert.Name)
		}
	})
}
