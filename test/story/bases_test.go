package story_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"kube-condition-exporter/test/story"
)

// lastStatus returns the status of the last object that the steps write.
func lastStatus(t *testing.T, year int, steps string) map[string]any {
	t.Helper()
	changes, err := expand(fmt.Sprintf("story: s\ncrds: %d\nuntil: 10m\nexpect: []\nsteps:%s", year, steps))
	if err != nil {
		t.Fatal(err)
	}
	var object struct{ Status map[string]any }
	if err := yaml.Unmarshal(changes[len(changes)-1].Object, &object); err != nil {
		t.Fatal(err)
	}
	return object.Status
}

func sameYAML(t *testing.T, want string, got map[string]any) {
	t.Helper()
	var wanted map[string]any
	if err := yaml.Unmarshal([]byte(want), &wanted); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Error(diff)
	}
}

func TestShortConditions(t *testing.T) {
	sameYAML(t, `
conditions:
- {type: Kept, status: "True", lastTransitionTime: "2025-12-29T00:00:00Z"}
- {type: Same, status: "False", reason: ErrorAgain, lastTransitionTime: "2025-12-29T00:00:00Z"}
- {type: Turned, status: Unknown, observedGeneration: 2, message: why, lastTransitionTime: "2026-01-01T00:05:00Z"}
- {type: Dated, status: "False", severity: Info, reason: Draining @ Machine/a, lastTransitionTime: "2026-01-01T00:03:00Z"}
`, lastStatus(t, 2026, `
- at: 0m
  apply:
  - {use: object, apiVersion: v1, kind: A, name: a, short: a, with: {status.conditions: [Kept=True, Same=False Error Old, Turned=True]}}
- at: 5m
  patch:
  - A a:
      status.conditions:
      - Same=False ErrorAgain
      - Turned=Unknown gen=2: why
      - Dated=False Info Draining @ Machine/a @3m
`))
}

func TestEachYearKeepsItsStatusInItsOwnPlace(t *testing.T) {
	for year, want := range map[int]string{
		2024: "{observedGeneration: 2, older: 1}",
		2025: "{observedGeneration: 2, older: 1, v1beta2: {newer: 1}, late: true}",
		2026: "{observedGeneration: 2, deprecated: {v1beta1: {older: 1}}, newer: 1, late: true}",
	} {
		sameYAML(t, want, lastStatus(t, year, `
- at: 0m
  apply: [{apiVersion: v1, kind: A, metadata: {name: a, namespace: b}}]
  patch: [{A b/a: {generation: 2, v1beta1.older: 1, v1beta2: {newer: 1}, in 2025 2026: {status.late: true}}}]
`))
	}
}

func TestParametersReachEveryObjectOfABase(t *testing.T) {
	changes, err := expand(head + "steps: [{at: 0m, apply: [{use: cluster-with-two-workers, cluster: test, namespace: lab}]}]")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, change := range changes {
		var object struct{ Spec struct{ Replicas int } }
		if err := json.Unmarshal(change.Object, &object); err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(change.Key, " ", object.Spec.Replicas))
	}
	want := []string{
		"Cluster lab/test 0", "MachineDeployment lab/test-workers 2", "MachineSet lab/test-workers-7xk2p 2",
		"Machine lab/test-workers-7xk2p-4hq9d 0", "Machine lab/test-workers-7xk2p-b8wzn 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// A base that names a parameter that it lacks would leave the placeholder in the object.
func TestNoStoryKeepsAPlaceholder(t *testing.T) {
	stories, err := story.LoadAll("../stories/own")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range stories {
		changes, err := s.Timeline(zero)
		if err != nil {
			t.Error(err)
		}
		for _, change := range changes {
			if strings.Contains(string(change.Object), "${") {
				t.Errorf("%s at %v: %s", s.Name, change.At, change.Object)
			}
		}
	}
}
