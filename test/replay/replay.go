// Package replay plays stories in simulated time through the exporter, and
// through Prometheus' own storage, engine and rule evaluation.
package replay

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"kube-condition-exporter/test/story"
)

const scrapeInterval = 30 * time.Second

// Setup says how the exporter and Prometheus are deployed. The zero value is
// one replica with no flags, and an evaluation every 30 seconds.
type Setup struct {
	AbnormalOnly       bool
	Replicas           int
	Job                string
	EvaluationInterval time.Duration
	AWSOutage          AWSOutage
}

// Cluster is a cluster that lives through a story, with exporters of its own.
type Cluster struct {
	Story  *story.Story
	Label  string        // the value of Prometheus' cluster label; empty for none
	Delay  time.Duration // how much later than the replay its story starts
	Faults []Fault
	// ClockError is how far its exporters' clocks are ahead of the controllers' and of Prometheus'.
	ClockError time.Duration
}

// Fault is trouble that one replica has for a while, beside what the story tells.
type Fault struct {
	Kind     FaultKind
	Replica  int
	From, To time.Duration
}

func (f Fault) String() string {
	return fmt.Sprintf("replica %d %s from %v to %v", f.Replica, [...]string{CutOff: "cut off", Crashed: "crashed", Removed: "removed"}[f.Kind], f.From, f.To)
}

// FaultKind is what goes wrong with a replica.
type FaultKind int

// The faults.
const (
	CutOff  FaultKind = iota // it cannot reach the API server
	Crashed                  // its scrapes fail
	Removed                  // it is not even a target
)

// Replay is what Prometheus holds once the stories have been played.
type Replay struct {
	*Prometheus
	setup  Setup
	length time.Duration
}

// Play scrapes each cluster's exporters from the start to the end of the
// longest story. Close the result after use.
func Play(setup Setup, clusters ...Cluster) (*Replay, error) {
	setup.Replicas = cmp.Or(setup.Replicas, 1)
	setup.Job = cmp.Or(setup.Job, "kube-condition-exporter")
	setup.EvaluationInterval = cmp.Or(setup.EvaluationInterval, 30*time.Second)

	prometheus, err := newPrometheus()
	if err != nil {
		return nil, err
	}
	r := &Replay{Prometheus: prometheus, setup: setup}
	for _, cluster := range clusters {
		r.length = max(r.length, cluster.Delay+cluster.Story.Until)
	}
	for _, cluster := range clusters {
		if err := r.scrapeCluster(cluster); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	return r, nil
}

func (r *Replay) scrapeCluster(cluster Cluster) error {
	script, err := newScript(cluster.Story, Time(cluster.Delay))
	for index := 0; index < r.setup.Replicas && err == nil; index++ {
		err = r.scrapeReplica(&slot{script: script, setup: r.setup, cluster: cluster, index: index})
	}
	return err
}

// Time returns the simulated time of a moment of the replay.
func Time(moment time.Duration) time.Time {
	return time.Date(2026, time.June, 10, 9, 0, 0, 0, time.UTC).Add(moment)
}
