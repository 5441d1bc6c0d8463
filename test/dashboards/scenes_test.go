package dashboards_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/replay"
)

// scene is a moment of a story, and what some panels must show then.
type scene struct {
	story      string
	minute     time.Duration
	kind, name string // for the object dashboard
	want       screen
}

func tile(text, color string) []row { return []row{{"Value": text, "Value color": color}} }

func nothingDue() []row { return tile("Nothing due", "green") }

const drained = "index-data-5dn8q-k2m7x"

func scenes() []scene {
	stuckDrain := row{
		"Cluster": "index", "Finding": "NodeDrainStuck", "Finding link": "http://127.0.0.1:9847/runbooks/NodeDrainStuck",
		"Status": "warning", "Status color": "orange", "Age": "45.2 mins", "Message": "~disruption budget",
	}
	return []scene{
		{"capi-drain-pdb-rollout", 50, "Machine", drained, screen{
			"fleet/Due": tile("1", "red"), "fleet/Exporter": tile("Watching", "green"), "fleet/Failing watches": nil, "fleet/Past findings": nil,
			"fleet/Due now": {stuckDrain}, "object/Finding": {stuckDrain}, "object/Due": tile("1", "red"),
			"updates/Drains": {{
				"Object": "Machine search/" + drained, "Node": "~ip-", "Due in": "due",
				"Object link": "~&var-cluster=&var-cluster_name=index&var-namespace=search&var-kind=Machine&var-name=" + drained,
			}},
			"fleet/Clusters":           {{"Cluster": "index", "critical": "0", "warning": "1", "warning color": "orange", "failed": "0"}},
			"updates/Draining":         tile("1", "text"),
			"updates/Rollout progress": {{"Object": "MachineDeployment search/index-data"}},
			"karpenter/Findings":       nil,
			"updates/Fleet upgrade": {{
				"Cluster": "index", "Object": "MachineDeployment search/index-data", "Wanted": "v1.32.3", "Oldest running": "v1.31.6",
				"Version": "not reached", "Up to date": "33%", "critical": "0", "warning": "1",
			}},
			"karpenter/Due": tile("Nothing matches", "purple"),
		}},
		{"capi-drain-pdb-rollout", 20, "Machine", drained, screen{
			"fleet/Due": nothingDue(), "fleet/Due now": nil,
			"updates/Drains": {{
				"Finding": "drain", "Finding link": "~/NodeDrainStuck", "Status": "under way", "Status color": "blue",
				"Age": "15.2 mins", "Due in": "14.9 mins", "Message": "",
			}},
		}},
		{"capi-drain-pdb-rollout", 32, "Machine", drained, screen{"fleet/Due now": nil, "updates/Drains": {{"Message": "~disruption budget"}}}},
		{"capi-drain-pdb-rollout", 114, "Machine", drained, screen{
			"fleet/Due now": nil, "updates/Drains": nil, "object/Finding": nil,
			"updates/Fleet upgrade":       {{"Oldest running": "v1.32.3", "Version": "reached", "Version color": "green", "Up to date": "100%", "warning": "0"}},
			"updates/Outcomes of updates": {{"Series": "abandoned", "Value": "0"}, {"Series": "failed", "Value": "0"}, {"Series": "succeeded", "Value": "1"}},
			"fleet/Past findings": {{
				"Object": "Machine search/" + drained, "Alert": "NodeDrainStuck", "Message": "~disruption budget",
				"Began": "Jun 10 09:05", "Last due": "Jun 10 10:19", "Due for": "45.0 mins",
			}},
		}},
		{"capa-update-rejected", 30, "AWSManagedMachinePool", "jay-hardened", screen{
			"updates/Updates": {{
				"Object": "~/jay-hardened", "Finding": "NodegroupUpdateFailed", "Status": "critical", "Status color": "red", "Message": "~Custom ami type",
			}},
			"updates/Fleet upgrade": {{"Object": "MachinePool fleet/jay-hardened", "critical": "1"}, {"Object": "~/jay-cp", "critical": "0"}},
			"object/Reasons": {
				{"Series": "EKSNodegroupReady=False EKSNodegroupReconciliationFailed Error", "Value": "failed", "Value color": "red"},
				{"Series": "~Ready=False"},
			},
		}},
		{"capa-normal-nodegroup-update", 55, "MachinePool", "plover-general", screen{
			"updates/Fleet upgrade": {
				{"Object": "AWSManagedControlPlane fleet/plover-cp", "Wanted": "v1.34", "Oldest running": "1.34", "Version": "reached"},
				{"Object": "MachinePool fleet/plover-general", "Wanted": "v1.34.0", "Oldest running": "~v1.34.7-eks-", "Version": "reached"},
			},
			"updates/Outcomes of updates": {{"Series": "abandoned"}, {"Series": "failed"}, {"Series": "succeeded", "Value": "1"}},
		}},
		{"capi-drain-failed-scale-down", 8, "Machine", "none", screen{
			"updates/Drains": {{"Finding": "drain", "Finding link": "~/NodeDrainFailed", "Status": "failing", "Status color": "yellow"}},
		}},
		{"kcp-healthy-slow-upgrade-2025", 12, "KubeadmControlPlane", "prod-cp", screen{
			"updates/Updates": {{"Finding": "control plane update", "Status": "under way", "Status color": "blue"}},
			"object/Due":      nothingDue(),
		}},
		{"capa-healthy-eks-leftovers", 140, "Cluster", "none", screen{
			"fleet/Due": nothingDue(), "fleet/Due now": nil, "fleet/Past findings": nil, "updates/Updates": nil, "updates/Drains": nil,
			"updates/Updates and drains": {{"Series": "none", "Value": "0"}},
			"object/Due":                 tile("Nothing matches", "purple"),
		}},
		{"karpenter-nodeclass-two-pools-2026", 30, "EC2NodeClass", "default", screen{
			"karpenter/Due":      tile("1", "red"),
			"karpenter/Findings": {{"Object": "EC2NodeClass default", "Status": "critical", "Message": "~did not match any Subnets"}},
		}},
		{"karpenter-never-registers-2026", 45, "NodePool", "general", screen{
			"karpenter/Launch and registration failures": {{"Object": "NodePool general", "Message": "~Failed to register node"}},
			"karpenter/Outcomes of launches":             {{"Series": "abandoned"}, {"Series": "failed", "Value": "6", "Value color": "red"}, {"Series": "succeeded", "Value": "0"}},
			"updates/Outcomes": {
				{"Activity": "provision", "Kind": "NodeClaim", "Failed share": "100%", "failed": "6"},
				{"Activity": "delete", "Failed share": "0%", "succeeded": "6"},
			},
		}},
		{"karpenter-never-initialized-2025", 45, "NodeClaim", "gpu-q4l7v", screen{
			"karpenter/Claims by stage":      {{"Series": "initializing", "Value": "1"}, {"Series": "ready", "Value color": "green"}},
			"karpenter/Drifted claims":       {{"Series": "none", "Value": "0"}},
			"karpenter/Newly drifted claims": {{"Value": "0"}},
		}},
		{"karpenter-drain-stuck-2024", 30, "NodePool", "none", screen{
			"karpenter/Claims by stage": {{"Series": "draining", "Value color": "yellow"}},
		}},
		{"karpenter-quiet-drift-consolidation-2026", 30, "NodePool", "none", screen{
			"karpenter/Due": nothingDue(), "karpenter/Launch and registration failures": nil,
			"karpenter/Drifted claims": {{"Series": "AMIDrift", "Value": "4"}}, "karpenter/Newly drifted claims": {{"Value": "4"}},
		}},
	}
}

