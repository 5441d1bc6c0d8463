// Package dashboards_test checks the shipped dashboards without Grafana: their
// JSON against the house rules, and their queries against replayed stories.
package dashboards_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/dashboards"
	"kube-condition-exporter/test/replay"
	"kube-condition-exporter/test/story"
)

type board struct {
	ID            json.RawMessage
	Inputs        json.RawMessage `json:"__inputs"`
	UID           string
	Editable      *bool
	GraphTooltip  int
	SchemaVersion int
	Tags          []string
	Links         []link
	Templating    struct{ List []variable }
	Panels        []panel
}

type datasource struct{ Type, UID string }

type link struct {
	URL, Placement        string
	IncludeVars, KeepTime bool
}

type variable struct {
	Type, Name, Label, Query, AllValue string
	Datasource                         datasource
	Multi, IncludeAll                  bool
	Refresh                            int
}

type panel struct {
	ID                       int
	Type, Title, Description string
	Datasource               datasource
	GridPos                  struct{ X, Y, W, H int }
	Targets                  []struct {
		RefID, Expr, Format, LegendFormat string
		Datasource                        datasource
		Instant, Range                    bool
	}
	Transformations []struct {
		ID      string
		Options struct {
			ExcludeByName map[string]bool
			IndexByName   map[string]int
		}
	}
	Options struct {
		SortBy []struct{ DisplayName string }
	}
	FieldConfig struct {
		Defaults struct {
			Unit, NoValue string
			Mappings      []mapping
		}
		Overrides []struct {
			Matcher    struct{ ID, Options string }
			Properties []struct {
				ID    string
				Value json.RawMessage
			}
		}
	}
}

type mapping struct {
	Type    string
	Options json.RawMessage
}

type look struct{ Text, Color string }

func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// shipped returns the dashboards by uid.
func shipped(t *testing.T) map[string]board {
	t.Helper()
	paths, _ := filepath.Glob("../../dashboards/json/*.json")
	boards := map[string]board{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		b := decode[board](t, text)
		boards[b.UID] = b
	}
	return boards
}

// overridden returns one property of a panel's overrides, by the field that it is set on.
func overridden[T any](t *testing.T, p panel, property string) map[string]T {
	t.Helper()
	values := map[string]T{}
	for _, override := range p.FieldConfig.Overrides {
		for _, candidate := range override.Properties {
			if candidate.ID == property {
				values[override.Matcher.Options] = decode[T](t, candidate.Value)
			}
		}
	}
	return values
}

// looks returns the value mappings among a list of mappings.
func looks(t *testing.T, mappings []mapping) map[string]look {
	t.Helper()
	all := map[string]look{}
	for _, m := range mappings {
		if m.Type == "value" {
			maps.Copy(all, decode[map[string]look](t, m.Options))
		}
	}
	return all
}

// captures returns the first group of each match.
func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// row is a table's row, or a series at one moment, by field name.
type row map[string]string

// screen is the rows of every panel and variable, by names such as "fleet/Due now" and "object/$kind".
type screen map[string][]row

func nameOf(uid, title string) string {
	return strings.TrimPrefix(uid, "kube-condition-") + "/" + title
}

// open runs every query of every dashboard at one moment, and merges the results of each panel.
func open(t *testing.T, r *replay.Replay, at time.Duration, variables map[string]string) screen {
	t.Helper()
	queries := dashboards.Queries(variables)
	count := map[string]int{}
	for _, query := range queries {
		count[nameOf(query.Dashboard, query.Panel)]++
	}
	s := screen{}
	for _, query := range queries {
		name, valueField := nameOf(query.Dashboard, query.Panel), "Value"
		if count[name] > 1 {
			valueField += " #" + query.RefID
		}
		vector, err := r.Query(t.Context(), query.Expr, replay.Time(at))
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, query.Expr)
		}
		rows := s[name]
		for _, sample := range vector {
			rows = merge(rows, sample.Metric, valueField, sample.F)
		}
		slices.SortFunc(rows, func(a, b row) int { return labels.Compare(labels.FromMap(a), labels.FromMap(b)) })
		s[name] = rows
	}
	return s
}

// merge adds a sample as Grafana's merge transformation does: into each row of
// an earlier query that no field tells it apart from, or else as a row of its own.
func merge(rows []row, metric labels.Labels, valueField string, value float64) []row {
	incoming := row(metric.Map())
	incoming[valueField] = strconv.FormatFloat(value, 'f', -1, 64)
	merged := false
	for _, existing := range rows {
		_, differs := existing[valueField]
		for field, value := range incoming {
			if other, has := existing[field]; has && other != value {
				differs = true
			}
		}
		if !differs {
			maps.Copy(existing, incoming)
			merged = true
		}
	}
	if merged {
		return rows
	}
	return append(rows, incoming)
}

func load(t *testing.T, name string) *story.Story {
	t.Helper()
	s, err := story.Load("../stories/incidents/" + name + ".yaml")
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
