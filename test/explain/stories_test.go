package explain_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

// present returns the last write of each object that exists at a moment.
func present(changes []story.Change, at time.Duration) []story.Change {
	objects := map[story.Key]story.Change{}
	for _, change := range changes {
		switch {
		case change.At > at:
		case change.Action == story.Put:
			objects[change.Key] = change
		case change.Action == story.Delete:
			delete(objects, change.Key)
		}
	}
	return slices.Collect(maps.Values(objects))
}

// saved returns a story's objects as they are at a moment, as concatenated JSON.
func saved(changes []story.Change, leftOut []string, at time.Duration) (objects []byte) {
	for _, change := range present(changes, at) {
		if !slices.Contains(leftOut, change.Key.Kind) {
			objects = append(objects, change.Object...)
		}
	}
	return objects
}

// beyondOneReading holds the stories in which a single reading does not name the alert, for reasons that docs/explain.md gives.
func beyondOneReading() map[string]string {
	return map[string]string{
		"karpenter-node-dead-with-one-short-recovery-2026": "the alert outlasts a short recovery",
		"cluster-upgrade-hook-through-disturbances-2026":   "what is uncertain is the passing error, and not the work that it hides",
	}
}

// A single reading agrees with the alerts, or says that it is uncertain.
func TestStories(t *testing.T) {
	t.Parallel()
	stories, err := story.LoadAll("../stories")
	ct.Must(t, err)
	for _, s := range stories {
		t.Run(s.Name, func(t *testing.T) {
			expectOnlyIfListed(t, disagreement(t, s), beyondOneReading()[s.Name] != "")
		})
	}
}

// disagreement describes the first reading of a story that differs from its alerts, if any does.
func disagreement(t *testing.T, s *story.Story) string {
	changes, err := s.Timeline(zero())
	ct.Must(t, err)
	known, err := catalog.Load(s.Config)
	ct.Must(t, err)
	read := func(at time.Duration) explain.Result {
		return explain.ReadFiles([]string{"-"}, bytes.NewReader(saved(changes, s.Forbidden, at)), explain.Options{Catalog: known}).Explain(zero().Add(at), nil)
	}
	for _, want := range s.Expect {
		at := want.Fires[1]
		if !aboutTheFleet(want.Alert) || want.Resolves != nil && want.Resolves[0] <= at {
			continue
		}
		if got := read(at); !tells(got, want.Match) {
			return fmt.Sprintf("at %s, %v is neither due nor uncertain:\n%s", at, want.Match, tree(t, got))
		}
	}
	for at := time.Duration(0); len(s.Expect)+len(s.Tolerate) == 0 && at <= s.Until; at += max(s.Until/20, time.Minute) {
		if got := read(at); got.Due > 0 {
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
	ct.Must(t, r.WriteText(&out, false))
	return out.String()
}
