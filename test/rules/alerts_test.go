package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/exporter/catalog"
)

func TestEveryAlertOfTheTableFiresAloneAndOutlastsAnOutage(t *testing.T) {
	t.Parallel()
	for _, alert := range catalog.Alerts() {
		t.Run(alert.Name, func(t *testing.T) {
			t.Parallel()
			state := catalog.Failed
			if alert.State != 0 {
				state = alert.State
			}
			r := onPrometheus(t)
			r.run(minute, exporter(due(alert.Activity+"/"+state.String(), "message", "why")))
			r.run(7*minute, target(0))
			r.expect(alert.Name + "@1 why")
		})
	}
}

func TestAnnotations(t *testing.T) {
	t.Parallel()
	const (
		head     = "In east: Machine shop/m of cluster orders (pool workers) has been trying to drain since Jun 10 09:00 UTC."
		describe = "kubectl describe machine.cluster.x-k8s.io m -n shop"
		text     = `{{ .Value }} $1 "quoted" \ <b>`
		pods     = "kubectl get pods -A --field-selector 'spec.nodeName=n'"
	)
	for name, c := range map[string]struct {
		finding                       scrape
		description, message, command string
	}{
		"all evidence": {
			due(drain, "condition", "Drained", "reason", "Blocked", "node_name", "n", "message", text, "command", pods),
			head + " Node: n. Evidence: Drained (Blocked).\n" + text, text, pods,
		},
		"only a reason":          {due(drain, "reason", "Blocked"), head + " Evidence: (Blocked).", "", describe},
		"info dropped by a user": {due(drain)[:2], head, "", describe},
	} {
		onBothEngines(t, name, func(r *ruler) {
			r.run(minute, exporter(c.finding.with("group", "cluster.x-k8s.io", "cluster_name", "orders", "pool", "workers")).with("cluster", "east"))
			want := map[string]string{"summary": catalog.NodeDrainFailed.Summary, "description": c.description, "message": c.message, "command": c.command}
			if diff := cmp.Diff(want, r.firing()[0].Annotations.Map()); diff != "" {
				r.Errorf("annotations (-want +got):\n%s", diff)
			}
		})
	}
}

func TestConfiguredLabelsReachEveryAlertOnce(t *testing.T) {
	t.Parallel()
	var all scrape
	for _, replica := range []string{"a", "b"} {
		finding := due(drain, "message", "as "+replica+" saw it").with("team", "payments")
		all = append(all, exporter(finding, watch("Event", 0)).with("instance", replica, "pod", replica, "cluster", "east", "env", "staging")...)
	}
	check := func(r *ruler, want ...string) {
		r.Helper()
		var got []string
		for _, alert := range r.firing() {
			got = append(got, alert.Labels.String())
		}
		if diff := cmp.Diff(want, got); diff != "" {
			r.Errorf("labels (-want +got):\n%s", diff)
		}
	}
	const (
		common  = `cluster="east", component="kube-condition-exporter", env="staging", `
		finding = `{activity="drain", alertname="NodeDrainFailed", ` + common + `kind="Machine", name="m", namespace="shop", severity="warning", team="payments"}`
	)
	onBothEngines(t, "two replicas", func(r *ruler) {
		r.run(11*minute, all)
		check(r, finding, `{alertname="ConditionExporterWatchFailing", `+common+`kind="Event", severity="warning"}`)
		r.run(16 * minute)
		check(r, finding, `{alertname="ConditionExporterDown", `+common+`severity="critical"}`)
	}, "env", "team")
}

func TestAFailingPoolsClaimsRaiseNoAlertOfTheirOwn(t *testing.T) {
	t.Parallel()
	failed := func(kind, name, pool string) scrape {
		return due("provision/failed", "message", name).with("kind", kind, "name", name, "pool", pool)
	}
	onBothEngines(t, "claims", func(r *ruler) {
		pool := failed("NodePool", "gpu", "gpu")
		r.run(minute, exporter(pool))
		r.run(7*minute, exporter(pool), exporter(failed("NodeClaim", "gpu-1", "gpu"), failed("NodeClaim", "web-1", "web")).with("instance", "b"))
		r.expect("ProvisioningFailed@1 gpu", "ProvisioningFailed@2 web-1")
	})
}

func TestTroubleThatEndsJustBeforeItIsDueRaisesNothing(t *testing.T) {
	t.Parallel()
	onBothEngines(t, "old sample", func(r *ruler) {
		finding := failing()
		finding[1].value = start + 90
		r.run(minute, exporter(finding))
		r.now = r.now.Add(45 * time.Second) // past the due time, and before the next scrape
		r.evaluate()
		r.expect()
	})
}

func TestARulerThatCannotReadItsRecordSaysSo(t *testing.T) {
	t.Parallel()
	r := onPrometheus(t)
	r.group.Rules()[0] = r.group.Rules()[1] // nothing is recorded
	r.run(16*minute, exporter(failing()))
	r.expect("ConditionExporterDown@16")
	if text := r.firing()[0].Annotations.Get("description"); !strings.Contains(text, "the ruler cannot read") {
		t.Errorf("the description is %q", text)
	}
}

// BenchmarkEvaluation is one evaluation of all rules, with the alerts already firing.
func BenchmarkEvaluation(b *testing.B) {
	const count = 5000
	var findings []scrape
	for i := range count {
		name := fmt.Sprintf("workers-%04d", i)
		finding := due(drain, "condition", "DrainingSucceeded", "reason", "DrainingFailed", "node_name", name, "message", name+strings.Repeat(" and so on", 20))
		findings = append(findings, finding.with("group", "cluster.x-k8s.io", "name", name, "cluster_name", fmt.Sprint("c", i/50), "pool", "workers"))
	}
	all := exporter(slices.Concat(findings...))
	r := onPrometheus(b)
	r.step = minute / 2
	r.run(minute, all)
	for b.Loop() {
		b.StopTimer()
		r.store(all)
		b.StartTimer()
		r.evaluate()
	}
	if got := len(r.firing()); got != count {
		b.Fatalf("%d alerts fire, want %d", got, count)
	}
}
