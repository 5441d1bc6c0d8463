package dashboards_test

import (
	"cmp"
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/prometheus/promql/parser"

	"kube-condition-exporter/dashboards"
)

func require(t *testing.T, ok bool, format string, args ...any) {
	t.Helper()
	if !ok {
		t.Errorf(format, args...)
	}
}

func chosenDatasource() datasource { return datasource{Type: "prometheus", UID: "${datasource}"} }

func eachBoard(t *testing.T, check func(*testing.T, board)) {
	t.Helper()
	for uid, b := range shipped(t) {
		t.Run(uid, func(t *testing.T) { check(t, b) })
	}
}

func eachPanel(t *testing.T, check func(*testing.T, board, panel)) {
	t.Helper()
	eachBoard(t, func(t *testing.T, b board) {
		for _, p := range b.Panels {
			t.Run(p.Title, func(t *testing.T) { check(t, b, p) })
		}
	})
}

func (b board) defines(name string) bool {
	return slices.ContainsFunc(b.Templating.List, func(v variable) bool { return v.Name == name })
}

func TestDashboardsFollowTheHouseStyle(t *testing.T) {
	boards := shipped(t)
	uids := slices.Sorted(maps.Keys(boards))
	want := []string{"kube-condition-fleet", "kube-condition-karpenter", "kube-condition-object", "kube-condition-updates"}
	require(t, slices.Equal(uids, want), "the uids are %v", uids)
	eachBoard(t, func(t *testing.T, b board) {
		require(t, b.ID == nil && b.Inputs == nil, "it has an id or __inputs")
		require(t, b.Editable != nil && !*b.Editable, "it is editable")
		require(t, b.SchemaVersion == 38, "schemaVersion is %d", b.SchemaVersion)
		require(t, b.GraphTooltip == 1, "the crosshair is not shared")
		require(t, slices.Equal(b.Tags, []string{"kube-condition-exporter"}), "the tags are %v", b.Tags)
		for _, uid := range uids {
			linked := slices.Contains(b.Links, link{URL: "/d/" + uid, IncludeVars: true, KeepTime: true})
			require(t, linked == (uid != b.UID), "link to %s that keeps time and variables: %v", uid, linked)
		}
		// kubectl apply keeps a ConfigMap's text in an annotation, quoted, and annotations may have 256 KiB.
		quoted, _ := json.Marshal(string(b.text))
		require(t, len(quoted) < 240<<10, "quoted, it has %d bytes", len(quoted))
		for i, p := range b.Panels {
			require(t, p.ID > 0 && !p.area().Empty() && p.area().Max.X <= 24, "%s has id %d and area %v", p.Title, p.ID, p.area())
			for _, other := range b.Panels[:i] {
				require(t, p.ID != other.ID && p.Title != other.Title, "%s shares its id or title", p.Title)
				require(t, !p.area().Overlaps(other.area()), "%s overlaps %s", p.Title, other.Title)
			}
		}
		// A window 900 px high shows 19 rows of the grid, and a table's first row needs 5.
		const lowestStart = 19 - 5
		require(t, slices.ContainsFunc(b.Panels, func(p panel) bool {
			titles := overridden[string](t, p, "displayName")
			return p.area().Min.Y <= lowestStart && titles["finding"] != "" && titles["message"] != "" && slices.Contains(slices.Collect(maps.Values(titles)), "Age")
		}), "the first screen does not say what is wrong, since when and why")
	})
}

func (p panel) area() image.Rectangle {
	return image.Rect(p.GridPos.X, p.GridPos.Y, p.GridPos.X+p.GridPos.W, p.GridPos.Y+p.GridPos.H)
}

// The usual instance variable is left out on purpose: replicas repeat the same
// objects, and the queries count each object once.
func TestVariables(t *testing.T) {
	eachBoard(t, func(t *testing.T, b board) {
		first, job, cluster := b.Templating.List[0], b.Templating.List[1], b.Templating.List[2]
		require(t, first == variable{Type: "datasource", Name: "datasource", Label: "Data source", Query: "prometheus"}, "the first is %+v", first)
		require(t, job.Name == "job" && job.Label == "Job" && job.Multi && job.IncludeAll && job.AllValue == ".+", "the second is %+v", job)
		require(t, cluster.Name == "cluster" && cluster.IncludeAll && cluster.AllValue == ".*", "the third is %+v", cluster)
		earlier := map[string]bool{}
		last := len(b.Templating.List) - 1
		runbooks := variable{Type: "textbox", Name: "runbooks", Label: "Runbooks", Query: "http://127.0.0.1:9847/runbooks"}
		require(t, b.Templating.List[last] == runbooks, "the last is %+v", b.Templating.List[last])
		// A variable that is read again with the time range, or follows one that is, drops a value that has
		// no series in it. One without All then takes another value, and shows the wrong object.
		const onLoad, withTimeRange = 1, 2
		refresh := withTimeRange
		if slices.ContainsFunc(b.Templating.List[1:last], func(v variable) bool { return !v.IncludeAll }) {
			refresh = onLoad
		}
		for _, v := range b.Templating.List[1:last] {
			require(t, v.Type == "query" && v.Refresh == refresh && v.Datasource == chosenDatasource(), "%+v", v)
			selector := captures(`^label_values\((.+), `+v.Name+`\)$`, v.Query)
			_, err := parser.NewParser(parser.Options{}).ParseMetricSelector(strings.Join(selector, ""))
			require(t, err == nil, "%s is not label_values of a selector: %v", v.Query, err)
			for _, used := range captures(`\$(\w+)`, v.Query) {
				require(t, earlier[used], "%s uses $%s, which does not come before it", v.Name, used)
			}
			earlier[v.Name] = true
		}
	})
}

