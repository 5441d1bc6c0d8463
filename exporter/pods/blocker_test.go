package pods

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"kube-condition-exporter/exporter/resource"
)

func decode[T any](t *testing.T, text string) (items []T) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte("[" + text + "]"))
	if err == nil {
		err = json.Unmarshal(data, &items)
	}
	if err != nil {
		t.Fatal(err)
	}
	return items
}

func TestBlocker(t *testing.T) {
	const (
		ready   = `status: {phase: Running, startTime: "2026-06-10T08:00:00Z", conditions: [{type: Ready, status: "True"}]}`
		web     = `{metadata: {name: web, labels: {app: web}}, ` + ready + `}`
		unready = `{metadata: {name: web}, status: {phase: Running}}`
		all     = `{metadata: {name: all}, spec: {selector: {}}}`
		daemon  = `ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet}]`
	)
	annotated := func(value string) string {
		return `{metadata: {name: job, annotations: {karpenter.sh/do-not-disrupt: "` + value + `"}}, ` + ready + `}`
	}
	for _, c := range []struct{ name, pods, budgets, reason, words string }{
		{"an empty selector takes all", web, all, "DisruptionBudget", "Pod /web is kept by the PodDisruptionBudget /all"},
		{"a null one takes none", web, `{metadata: {name: none}}`, "PodsRemain", "/web"},
		{"an expression", web, `{spec: {selector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}}}`, "PodsRemain", ""},
		{"a budget with room", web, `{spec: {selector: {}}, status: {disruptionsAllowed: 1}}`, "PodsRemain", ""},
		{"a stale budget", web, `{metadata: {generation: 2}, spec: {selector: {}}, status: {observedGeneration: 1, disruptionsAllowed: 1}}`, "DisruptionBudget", "out of date"},
		{"two budgets", web, all + `, {metadata: {name: b}, spec: {selector: {}}, status: {disruptionsAllowed: 1}}`, "MultipleBudgets", "(/all, /b)"},
		{"a pending Pod skips budgets", `{status: {phase: Pending}}`, all, "PodsRemain", ""},
		{"an unready Pod of a short budget", unready, `{spec: {selector: {}}, status: {currentHealthy: 1, desiredHealthy: 2}}`, "DisruptionBudget", "1 healthy, 2 needed"},
		{"an unready Pod of a full budget", unready, `{spec: {selector: {}}, status: {currentHealthy: 2, desiredHealthy: 2}}`, "PodsRemain", ""},
		{"an unready Pod that may always go", unready, `{spec: {selector: {}, unhealthyPodEvictionPolicy: AlwaysAllow}}`, "PodsRemain", ""},
		{"an annotation and a budget", annotated("true"), all, "DoNotDisrupt", "do-not-disrupt, and is kept by"},
		{"a duration that runs", annotated("2h"), "", "DoNotDisrupt", ""},
		{"a duration that has passed", annotated("30m"), "", "PodsRemain", ""},
		{"an annotation that is false", annotated("false"), "", "PodsRemain", ""},
		{"a long grace period", `{metadata: {deletionTimestamp: "2026-06-10T12:00:00Z"}}`, all, "PodTerminating", "until 2026-06-10T12:00:00Z"},
		{"a finalizer", `{metadata: {deletionTimestamp: "2026-06-10T08:58:00Z"}}`, all, "", ""},
		{"a bare toleration", `{spec: {tolerations: [{operator: Exists}]}}`, all, "", ""},
		{"the toleration of 0.37", `{spec: {tolerations: [{key: karpenter.sh/disruption, value: disrupting}]}}`, all, "", ""},
		{"another toleration", `{spec: {tolerations: [{operator: Exists, effect: NoExecute}]}}`, all, "DisruptionBudget", ""},
		{"a mirror Pod and a finished one", `{metadata: {ownerReferences: [{apiVersion: v1, kind: Node}]}}, {status: {phase: Failed}}`, all, "", ""},
		{"a DaemonSet goes before what is critical", `{metadata: {name: dns}, spec: {priorityClassName: system-cluster-critical}}, {metadata: {name: logs, ` + daemon + `}}`, "", "PodsRemain", "for: /logs"},
		{"many", strings.Repeat(web+",", 5), all, "DisruptionBudget", "and 2 more"},
	} {
		t.Run(c.name, func(t *testing.T) {
			now := resource.TimeOf(time.Date(2026, 6, 10, 9, 0, 0, 0, time.UTC))
			got := blocker(awaited(decode[pod](t, c.pods), now), map[string][]budget{"": decode[budget](t, c.budgets)}, now)
			if got.Reason != c.reason || !strings.Contains(got.Message, c.words) {
				t.Errorf("got %+v, want %s with %q", got, c.reason, c.words)
			}
		})
	}
}
