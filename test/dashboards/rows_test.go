package dashboards_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/replay"
)

// scene is a moment of a story, and what some panels must show then. A wanted
// row names only the fields that matter; "~text" stands for any value that contains text.
type scene struct {
	story      string
	minute     time.Duration
	kind, name string // for the object dashboard
	want       screen
}

func value(v string) []row { return []row{{"Value": v}} }

func scenes() []scene {
	const drained = "index-data-5dn8q-k2m7x"
	stuckDrain := row{
		"kind": "Machine", "name": drained, "namespace": "search", "cluster_name": "index", "pool": "index-data", "activity": "drain",
		"state": "progressing", "severity": "warning", "message": "~disruption budget", "node_name": "~ip-",
		"Value #A": "2710", "Value #B": "-907",
	}
	return []scene{
		{"capi-drain-pdb-rollout", 50, "Machine", drained, screen{
			"fleet/Due": value("1"), "fleet/Exporter": value("0"), "fleet/Failing watches": nil,
			"fleet/Due now": {stuckDrain}, "updates/Drains": {stuckDrain}, "object/Finding": {stuckDrain},
			"fleet/Clusters":           {{"cluster_name": "index", "Value #A": "0"}},
			"updates/Draining":         value("1"),
			"updates/Rollout progress": {{"kind": "MachineDeployment", "name": "index-data"}},
			"karpenter/Findings":       nil,
		}},
		{"capi-drain-pdb-rollout", 20, "Machine", drained, screen{
			"fleet/Due": value("0"), "fleet/Due now": nil,
			"updates/Drains": {{"name": drained, "message": "", "Value #A": "910", "Value #B": "893"}},
		}},
		{"capi-drain-pdb-rollout", 32, "Machine", drained, screen{"fleet/Due now": nil, "updates/Drains": {{"message": "~disruption budget"}}}},
		{"capi-drain-pdb-rollout", 114, "Machine", drained, screen{"fleet/Due now": nil, "updates/Drains": nil, "object/Finding": nil}},
		{"capa-update-rejected", 30, "AWSManagedMachinePool", "jay-hardened", screen{
			"updates/Updates": {{"name": "jay-hardened", "state": "failed", "severity": "critical", "message": "~Custom ami type"}},
			"object/Reasons": {
				{"condition": "EKSNodegroupReady", "status": "False", "reason": "EKSNodegroupReconciliationFailed", "condition_severity": "Error", "Value": "3"},
				{"condition": "Ready"},
			},
		}},
		{"capa-healthy-eks-leftovers", 140, "Cluster", "none", screen{
			"fleet/Due": value("0"), "fleet/Due now": nil, "fleet/Exporter": value("0"), "updates/Updates": nil, "updates/Drains": nil,
		}},
		{"karpenter-nodeclass-two-pools-2026", 30, "EC2NodeClass", "default", screen{
			"karpenter/Due":      value("1"),
			"karpenter/Findings": {{"kind": "EC2NodeClass", "name": "default", "namespace": "", "message": "~did not match any Subnets"}},
		}},
		{"karpenter-never-registers-2026", 45, "NodePool", "general", screen{
			"karpenter/Launch and registration failures": {{"kind": "NodePool", "name": "general", "message": "~Failed to register node"}},
		}},
		{"karpenter-never-initialized-2025", 45, "NodeClaim", "gpu-q4l7v", screen{
			"karpenter/Claims by stage": {{"stage": "initializing", "Value": "1"}, {"stage": "ready"}},
		}},
		{"karpenter-quiet-drift-consolidation-2026", 30, "NodePool", "none", screen{
			"karpenter/Due": value("0"), "karpenter/Launch and registration failures": nil,
		}},
	}
}

func (s scene) variables() map[string]string {
	return map[string]string{"kind": s.kind, "name": s.name}
}

func (want row) matches(got row) bool {
	for field, value := range want {
		if part, partial := strings.CutPrefix(value, "~"); got[field] != value && (!partial || !strings.Contains(got[field], part)) {
			return false
		}
	}
	return true
}

func expect(t *testing.T, got, want screen) {
	t.Helper()
	for name, wanted := range want {
		rows, exists := got[name]
		ok := exists && len(rows) == len(wanted)
		for _, w := range wanted {
			ok = ok && slices.ContainsFunc(rows, w.matches)
		}
		require(t, ok, "%s shows\n%v\nwant\n%v", name, rows, wanted)
	}
}

