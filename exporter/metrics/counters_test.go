package metrics

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/fleet"
)

func TestAForeseenEventShowsAtOnceAndAnyOtherAfterItsZero(t *testing.T) {
	const (
		launches = `kube_condition_activities_total{activity="provision",cluster_name="c",kind="Machine",namespace="ns",outcome="succeeded"}`
		quick    = `kube_condition_activity_duration_seconds_bucket{activity="provision",kind="Machine",le="60"}`
		slow     = `kube_condition_activity_duration_seconds_bucket{activity="provision",kind="Machine",le="120"}`
		sum      = `kube_condition_activity_duration_seconds_sum{activity="provision",kind="Machine"}`
		rollouts = `kube_condition_activities_total{activity="rollout",cluster_name="c",kind="MachineDeployment",namespace="ns",outcome="failed"}`
		drains   = `kube_condition_transitions_total{condition="DrainingSucceeded",group="cluster.x-k8s.io",kind="Machine",status="False"}`
		unlisted = `kube_condition_transitions_total{condition="Custom",group="cluster.x-k8s.io",kind="Machine",status="True"}`
	)
	for _, abnormalOnly := range []bool{false, true} {
		r := newRig(t, abnormalOnly)
		expect := func(after time.Duration, want ...string) {
			t.Helper()
			lines := linesOf(r.scrape(now.Add(after)), "kube_condition_")
			for _, line := range want {
				if !slices.Contains(lines, line) {
					t.Errorf("abnormal only is %t: after %s there is no %s", abnormalOnly, after, line)
				}
			}
		}
		pool, machine := r.object("MachineDeployment", "d", ""), r.object("Machine", "m", "")
		r.fleet.Apply(pool, now)
		expect(0, launches+" 0", slow+" 0", rollouts+" 0")
		r.fleet.Apply(machine, now)
		expect(0, drains+" 0")

		r.exposition.SetTime(now, true)
		r.exposition.Finished(fleet.Activity{Object: machine, Name: "provision", Outcome: fleet.Succeeded, Took: 90 * time.Second})
		r.fleet.Apply(r.object("Machine", "m", "", condition{Type: "DrainingSucceeded", Status: "False"}, condition{Type: "Custom", Status: "True"}), now)
		expect(0, launches+" 1", quick+" 0", slow+" 1", sum+" 90", drains+" 1", unlisted+" 0")
		expect(zeroLead, unlisted+" 1")

		r.fleet.Forget(machine.Key(), now)
		expect(2*activityRetention, launches+" 1")
		r.exposition.SetTime(now.Add(2*activityRetention), true)
		r.fleet.Forget(pool.Key(), now.Add(2*activityRetention))
		expect(3*activityRetention, launches+" 1")
		if scrape := r.scrape(now.Add(3*activityRetention + time.Second)); strings.Contains(scrape, activityCount.name+"{") {
			t.Errorf("a cluster that has gone keeps %q", linesOf(scrape, activityCount.name))
		}
	}
}