func TestPanels(t *testing.T) {
	colors := map[string]string{}
	eachPanel(t, func(t *testing.T, b board, p panel) {
		// No rows are used, so no panel hides from these checks inside a collapsed one.
		require(t, slices.Contains([]string{"stat", "table", "timeseries", "state-timeline"}, p.Type), "the type is %s", p.Type)
		require(t, p.Title != "" && p.Description != "", "it lacks a title or a description")
		require(t, p.Datasource == chosenDatasource(), "the data source is %v", p.Datasource)
		for _, unit := range append(slices.Collect(maps.Values(overridden[string](t, p, "unit"))), p.FieldConfig.Defaults.Unit) {
			require(t, slices.Contains([]string{"", "none", "short", "s", "bytes", "percentunit", "time:MMM D HH:mm"}, unit), "unknown unit %q", unit)
		}
		require(t, len(p.Targets) > 0, "it has no query")
		for i, target := range p.Targets {
			require(t, target.RefID == string(rune('A'+i)) && target.Datasource == chosenDatasource(), "query %d is %+v", i, target)
			require(t, target.Instant != target.Range, "query %d is instant and range, or neither", i)
			require(t, p.Type != "table" || target.Instant && target.Format == "table", "query %d is not an instant table", i)
			for _, used := range captures(`\$([a-z_]\w*)`, target.Expr) {
				require(t, b.defines(used) || used == "__range" || used == "__rate_interval", "$%s is not defined", used)
			}
			for _, window := range captures(`rate\([^\[]*\[(.*?)\]`, target.Expr) {
				require(t, window == "$__rate_interval", "a rate over %s", window)
			}
		}
		for _, mappings := range append(slices.Collect(maps.Values(overridden[[]mapping](t, p, "mappings"))), p.FieldConfig.Defaults.Mappings) {
			for _, l := range looks(t, mappings) {
				require(t, l.Text != "", "%+v lacks a word", l)
				require(t, cmp.Or(colors[l.Text], l.Color) == l.Color, "%s is %s here and %s elsewhere", l.Text, l.Color, colors[l.Text])
				colors[l.Text] = l.Color
			}
		}
	})
}

// Grafana's own palette would make the first line green, whatever it means.
func TestOnlyGoodLinesAreGreen(t *testing.T) {
	eachPanel(t, func(t *testing.T, _ board, p panel) {
		if p.Type != "timeseries" {
			return
		}
		require(t, p.FieldConfig.Defaults.Color == color{"shades", "blue"}, "its lines are %v", p.FieldConfig.Defaults.Color)
		taken := map[color]string{}
		for line, c := range overridden[color](t, p, "color") {
			good := slices.Contains([]string{"ok", "ready", "succeeded", "none"}, line)
			require(t, strings.HasSuffix(c.FixedColor, "green") == good, "%s is %s", line, c.FixedColor)
			require(t, good || taken[c] == "", "%s and %s are both %s", line, taken[c], c.FixedColor)
			taken[c] = line
		}
	})
}

func TestSelectors(t *testing.T) {
	for _, query := range dashboards.Queries(map[string]string{"job": "chosen", "cluster": "chosen", "kind": "Machine", "name": "a"}) {
		name := nameOf(query.Dashboard, query.Panel)
		expr, err := parser.NewParser(parser.Options{}).ParseExpr(query.Expr)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		parser.Inspect(expr, func(node parser.Node, path []parser.Node) error {
			selector, ok := node.(*parser.VectorSelector)
			if !ok || query.Panel == "$job" {
				return nil
			}
			text := selector.String()
			require(t, strings.Contains(text, `job=~"chosen"`), "%s: %s ignores $job", name, text)
			require(t, strings.Contains(text, `cluster=~"chosen"`) || query.Panel == "$cluster", "%s: %s ignores $cluster", name, text)
			if strings.HasSuffix(selector.Name, "_total") {
				require(t, slices.ContainsFunc(path, func(parent parser.Node) bool {
					call, ok := parent.(*parser.Call)
					return ok && slices.Contains([]string{"rate", "irate", "increase"}, call.Func.Name)
				}), "%s: the counter %s is read raw", name, text)
			}
			// These grow with the fleet, so they are read only for one object, one condition of one kind,
			// Karpenter's pools and classes, or the claims that the Pool variable leaves out.
			if slices.Contains([]string{"status", "object_state", "last_transition_timestamp_seconds"}, strings.TrimPrefix(selector.Name, "kube_condition_")) {
				require(t, strings.Contains(text, `name="a"`) || strings.Contains(text, `condition="`) || strings.Contains(text, `kind!="NodeClaim"`) ||
					strings.Contains(text, `pool!~`), "%s: %s reads the whole fleet", name, text)
			}
			return nil
		})
	}
}
