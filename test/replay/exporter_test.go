package replay

import (
	"testing"
	"time"

	"kube-condition-exporter/test/story"
)

const quietFleet = `
story: One healthy pool, so that only the exporter itself can be in trouble.
crds: 2026
until: 90m
steps:
  - at: 0m
    apply:
      - apiVersion: karpenter.sh/v1
        kind: NodePool
        metadata: {name: default, uid: uid-default, creationTimestamp: "@-72h"}
        status: {conditions: [{type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h"}]}
expect: []
`

func quiet(t *testing.T, expect ...story.Expectation) *story.Story {
	t.Helper()
	s, err := story.Parse([]byte(quietFleet))
	if err != nil {
		t.Fatal(err)
	}
	s.Expect = expect
	return s
}

func minutes(first, last time.Duration) story.Window {
	return story.Window{first * time.Minute, last * time.Minute}
}

func fault(kind FaultKind, replica int, from, to time.Duration) Fault {
	return Fault{Kind: kind, Replica: replica, From: from * time.Minute, To: to * time.Minute}
}

func TestExporterDown(t *testing.T) {
	t.Parallel()
	down := []story.Expectation{{
		Match: story.Match{Alert: "ConditionExporterDown", Labels: map[string]string{"severity": "critical"}},
		Fires: minutes(25, 27), Resolves: new(minutes(60, 67)),
	}}
	for _, c := range []struct {
		name   string
		setup  Setup
		faults []Fault
		expect []story.Expectation
	}{
		{"scrapes fail", Setup{}, []Fault{fault(Crashed, 0, 10, 60)}, down},
		{"no target", Setup{}, []Fault{fault(Removed, 0, 10, 60)}, down},
		{"another job name", Setup{Job: "fleet-health"}, []Fault{fault(Crashed, 0, 10, 60)}, down},
		{"both replicas", Setup{Replicas: 2}, []Fault{fault(Crashed, 0, 5, 60), fault(Removed, 1, 10, 80)}, down},
		{"one replica of two", Setup{Replicas: 2}, []Fault{fault(Crashed, 0, 10, 60)}, nil},
		{"briefly", Setup{}, []Fault{fault(Crashed, 0, 10, 20)}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			check(t, c.setup, Cluster{Story: quiet(t, c.expect...), Faults: c.faults})
		})
	}
	for name, kind := range map[string]FaultKind{"scrapes fail": Crashed, "no target": Removed} {
		t.Run("one cluster of two, "+name, func(t *testing.T) {
			t.Parallel()
			check(t, Setup{},
				Cluster{Story: quiet(t), Label: "east"},
				Cluster{Story: quiet(t, down...), Label: "west", Faults: []Fault{fault(kind, 0, 10, 60)}})
		})
	}
}

func TestWatchFailing(t *testing.T) {
	t.Parallel()
	const name = "ConditionExporterWatchFailing"
	failing := story.Expectation{Match: story.Match{Alert: name}, Fires: minutes(20, 22), Resolves: new(minutes(60, 67))}
	// An exporter that is cut off loses every kind, and may say so for each.
	cutOff := quiet(t, failing)
	cutOff.Tolerate = []story.Match{failing.Match}
	forbidden := quiet(t, story.Expectation{Match: failing.Match, Fires: minutes(10, 12), Mentions: "NodeClaim"})
	forbidden.Forbidden = []string{"NodeClaim"}

	for _, c := range []struct {
		name     string
		replicas int
		clusters []Cluster
	}{
		{"cut off", 1, []Cluster{{Story: cutOff, Faults: []Fault{fault(CutOff, 0, 10, 60)}}}},
		{"briefly", 1, []Cluster{{Story: quiet(t), Faults: []Fault{fault(CutOff, 0, 10, 18)}}}},
		{"one replica of two", 2, []Cluster{{Story: quiet(t), Faults: []Fault{fault(CutOff, 0, 10, 60)}}}},
		{"both replicas", 2, []Cluster{{Story: cutOff, Faults: []Fault{fault(CutOff, 0, 5, 60), fault(CutOff, 1, 10, 80)}}}},
		{"a forbidden kind, across a restart", 1, []Cluster{{Story: forbidden, Faults: []Fault{fault(Crashed, 0, 30, 31)}}}},
		{"one cluster of two", 1, []Cluster{{Story: quiet(t), Label: "east"}, {Story: forbidden, Label: "west"}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			check(t, Setup{Replicas: c.replicas}, c.clusters...)
		})
	}
}
