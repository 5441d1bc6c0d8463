package dashboards_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/cog/plugins"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/dashboards"
)

func TestShippedJSONIsCurrentAndFitsGrafanasSchema(t *testing.T) {
	files, err := dashboards.Files()
	if err != nil {
		t.Fatal(err)
	}
	if paths, _ := filepath.Glob("json/*"); len(paths) != len(files) {
		t.Errorf("json/ holds %v, but there are %d dashboards", paths, len(files))
	}
	plugins.RegisterDefaultPlugins() // or panel options and queries go unchecked
	for name, want := range files {
		shipped, err := os.ReadFile(filepath.Join("json", name))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(shipped), string(want)); diff != "" {
			t.Errorf("%s is stale; run go generate ./dashboards\n%s", name, diff)
		}
		// Valid input gives an empty list of errors, not nil.
		err = new(dashboard.Dashboard).UnmarshalJSONStrict(shipped) //nolint:staticcheck // The classic format is the one shipped.
		if problems, isList := errors.AsType[cog.BuildErrors](err); len(problems) > 0 || err != nil && !isList {
			t.Errorf("%s: %v", name, err)
		}
	}
}
