package story_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/story"
)

const head = "story: s\ncrds: 2026\nuntil: 10m\nexpect: []\n"

var zero = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func expand(text string) ([]story.Change, error) {
	s, err := story.Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return s.Timeline(zero)
}

func TestTimeline(t *testing.T) {
	changes, err := expand(head + `
steps:
- at: 0m
  apply:
  - {apiVersion: v1, kind: A, metadata: &a {name: a}, born: "@-1h", conditions: [{type: X, reason: Old}, {type: Y}]}
- at: 1m
  every: 2m
  through: 3m
  patch: [{<<: *a, kind: A, with: {born: null, conditions: [{type: X, at: "@now", try: "no. ${minute}"}, {type: Y, remove: true}]}}]
- {at: 2m, connected: false, restart: true}
- {at: 2m, connected: false, running: false}
- {at: 4m, every: 1m, through: 5m, running: true}
- at: 3m
  delete: [{kind: A, name: a}]
  connected: true
  apply: [{apiVersion: v1, kind: A, metadata: *a, alias: "@latest"}]
`)
	if err != nil {
		t.Fatal(err)
	}
	object := func(fields string) []byte {
		return fmt.Appendf(nil, `{%s,"kind":"A","metadata":{"name":"a"}}`, fields)
	}
	key := story.Key{Kind: "A", Name: "a"}
	last := object(`"apiVersion":"v1","conditions":[{"at":"2026-01-01T00:03:00Z","try":"no. 3","type":"X"}]`)
	want := []story.Change{
		{Key: key, Object: object(`"apiVersion":"v1","born":"2025-12-31T23:00:00Z","conditions":[{"reason":"Old","type":"X"},{"type":"Y"}]`)},
		{At: time.Minute, Key: key, Object: object(`"apiVersion":"v1","conditions":[{"at":"2026-01-01T00:01:00Z","try":"no. 1","type":"X"}]`)},
		{At: 2 * time.Minute, Action: story.Disconnect},
		{At: 2 * time.Minute, Action: story.Restart},
		{At: 2 * time.Minute, Action: story.Stop},
		{At: 3 * time.Minute, Key: key, Object: last},
		{At: 3 * time.Minute, Action: story.Delete, Key: key, Object: last},
		{At: 3 * time.Minute, Action: story.Reconnect},
		{At: 3 * time.Minute, Key: key, Object: object(`"alias":"@latest","apiVersion":"v1"`)},
		{At: 4 * time.Minute, Action: story.Start},
	}
	if diff := cmp.Diff(want, changes); diff != "" {
		t.Error(diff)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{head + "step: []", "field step not found"},
		{head + "steps: [{at: 1m, restarts: true}]", "field restarts not found"},
		{head + "steps: [{restart: true}]", "at is missing"},
		{head + "steps: [{at: 11m}]", "outside 0m to until"},
		{head + "steps: [{at: 1m, through: 5m}]", "a repeat needs every"},
		{head + "steps: [{at: 1m, patch: [{kind: A, name: a}]}]", "patch of A a, which does not exist"},
		{head + "steps: [{at: 1m, delete: [{kind: A, name: a}]}]", "delete of A a, which does not exist"},
		{head + "steps: [{at: 1m, apply: [{kind: A}]}]", "are required"},
		{head + "steps: [{at: 1m, apply: [{apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: a}}]}]", "storage version is v1,"},
		{head + "steps: [{at: 1m, patch: [{kind: A, name: a, whit: {}}]}]", "field whit not found"},
		{head + "steps: [{at: 1m, apply: [{use: clutser}]}]", `no base "clutser"`},
		{head + "steps: [{at: 1m, apply: [{use: machine, replicas: 1}]}]", `no parameter "replicas"`},
		{head + "steps: [{at: 1m, apply: [{use: claim-without-node}]}]", `"id" is required`},
		{head + "steps: [{at: 1m, apply: [{use: cluster-with-one-worker, with: {}}]}]", "a base of one object"},
		{head + "steps: [{at: 1m, apply: [{use: cluster}, {use: cluster, namespace: b}], delete: [Cluster prod]}]", "in several namespaces"},
		{head + "steps: [{at: 1m, apply: [{use: cluster, with: {status.conditions: [Ready=false]}}]}]", "Ready=false is not a condition"},
		{"story: s\ncrds: 2020", "no kinds are known for 2020"},
		{"story: s\ncrds: 2026", "expect is missing"},
		{"story: s\ncrds: 2026\nexpect: [{alert: A}]", "fires needs"},
	} {
		if _, err := expand(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngave %v, want %q", c.text, err, c.want)
		}
	}
}

func TestConfigIsAMappingOrText(t *testing.T) {
	for _, config := range []string{"config:\n  messages: false\n", "config: |\n  messages: false\n"} {
		s, err := story.Parse([]byte(head + config))
		if err != nil {
			t.Fatal(err)
		}
		if got := string(s.Config); got != "messages: false\n" {
			t.Errorf("%s gave %q", config, got)
		}
	}
}

func TestAWS(t *testing.T) {
	s, err := story.Parse([]byte(head + `
aws:
  nodegroups:
  - cluster: c
    name: n
    version: '1.33'
    updates: [{type: VersionUpdate, sets: {version: '1.34'}, from: 1m, to: 5m, error: {code: E, message: m}}]
    states: [{status: DEGRADED, from: 7m}]
  expect: []
`))
	if err != nil {
		t.Fatal(err)
	}
	want := &story.AWS{Expect: []story.Expectation{}, Nodegroups: []story.AWSResource{{
		Cluster: "c", Name: "n", AWSVersions: story.AWSVersions{Version: "1.33"},
		Updates: []story.AWSUpdate{{
			Type: "VersionUpdate", Sets: story.AWSVersions{Version: "1.34"},
			Span: story.Span{From: time.Minute, To: new(5 * time.Minute)}, Error: &story.AWSError{Code: "E", Message: "m"},
		}},
		States: []story.AWSState{{Status: "DEGRADED", Span: story.Span{From: 7 * time.Minute}}},
	}}}
	if diff := cmp.Diff(want, s.AWS); diff != "" {
		t.Error(diff)
	}
}

func TestKindsIncludeWhatTheStoryApplies(t *testing.T) {
	s, err := story.Parse([]byte(head + `
steps:
- at: 0m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: a}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a}}
  - {apiVersion: eks.amazonaws.com/v1, kind: NodeClass, metadata: {name: a}}
`))
	if err != nil {
		t.Fatal(err)
	}
	want := append(story.Kinds(2026), story.Kind{Group: "eks.amazonaws.com", Version: "v1", Kind: "NodeClass", Plural: "nodeclasses", HasConditions: true})
	if diff := cmp.Diff(want, s.Kinds()); diff != "" {
		t.Error(diff)
	}
}
