package clusterapi

import (
	"cmp"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Pause covers an object whose reconciliation is paused.
func Pause(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if pausedBy(v, n) != n {
		return nil
	}
	o, stated := n.Object, diagnose.Having(n.Object, "Paused", "True")
	since, how := stated.Changed, "Reconciliation is paused by the annotation cluster.x-k8s.io/paused"
	if o.Paused {
		since = cmp.Or(since, o.Edit.At)
	}
	if o.PausesCluster {
		how = "Reconciliation of the whole cluster is paused by spec.paused"
	}
	return []diagnose.Symptom{{
		Alert: catalog.PausedTooLong, State: catalog.Progressing, Standing: diagnose.Chronic,
		Onset: diagnose.Since(since), Evidence: diagnose.Cite(stated, how),
	}}
}

// Paused inhibits everything else under a pause, since a paused object's status is frozen.
var Paused = diagnose.Inhibition{
	Name: "reconciliation is paused",
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		if symptom.Alert == catalog.PausedTooLong {
			return cause
		}
		cause = diagnose.Cause{Node: pausedBy(s.View, n), Ended: resumedAt(s.View, n)}
		if cluster := s.Cluster(n); !cluster.Exists() || !cluster.Object.MayHaveResumed || cluster.Object.Condition("Paused").Exists() {
			return cause
		}
		// Before Cluster API 1.9 nothing records the end of a pause, which may have come at the last moment that went unseen.
		if back := max(s.History.RestartedAt(), s.History.LostUntil(n, history.Blip, s.Now)); symptom.Onset.At < back {
			cause.Ended = back
			if symptom.Alert.Critical() && symptom.State == catalog.Failed {
				// A controller that resumes tries again at once. With the whole grace, a crash loop would lose the page.
				cause.Ended = back.Add(diagnose.Settle - history.Grace)
			}
		}
		return cause
	},
}

// resumedAt returns when the object's last pause ended, or 0 if it does not say.
func resumedAt(v *diagnose.View, n *graph.Node) (resumed resource.Time) {
	for _, witness := range [...]*graph.Node{n, v.Cluster(n)} {
		if !witness.Exists() {
			continue
		}
		// The condition is first written, as False, when the object is new.
		if t := witness.Object.Condition("Paused").When("False"); t.Sub(witness.Object.Created) > time.Minute {
			resumed = max(resumed, t)
		}
	}
	return resumed
}

// pausedBy returns the object that carries the pause under which this one stands, or nil.
func pausedBy(v *diagnose.View, n *graph.Node) *graph.Node {
	cluster := v.Cluster(n)
	switch {
	case cluster.Exists() && cluster.Object.PausesCluster:
		return cluster
	case n.Object.Paused:
		return n
	case cluster.Exists() || !saysPaused(n):
		return nil
	}
	// The Cluster cannot be seen, so the topmost object that shows the pause stands for it.
	top := n
	for ancestor := range v.Ancestors(n) {
		if saysPaused(ancestor) {
			top = ancestor
		}
	}
	return top
}

func saysPaused(n *graph.Node) bool { return n.Object.Condition("Paused").Is("True") }
