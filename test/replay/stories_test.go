package replay

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/story"
)

func TestMain(m *testing.M) {
	// Replays make much garbage and keep little, so by default a sixth of their time goes to collecting it.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(3 << 30)
	m.Run()
}

type mode struct {
	name     string
	setup    Setup
	clusters func(*story.Story) []Cluster
}

func modes() []mode {
	alone := func(s *story.Story) []Cluster { return []Cluster{{Story: s}} }
	return []mode{
		{"plain", Setup{}, alone},
		{"abnormal", Setup{AbnormalOnly: true, EvaluationInterval: time.Minute}, alone},
		{"replicas", Setup{Replicas: 2}, alone},
		{"cut-off", Setup{Replicas: 2, AbnormalOnly: true}, withOneReplicaCutOff},
		{"central", Setup{Job: "platform/fleet-health", AbnormalOnly: true, EvaluationInterval: time.Minute}, inTwoClusters},
	}
}

// Every story is played in the plain mode, and in a sample of the others.
func TestStories(t *testing.T) {
	t.Parallel()
	for _, mode := range modes() {
		t.Run(mode.name, func(t *testing.T) {
			t.Parallel()
			wanted := oneIn(t, 5)
			if mode.name == "plain" {
				wanted = everyStory
			}
			forStories(t, wanted, func(t *testing.T, s *story.Story) { check(t, mode.setup, mode.clusters(s)...) })
		})
	}
}

// Alerts are the same, to the second and to the word, when Prometheus evaluates every rule every time.
func TestShortcut(t *testing.T) {
	t.Parallel()
	forStories(t, oneIn(t, 25), func(t *testing.T, s *story.Story) {
		random := seeded(t)
		mode := modes()[random.IntN(len(modes()))]
		clusters := mode.clusters(s)
		from := time.Duration(random.Int64N(int64(s.Until)))
		outage := Fault{Kind: FaultKind(random.IntN(int(Removed) + 1)), From: from, To: from + time.Duration(1+random.IntN(30))*time.Minute}
		clusters[0].Faults = append(clusters[0].Faults, outage)
		var got [2][]string
		for i, cutShort := range []bool{false, true} {
			alerts, err := mustPlay(t, mode.setup, clusters...).evaluate(t.Context(), cutShort)
			if err != nil {
				t.Fatal(err)
			}
			for _, alert := range alerts {
				got[i] = append(got[i], fmt.Sprint(alert))
			}
			slices.Sort(got[i])
		}
		if diff := cmp.Diff(got[0], got[1]); diff != "" {
			t.Errorf("mode %s, with %+v (-everything +shortcut):\n%s", mode.name, outage, diff)
		}
	})
}

// withOneReplicaCutOff leaves the second replica with stale objects through
// the parts of a story in which most trouble begins, and in which most ends.
func withOneReplicaCutOff(s *story.Story) []Cluster {
	percent := s.Until / 100
	return []Cluster{{Story: s, Faults: []Fault{
		{Kind: CutOff, Replica: 1, From: 10 * percent, To: 45 * percent},
		{Kind: CutOff, Replica: 1, From: 60 * percent, To: 95 * percent},
	}}}
}

// inTwoClusters gives two clusters objects of the same names. One lags, so a
// rule that mixes them up fires or resolves at the wrong time.
func inTwoClusters(s *story.Story) []Cluster {
	return []Cluster{{Story: s, Label: "east"}, {Story: s, Label: "west", Delay: 13 * time.Minute}}
}

func mustPlay(t *testing.T, setup Setup, clusters ...Cluster) *Replay {
	t.Helper()
	replay, err := Play(setup, clusters...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := replay.Close(); err != nil {
			t.Error(err)
		}
	})
	return replay
}

// replayed returns the alerts of a replay, and logs its report if the test fails or is verbose.
func replayed(t *testing.T, setup Setup, clusters ...Cluster) []Alert {
	t.Helper()
	replay := mustPlay(t, setup, clusters...)
	alerts, err := replay.Alerts(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() || testing.Verbose() {
			report, err := replay.Report(context.Background(), alerts)
			if err != nil {
				t.Error(err)
			}
			t.Logf("%s\n%s", clusters[0].Story.Text, report)
		}
	})
	return alerts
}

// check replays the clusters, and fails the test unless each gets the alerts of its story.
func check(t *testing.T, setup Setup, clusters ...Cluster) {
	t.Helper()
	alerts := replayed(t, setup, clusters...)
	for _, cluster := range clusters {
		for _, problem := range Judge(cluster, alerts) {
			t.Error(strings.TrimPrefix(cluster.Label+": "+problem, ": "))
		}
	}
}

// The exporter dies for a minute just after a cause has ended, when the new
// process can learn of that end only from the objects.
func TestARestartJustAfterTheTroubleEnds(t *testing.T) {
	t.Parallel()
	for name, at := range map[string]time.Duration{
		"capi-recorded-drain-failed-cordon-denied":  45 * time.Minute,
		"capi-drain-pdb-rollout":                    81 * time.Minute,
		"karpenter-recorded-never-registers-sticky": 33 * time.Minute,
		"capa-healthy-eks-leftovers":                82 * time.Minute,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := story.Load("../stories/incidents/" + name + ".yaml")
			if err != nil {
				t.Fatal(err)
			}
			check(t, Setup{}, Cluster{Story: s, Faults: []Fault{{Kind: Crashed, From: at, To: at + time.Minute}}})
		})
	}
}
