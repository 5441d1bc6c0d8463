package dashboards_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"kube-condition-exporter/test/replay"
)

// bundle installs the pinned @grafana/data, and makes one script of it and grafana/display.js.
var bundle = sync.OnceValue(func() error {
	for _, arguments := range [][]string{{"ci", "--prefer-offline"}, {"run", "bundle"}} {
		npm := exec.Command("npm", arguments...)
		npm.Dir = "grafana"
		if output, err := npm.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", npm, err, output)
		}
	}
	return nil
})

func needGrafana(t *testing.T) {
	t.Helper()
	if os.Getenv("GRAFANA_TEST") != "1" {
		t.Skip("GRAFANA_TEST=1 runs this, with Node and npm")
	}
	t.Parallel()
	if err := bundle(); err != nil {
		t.Fatal(err)
	}
}

// row is the text of a row's cells by their columns' titles, with "<title> color" and
// "<title> link". A tile has a Value, and a graph a row with Series and Value for each line.
type row map[string]string

// screen is the rows of some panels, by names such as "fleet/Due now".
type screen map[string][]row

// display returns what @grafana/data makes of the shipped panels that are named.
func (v view) display(t *testing.T, names ...string) screen {
	t.Helper()
	type request struct {
		Panel     json.RawMessage   `json:"panel"`
		Samples   []sample          `json:"samples"`
		Variables map[string]string `json:"variables"`
		Time      int64             `json:"time"`
	}
	requests, results := map[string]request{}, v.query(t, names...)
	for uid, b := range shipped(t) {
		variables := map[string]string{}
		for _, variable := range b.Templating.List {
			if variable.Type == "textbox" {
				variables[variable.Name] = variable.Query
			}
		}
		for i, text := range decode[struct{ Panels []json.RawMessage }](t, b.text).Panels {
			name := nameOf(uid, b.Panels[i].Title)
			if samples, wanted := results[name]; wanted {
				requests[name] = request{text, append([]sample{}, samples...), variables, replay.Time(v.at).UnixMilli()}
			}
		}
	}
	input, err := json.Marshal(requests)
	if err != nil {
		t.Fatal(err)
	}
	node := exec.CommandContext(t.Context(), "node", "grafana/node_modules/display.cjs")
	node.Stdin, node.Stderr = bytes.NewReader(input), t.Output()
	output, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	return decode[screen](t, output)
}

// matches compares only the cells that are wanted. "~text" stands for any that contains text.
func (want row) matches(got row) bool {
	for field, value := range want {
		if part, partial := strings.CutPrefix(value, "~"); got[field] != value && (!partial || !strings.Contains(got[field], part)) {
			return false
		}
	}
	return true
}

// shows requires that some panels show exactly these rows, in this order.
func (v view) shows(t *testing.T, want screen) {
	t.Helper()
	got := v.display(t, slices.Collect(maps.Keys(want))...)
	for name, rows := range want {
		require(t, slices.EqualFunc(rows, got[name], row.matches), "at %v, %s shows\n%q\nwant\n%q", v.at, name, got[name], rows)
	}
}
