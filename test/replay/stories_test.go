package replay

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/story"
)

func TestMain(m *testing.M) {
	// Replays make much garbage and keep little, so by default a sixth of their time goes to collecting it.
	debug.SetGCPercent(800)
	m.Run()
}

func TestStories(t *testing.T) {
	t.Parallel()
	alone := func(s *story.Story) []Cluster { return []Cluster{{Story: s}} }
	modes := []struct {
		name     string
		setup    Setup
		clusters func(*story.Story) []Cluster
	}{
		{"plain", Setup{}, alone},
		{"abnormal", Setup{AbnormalOnly: true, EvaluationInterval: time.Minute}, alone},
		{"replicas", Setup{Replicas: 2}, alone},
		{"cut-off", Setup{Replicas: 2, AbnormalOnly: true}, withOneReplicaCutOff},
		{"central", Setup{Job: "platform/fleet-health", AbnormalOnly: true, EvaluationInterval: time.Minute}, inTwoClusters},
	}
	stories := loadStories(t)
	for _, mode := range modes {
		t.Run(mode.name, func(t *testing.T) {
			t.Parallel()
			for _, s := range stories {
				t.Run(s.Name, func(t *testing.T) {
					t.Parallel()
					check(t, mode.setup, mode.clusters(s)...)
				})
			}
		})
	}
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

func loadStories(t *testing.T) []*story.Story {
	t.Helper()
	var stories []*story.Story
	for _, folder := range append([]string{"../stories"}, filepath.SplitList(os.Getenv("STORIES"))...) {
		found, err := story.LoadAll(folder)
		if err != nil {
			t.Fatal(err)
		}
		stories = append(stories, found...)
	}
	return stories
}

// check replays the clusters, fails the test unless each gets the alerts of its story.
func check(t *testing.T, setup Setup, clusters ...Cluster) {
	t.Helper()
	replay, err := Play(setup, clusters...)
	if err != nil {
		t.Fatal(err)
	}
	defer replay.Close()
	alerts, err := replay.Alerts(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, cluster := range clusters {
		for _, problem := range Judge(cluster, alerts) {
			t.Error(strings.TrimPrefix(cluster.Label+": "+problem, ": "))
		}
	}
	if t.Failed() || testing.Verbose() {
		report, err := replay.Report(t.Context(), alerts)
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("%s\n%s", clusters[0].Story.Text, report)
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
