package dashboards_test

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/promql"

	"kube-condition-exporter/dashboards"
	"kube-condition-exporter/test/replay"
	"kube-condition-exporter/test/story"
)

// sample is one series of a query's result.
type sample struct {
	RefID  string            `json:"refId"`
	Labels map[string]string `json:"labels"`
	Value  string            `json:"value"`
}

// results is the samples of every panel and variable, by names such as "fleet/Due now" and "object/$kind".
type results map[string][]sample

func nameOf(uid, title string) string {
	return strings.TrimPrefix(uid, "kube-condition-") + "/" + title
}

type database interface {
	Query(ctx context.Context, expr string, at time.Time) (promql.Vector, error)
}

// view is a database as the dashboards see it at one moment. Variables that are not given stand at All.
type view struct {
	database  database
	at        time.Duration
	variables map[string]string
}

// query runs the queries of the panels named, or with no name of all.
func (v view) query(t *testing.T, names ...string) results {
	t.Helper()
	all := results{}
	for _, query := range dashboards.Queries(v.variables) {
		name := nameOf(query.Dashboard, query.Panel)
		if len(names) > 0 && !slices.Contains(names, name) {
			continue
		}
		vector, err := v.database.Query(t.Context(), query.Expr, replay.Time(v.at))
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, query.Expr)
		}
		slices.SortFunc(vector, func(a, b promql.Sample) int { return labels.Compare(a.Metric, b.Metric) })
		samples := all[name]
		for _, s := range vector {
			samples = append(samples, sample{query.RefID, s.Metric.Map(), strconv.FormatFloat(s.F, 'f', -1, 64)})
		}
		all[name] = samples
	}
	for _, name := range names {
		if _, exists := all[name]; !exists {
			t.Fatalf("there is no panel %s", name)
		}
	}
	return all
}

// load reads a story from whichever folder has it.
func load(t *testing.T, name string) *story.Story {
	t.Helper()
	paths, _ := filepath.Glob("../stories/*/" + name + ".yaml")
	if len(paths) != 1 {
		t.Fatalf("%d stories are called %s", len(paths), name)
	}
	s, err := story.Load(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t *testing.T, setup replay.Setup, clusters ...replay.Cluster) *replay.Replay {
	t.Helper()
	r, err := replay.Play(setup, clusters...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close() })
	return r
}

// minute is just after the first replica's scrape of that minute.
func minute(n time.Duration) time.Duration {
	return n*time.Minute + 10*time.Second
}

// viewOf plays a story with one replica, up to a minute.
func viewOf(t *testing.T, name string, n time.Duration) view {
	t.Helper()
	s := load(t, name)
	s.Until = minute(n)
	return view{database: play(t, replay.Setup{}, replay.Cluster{Story: s}), at: s.Until}
}

func (v view) with(variables map[string]string) view {
	v.variables = variables
	return v
}

func (v view) atMinute(n time.Duration) view {
	v.at = minute(n)
	return v
}