func (s scene) variables() map[string]string {
	return map[string]string{"kind": s.kind, "name": s.name}
}

func eachScene(t *testing.T, check func(*testing.T, scene)) {
	t.Helper()
	for _, c := range scenes() {
		t.Run(fmt.Sprintf("%s at %d", c.story, c.minute), func(t *testing.T) {
			t.Parallel()
			check(t, c)
		})
	}
}

func TestScenesAsGrafanaShowsThem(t *testing.T) {
	needGrafana(t)
	eachScene(t, func(t *testing.T, c scene) {
		v := viewOf(t, c.story, c.minute).with(c.variables())
		v.shows(t, c.want)
		// Queries that do not merge leave half-empty rows.
		results := v.query(t)
		for name, rows := range v.display(t) {
			longest := map[string]int{}
			for _, s := range results[name] {
				longest[s.RefID]++
			}
			require(t, len(longest) < 2 || slices.Contains(slices.Collect(maps.Values(longest)), len(rows)),
				"%s has %d rows from queries with %v", name, len(rows), longest)
		}
	})
}

// same compares results, but for the panels whose names start with an exception.
func same(t *testing.T, mode string, want, got results, exceptions ...string) {
	t.Helper()
	for name := range want {
		excepted := slices.ContainsFunc(exceptions, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if diff := cmp.Diff(want[name], got[name]); diff != "" && !excepted {
			t.Errorf("%s differs %s:\n%s", name, mode, diff)
		}
	}
}

func TestResultsAreTheSameHoweverItIsDeployed(t *testing.T) {
	t.Parallel()
	eachScene(t, func(t *testing.T, c scene) {
		at := minute(c.minute)
		cluster := replay.Cluster{Story: load(t, c.story)}
		cluster.Story.Until = at
		query := func(setup replay.Setup, cluster replay.Cluster) results {
			return view{play(t, setup, cluster), at, c.variables()}.query(t)
		}
		plain := query(replay.Setup{}, cluster)

		// These tell replicas apart, or give the time of a scrape.
		const memory, past = "fleet/Exporter memory", "fleet/Past findings"
		twice := query(replay.Setup{Replicas: 2}, cluster)
		same(t, "with two replicas", plain, twice, memory, past)
		require(t, len(twice[past]) == len(plain[past]), "with two replicas %s is %v, and with one %v", past, twice[past], plain[past])
		stale := cluster
		stale.Faults = []replay.Fault{{Kind: replay.CutOff, Replica: 1, From: at / 2, To: 2 * at}}
		same(t, "with one replica of two cut off", plain, query(replay.Setup{Replicas: 2}, stale),
			memory, "fleet/Failing watches", "updates/Usual durations", "object/$")
		abnormal := query(replay.Setup{AbnormalOnly: true}, cluster)
		const drifted = "karpenter/Drifted claims"
		same(t, "with --conditions=abnormal", plain, abnormal, "object/Conditions", "object/Due", "object/$name", drifted)
		require(t, abnormal[drifted] == nil, "with --conditions=abnormal drift is not exported, but %s is %v", drifted, abnormal[drifted])
	})
}

// Whoever is paged must find that alert's object under Due now, with the same name and severity.
func TestDueNowAgreesWithTheAlerts(t *testing.T) {
	t.Parallel()
	const dueNow = "fleet/Due now"
	mappings := overridden[[]mapping](t, shippedPanel(t, dueNow), "mappings")
	alertNames, statuses := looks(t, mappings["finding"]), looks(t, mappings["status"])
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
				got := view{database: r, at: s.Until / 2}.query(t, dueNow)[dueNow]
				require(t, got == nil, "nothing fires, but these are due: %v", got)
			}
			for _, alert := range alerts {
				want := row{}
				for _, label := range []string{"alertname", "severity", "group", "kind", "namespace", "name", "cluster_name"} {
					want[label] = alert.Labels.Get(label)
				}
				var rows []row
				for _, s := range (view{database: r, at: alert.Fired}).query(t, dueNow)[dueNow] {
					s.Labels["alertname"], s.Labels["severity"] = alertNames[s.Labels["finding"]].Text, statuses[s.Labels["status"]].Text
					rows = append(rows, s.Labels)
				}
				require(t, slices.ContainsFunc(rows, want.matches), "at %v, %v is not among %v", alert.Fired, want, rows)
			}
		})
	}
}
