package explain_test

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

// saved returns a story's objects as they are at a moment, as concatenated JSON.
func saved(changes []story.Change, leftOut []string, at time.Duration) []byte {
	objects := map[story.Key][]byte{}
	for _, change := range changes {
		switch {
		case change.At > at, slices.Contains(leftOut, change.Key.Kind):
		case change.Action == story.Put:
			objects[change.Key] = change.Object
		case change.Action == story.Delete:
			delete(objects, change.Key)
		}
	}
	return bytes.Join(slices.Collect(maps.Values(objects)), nil)
}

// beyondOneLook holds the stories that a single look gets wrong, for reasons that docs/explain.md gives.
func beyondOneLook() map[string]string {
	return map[string]string{
		"nodegroup-refused-with-gaps-2025": "an error that comes and goes looks new",
		"karpenter-class-missing-2024":     "a kind with no object in the files counts as not watched",
	}
}

// A single look agrees with the alerts, or admits that it needs history.
func TestStories(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("../stories/*/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no stories: %v", err)
	}
	for _, path := range paths {
		s, err := story.Load(path)
		ct.Must(t, err)
		t.Run(s.Name, func(t *testing.T) {
			wrong := disagreement(t, s)
			if why, listed := beyondOneLook()[s.Name]; listed && wrong == "" {
				t.Errorf("it is listed as beyond one look (%s), but one look gets it right", why)
			} else if !listed && wrong != "" {
				t.Error(wrong)
			}
		})
	}
}

// disagreement describes the first look at a story that differs from its alerts, if any does.
func disagreement(t *testing.T, s *story.Story) string {
	zero := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	changes, err := s.Timeline(zero)
	ct.Must(t, err)
	known, err := catalog.Load(s.Config)
	ct.Must(t, err)
	look := func(at time.Duration) explain.Result {
		return explain.ReadFiles([]string{"-"}, bytes.NewReader(saved(changes, s.Forbidden, at)), explain.Options{Catalog: known}).Explain(zero.Add(at), nil)
	}
	for _, want := range s.Expect {
		at := want.Fires[1]
		if !aboutTheFleet(want.Alert) || want.Resolves != nil && want.Resolves[0] <= at {
			continue
		}
		if got := look(at); !tells(got, want.Match) {
			return fmt.Sprintf("at %s, %v is neither due nor in doubt:\n%s", at, want.Match, tree(t, got))
		}
	}
	for at := time.Duration(0); len(s.Expect)+len(s.Tolerate) == 0 && at <= s.Until; at += max(s.Until/20, time.Minute) {
		if got := look(at); got.Due > 0 {
			return fmt.Sprintf("at %s, something is due in a healthy fleet:\n%s", at, tree(t, got))
		}
	}
	return ""
}

func aboutTheFleet(alert string) bool {
	return alert != "ConditionExporterDown" && alert != "ConditionExporterWatchFailing"
}

func tells(r explain.Result, want story.Match) bool {
	is := func(alert string, o explain.Object) bool {
		kind, name := want.Labels["kind"], want.Labels["name"]
		return alert == want.Alert && (kind == "" || kind == o.Kind) && (name == "" || name == o.Name)
	}
	return slices.ContainsFunc(r.Findings, func(f explain.Finding) bool { return f.Due && is(f.Alert, f.Object) }) ||
		slices.ContainsFunc(r.Doubts, func(d explain.Doubt) bool { return is(d.Alert, d.Object) })
}

func tree(t *testing.T, r explain.Result) string {
	var out bytes.Buffer
	ct.Must(t, r.WriteTree(&out))
	return out.String()
}
