// Package dashboards_test checks the shipped dashboards without Grafana: their
// JSON against the house rules, their queries against replayed stories, and
// what their panels show through Grafana's library @grafana/data.
package dashboards_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"testing"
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
	text          []byte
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
	TimeFrom                 string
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
			Color         color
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

type color struct{ Mode, FixedColor string }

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
		b.text = text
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

// shippedPanel returns a panel by a name such as "fleet/Due now".
func shippedPanel(t *testing.T, name string) panel {
	t.Helper()
	for uid, b := range shipped(t) {
		for _, p := range b.Panels {
			if nameOf(uid, p.Title) == name {
				return p
			}
		}
	}
	t.Fatalf("there is no panel %s", name)
	return panel{}
}