// same compares two screens, but for the panels whose names start with an exception.
func same(t *testing.T, mode string, want, got screen, exceptions ...string) {
	t.Helper()
	for name := range want {
		excepted := slices.ContainsFunc(exceptions, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if diff := cmp.Diff(want[name], got[name]); diff != "" && !excepted {
			t.Errorf("%s differs %s:\n%s", name, mode, diff)
		}
	}
}

func TestScenes(t *testing.T) {
	t.Parallel()
	for _, c := range scenes() {
		t.Run(fmt.Sprintf("%s at %d", c.story, c.minute), func(t *testing.T) {
			t.Parallel()
			at, variables := minute(c.minute), c.variables()
			cluster := replay.Cluster{Story: load(t, c.story)}
			cluster.Story.Until = at
			look := func(setup replay.Setup, clusters ...replay.Cluster) screen {
				return open(t, play(t, setup, clusters...), at, variables)
			}
			plain := look(replay.Setup{}, cluster)
			expect(t, plain, c.want)

			// A rate is extrapolated, a little differently for each replica.
			const rate, memory = "karpenter/Newly drifted claims", "fleet/Exporter memory"
			same(t, "with two replicas", plain, look(replay.Setup{Replicas: 2}, cluster), rate, memory)
			stale := cluster
			stale.Faults = []replay.Fault{{Kind: replay.CutOff, Replica: 1, From: at / 2, To: 2 * at}}
			same(t, "with one replica of two cut off", plain, look(replay.Setup{Replicas: 2}, stale),
				rate, memory, "fleet/Failing watches", "updates/Usual durations", "object/$")
			same(t, "with --conditions=abnormal", plain, look(replay.Setup{AbnormalOnly: true}, cluster),
				"object/Conditions", "object/$name", "karpenter/Drifted claims")
		})
	}
}

func TestClustersOfTheSameNamesStayApart(t *testing.T) {
	t.Parallel()
	c := scenes()[0]
	s := load(t, c.story)
	r := play(t, replay.Setup{Replicas: 2}, replay.Cluster{Story: s, Label: "east"}, replay.Cluster{Story: s, Label: "west", Delay: 30 * time.Minute})
	variables := c.variables()
	expect(t, open(t, r, minute(c.minute), variables), screen{
		"fleet/$cluster":   {{"cluster": "east"}, {"cluster": "west"}},
		"fleet/Due now":    {{"cluster": "east"}},
		"fleet/Clusters":   {{"cluster": "east"}, {"cluster": "west"}},
		"updates/Draining": value("2"),
		"updates/Drains":   {{"cluster": "east", "Value #B": "-907"}, {"cluster": "west", "Value #B": "893", "message": ""}},
	})
	variables["cluster"] = "east"
	expect(t, open(t, r, minute(c.minute), variables), c.want)
	for _, narrowed := range []string{"cluster_name", "namespace"} {
		expect(t, open(t, r, minute(c.minute), map[string]string{narrowed: "another"}), screen{"fleet/Due": value("0"), "updates/Drains": nil})
	}
}

func TestHealthyLooksDifferentFromBlind(t *testing.T) {
	t.Parallel()
	r := play(t, replay.Setup{}, replay.Cluster{Story: load(t, "capa-healthy-eks-leftovers"), Faults: []replay.Fault{
		{Kind: replay.CutOff, From: 20 * time.Minute, To: 40 * time.Minute},
		{Kind: replay.Crashed, From: 60 * time.Minute, To: 80 * time.Minute},
	}})
	var status map[string]look
	for _, p := range shipped(t)["kube-condition-fleet"].Panels {
		if p.Title == "Exporter" {
			status = looks(t, p.FieldConfig.Defaults.Mappings)
		}
	}
	for _, c := range []struct {
		minute time.Duration
		due    []row
		status string
	}{{10, value("0"), "Watching"}, {30, nil, "Watch failing"}, {70, nil, "Down"}, {90, value("0"), "Watching"}} {
		got := open(t, r, minute(c.minute), nil)
		expect(t, got, screen{"fleet/Due": c.due, "fleet/Exporter": {{}}})
		for _, shown := range got["fleet/Exporter"] {
			require(t, status[shown["Value"]].Text == c.status, "minute %d: the exporter is %v, want %s", c.minute, status[shown["Value"]], c.status)
		}
	}
	expect(t, open(t, r, -time.Hour, nil), screen{"fleet/Due": nil, "fleet/Exporter": nil})
}

// Whoever is paged must find that alert's object under Due now, with the same severity.
func TestDueNowAgreesWithTheAlerts(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../stories/incidents/*.yaml")
	require(t, len(paths) > 0, "there are no stories")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".yaml")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := load(t, name)
			r := play(t, replay.Setup{AbnormalOnly: true}, replay.Cluster{Story: s})
			alerts, err := r.Alerts(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if len(alerts) == 0 {
				expect(t, open(t, r, s.Until/2, nil), screen{"fleet/Due now": nil, "fleet/Due": value("0")})
			}
			for _, alert := range alerts {
				want := row{}
				for _, label := range []string{"kind", "namespace", "name", "cluster_name", "pool", "activity", "severity"} {
					want[label] = alert.Labels.Get(label)
				}
				rows := open(t, r, alert.Fired, nil)["fleet/Due now"]
				require(t, slices.ContainsFunc(rows, want.matches), "at %v, %v is not among %v", alert.Fired, want, rows)
			}
		})
	}
}
