package dashboards_test

import (
	"context"
	"testing"
	"time"

	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/promql/promqltest"
	"github.com/prometheus/prometheus/rules"

	"kube-condition-exporter/test/replay"
)

// written holds series that a test writes out, for what no story gives. Its clock starts at 0.
type written rules.QueryFunc

func (w written) Query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	return w(ctx, expr, time.Unix(0, 0).Add(at.Sub(replay.Time(0))))
}

// viewOfSeries takes series in the notation of Prometheus' rule tests, with a sample each minute.
func viewOfSeries(t *testing.T, series string) view {
	t.Helper()
	engine := promqltest.NewTestEngine(t, false, 0, 1_000_000)
	return view{database: written(rules.EngineQueryFunc(engine, promqltest.LoadedStorage(t, "load 1m"+series)))}
}

func TestVersionsAreComparedAsFarAsBothAreGiven(t *testing.T) {
	needGrafana(t)
	pool := func(name, version string) row { return row{"Object": "MachinePool " + name, "Version": version} }
	viewOfSeries(t, `
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="a", desired_version="v1.35.2", oldest_version="v1.34.2"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="b", desired_version="v1.35.2", oldest_version="v1.35.20"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="c", desired_version="1.3", oldest_version="v1.35.0"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="d", desired_version="1.35", oldest_version="1.35", instance="one"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="d", desired_version="1.35", oldest_version="1.34", instance="two"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="e", desired_version="v1.35.2"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="f", oldest_version="v1.35.2"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="g", desired_version="v1.35.2", oldest_version="v1.35.2+rke2r1"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="h", desired_version="v1.35.1", oldest_version="v1.35.2-eks-113cf36"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="i", desired_version="v1.30.4", oldest_version="1.30"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="j", desired_version="v1.35.0", oldest_version="v1.35.2"} 1
		kube_condition_pool_version_info{job="j", kind="MachinePool", name="k", desired_version="1.35", oldest_version="v1.35.2"} 1
	`).shows(t, screen{"updates/Fleet upgrade": {
		pool("a", "not reached"), pool("b", "not reached"), pool("c", "not reached"), {"Version": "not reached", "Oldest running": "1.34"},
		pool("e", "unknown"), pool("f", "unknown"),
		pool("g", "reached"), pool("h", "reached"), {"Version": "reached", "Wanted": "v1.30.4", "Oldest running": "1.30"},
		pool("j", "reached"), pool("k", "reached"),
	}})
}

// Two replicas each see 4 launches succeed. Then both pods are replaced, and see 2 more succeed and 2 fail.
func TestOutcomesCountOnceAcrossReplicasAndRestarts(t *testing.T) {
	needGrafana(t)
	const launches = `kube_condition_activities_total{job="j", kind="NodeClaim", activity="provision", `
	var series string
	for _, replica := range []string{"a", "b"} {
		before, after := `instance="`+replica+`1"`, `instance="`+replica+`2"`
		series += `
			kube_condition_watch_up{job="j", kind="CustomResourceDefinition", ` + before + `} 1x19 stale
			kube_condition_watch_up{job="j", kind="CustomResourceDefinition", ` + after + `} _x20 1x19
			` + launches + before + `, outcome="succeeded"} 0x9 4x9 stale
			` + launches + after + `, outcome="succeeded"} _x20 0x9 2x9
			` + launches + after + `, outcome="failed"} _x20 0x9 2x9`
	}
	viewOfSeries(t, series).atMinute(39).shows(t, screen{
		"updates/Outcomes": {{"Activity": "provision", "Failed share": "25%", "failed": "2", "abandoned": "0", "succeeded": "6"}},
		"karpenter/Outcomes of launches": {
			{"Series": "failed", "Value": "2", "Value color": "red"}, {"Series": "succeeded", "Value": "6", "Value color": "green"},
		},
		"updates/Outcomes of updates": nil,
	})
}

// A Prometheus that restarts marks no series as stale, so it sees an old one beside the new.
func TestTheNewerOfTwoMessagesIsShown(t *testing.T) {
	needGrafana(t)
	const finding = `{job="j", kind="Machine", name="a", activity="drain", state="failed"`
	viewOfSeries(t, `
		kube_condition_finding_since_timestamp_seconds`+finding+`} 0x3
		kube_condition_finding_due_timestamp_seconds`+finding+`} 0x3
		kube_condition_finding_info`+finding+`, message="before"} 1 1
		kube_condition_finding_info`+finding+`, message="after"} _ _ 1 1
	`).atMinute(3).shows(t, screen{"fleet/Due now": {{"Message": "after"}}, "fleet/Summary": {{"Count": "1"}}, "fleet/Past findings": nil})
}
