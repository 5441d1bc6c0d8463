package capa

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

const (
	// refusalGap is the longest between two Events of one lasting refusal: the provider's resync, and a little.
	refusalGap = 11 * time.Minute
	// shortestWait is the soonest after a submission that the provider's wait runs out.
	shortestWait = 20 * time.Minute
)

// refused covers an update that the service did not accept.
func (u *update) refused() (s diagnose.Symptom, found bool) {
	episode := u.Failing(u.node, catalog.Update)
	if episode == nil {
		if u.skew.behind() && u.node.Object.Condition("ROSAControlPlaneValid").Is("False") && u.obstacle() != nil {
			return u.Failure(u.node, u.failed, u.obstacle()), true // the version that is not supported is one that is asked for
		}
		return u.refusedWithoutWords()
	}
	s = u.Failure(u.node, u.failed, episode)
	// Ready keeps its time when a long wait gives way to a refusal, so after a submission it may date the wait.
	if sinceSubmission := episode.Onset.At.Sub(u.last().At); episode.FoundAs > episode.Onset.At && sinceSubmission >= shortestWait && sinceSubmission < longestAttempt {
		s.Onset = diagnose.Onset{At: episode.FoundAs}
	}
	if until := u.untriedUntil(u.Showing(u.node, catalog.Update, catalog.Failed)); until != 0 {
		s.Await(until, "its cause may have been mended, and its provider has not tried again")
	}
	return s, true
}

// refusedWithoutWords covers an error with no message, which broken credentials
// give too. An Event tells which it is or, failing that, an edit just before it.
func (u *update) refusedWithoutWords() (s diagnose.Symptom, found bool) {
	episode := u.Failing(u.node, catalog.Cause)
	c := u.Showing(u.node, catalog.Cause, catalog.Failed)
	if episode == nil || !c.Exists() || c.Message != "" || c.Reason != "LaunchTemplateReconcileFailed" {
		return s, false
	}
	s = u.Failure(u.node, u.failed, episode)
	began := episode.Onset.At
	if events := u.memory.Occurred(catalog.Update, catalog.Cause); len(events) > 0 && events[len(events)-1].At >= began.Add(-diagnose.Settle) {
		return s, events[len(events)-1].Signal == catalog.Update
	}
	if episode.FoundAs != 0 {
		if edited := editedAt(u.node.Object); edited == 0 || c.Changed.Sub(edited).Abs() > diagnose.Settle {
			s = u.unproven()
		}
		return s, true
	}
	before, after := u.memory.RevisionAt(began.Add(-diagnose.Settle)).Scale, u.memory.RevisionAt(began).Scale
	// Our clock may be ahead of the provider's, but a record without the error came before it.
	if r := u.memory.RevisionAt(began.Add(diagnose.Settle)); !r.Condition(c.Type).Is(c.Status) {
		after = r.Scale
	}
	return s, before.Generation != after.Generation && slices.Equal(before.Instances, after.Instances)
}

// WaitsForControlPlane inhibits the refusal of a pool that was raised together with its control plane.
var WaitsForControlPlane = diagnose.Inhibition{
	Name: "it is refused until its control plane is updated", Of: []*catalog.Alert{catalog.NodegroupUpdateFailed},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		ofVersion := symptom.Signal == catalog.VersionUpdate || symptom.Signal == catalog.Update &&
			!n.Object.Has(func(c resource.Condition) bool {
				return c.Signal == catalog.Update && s.Reading(n, c) == catalog.Failed
			})
		plane := s.Cluster(n).Child(catalog.ControlPlane)
		if !ofVersion || plane == nil || s.Track(n, symptom).Fired != 0 {
			return cause // one that pages already is older than the control plane's update
		}
		if cause.Ended = lastUpdateEnded(plane.Object); plane.Object.AWS == nil {
			cause.Ended = max(cause.Ended, plane.Object.Condition("Ready").When("True")) // AKS is not ready during an update
		}
		if pool := n.Owner(); pool.Role() != catalog.MachinePool || pool.Object.Scale.Wanted == 0 || plane.Object.Scale.Oldest < pool.Object.Scale.Wanted {
			cause.Node = clusterapi.UpdatingControlPlane(s.View, n)
		}
		return cause
	},
}

// BreakInRefusal inhibits an error that only interrupts a refusal, as throttling does to its quick retries.
var BreakInRefusal = diagnose.Inhibition{
	Name: "it only interrupts the refusal of an update", Of: []*catalog.Alert{catalog.ResourceUnhealthy},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		if role := n.Role(); symptom.Signal != catalog.Cause || role != catalog.Nodegroup && role != catalog.ControlPlane {
			return cause
		}
		e := s.History.Memory(n).Episode(catalog.Update)
		return diagnose.If(e != nil && e.Ended != 0, n)
	},
}
