package dashboards_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/promql/parser"

	"kube-condition-exporter/dashboards"
	"kube-condition-exporter/test/replay"
)

// survey runs every query in every scene. It returns the fields that each panel ever has, and the metrics that exist.
func survey(t *testing.T) (fields map[string]row, metrics map[string]bool) {
	t.Helper()
	fields, metrics = map[string]row{}, map[string]bool{}
	for _, c := range scenes() {
		at := minute(c.minute)
		cutOff := replay.Fault{Kind: replay.CutOff, Replica: 1, From: at / 2, To: 2 * at}
		cluster := replay.Cluster{Story: load(t, c.story), Label: "east", Faults: []replay.Fault{cutOff}}
		cluster.Story.Until = at
		r := play(t, replay.Setup{Replicas: 2}, cluster)
		for name, samples := range (view{r, at, c.variables()}).query(t) {
			for _, s := range samples {
				if fields[name] == nil {
					fields[name] = row{}
				}
				maps.Copy(fields[name], s.Labels)
				fields[name]["Value"], fields[name]["Value #"+s.RefID] = s.Value, s.Value
			}
		}
		names, err := r.Query(t.Context(), `group by (__name__) ({job!=""})`, replay.Time(at))
		if err != nil {
			t.Fatal(err)
		}
		for _, sample := range names {
			metrics[sample.Metric.Get("__name__")] = true
		}
		for _, query := range dashboards.Queries(c.variables()) {
			if query.Range {
				_, err := r.QueryRange(t.Context(), query.Expr, replay.Time(0), replay.Time(at), time.Minute)
				require(t, err == nil, "%s over the whole of %s: %v", query.Panel, c.story, err)
			}
		}
	}
	return fields, metrics
}

// Everything that a dashboard names must turn up in some scene.
func TestEveryNameExists(t *testing.T) {
	t.Parallel()
	fields, metrics := survey(t)
	for _, query := range dashboards.Queries(nil) {
		name := nameOf(query.Dashboard, query.Panel)
		require(t, len(fields[name]) > 0, "%s is empty in every scene", name)
		expr, err := parser.NewParser(parser.Options{}).ParseExpr(query.Expr)
		if err != nil {
			t.Fatal(err)
		}
		for _, matchers := range parser.ExtractSelectors(expr) {
			for _, m := range matchers {
				require(t, m.Name != "__name__" || slices.ContainsFunc(slices.Collect(maps.Keys(metrics)), m.Matches), "%s: there is no metric %s", name, m.Value)
			}
		}
	}
	eachPanel(t, func(t *testing.T, b board, p panel) {
		for _, field := range p.namedFields(t) {
			seenIn := nameOf(b.UID, p.Title)
			// Only some kinds have these labels, and all tables of findings are built alike.
			kept := captures(`(\w+)`, strings.Join(captures(`^max by \((.*?)\)`, p.Targets[0].Expr), ""))
			if slices.Contains([]string{"cluster_name", "namespace"}, field) && slices.Contains(kept, field) {
				seenIn = "fleet/Due now"
			}
			require(t, fields[seenIn][field] != "", "no scene gives it the field %q", field)
		}
	})
}

// namedFields lists the fields that a panel's legends, overrides and transformations name.
func (p panel) namedFields(t *testing.T) []string {
	t.Helper()
	var names []string
	for _, target := range p.Targets {
		names = append(names, captures(`{{(\w+)}}`, target.LegendFormat)...)
	}
	for _, transformation := range p.Transformations {
		names = slices.AppendSeq(names, maps.Keys(transformation.Options.IndexByName))
	}
	return slices.AppendSeq(names, maps.Keys(overridden[string](t, p, "displayName")))
}
