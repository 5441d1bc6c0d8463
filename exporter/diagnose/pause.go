package diagnose

import (
	"cmp"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// pausedBy returns the object that carries the pause under which this one
// stands, or nil.
func (l *look) pausedBy(n *node) *node {
	cluster := l.cluster(n)
	switch {
	case cluster.exists() && cluster.Object.PausesCluster:
		return cluster
	case n.Object.Paused:
		return n
	case cluster.exists() || !saysPaused(n):
		return nil
	}
	// The Cluster cannot be seen, so the topmost object that shows the pause stands for it.
	top := n
	for ancestor := range l.ancestors(n) {
		if saysPaused(ancestor) {
			top = ancestor
		}
	}
	return top
}

func saysPaused(n *node) bool { return n.Object.Condition("Paused").Is("True") }

// resumedAt returns when the object's last pause ended, or 0 if it does not say.
func (l *look) resumedAt(n *node) (resumed Time) {
	for _, witness := range []*node{n, l.cluster(n)} {
		if !witness.exists() {
			continue
		}
		// The condition is first written, as False, when the object is new.
		if t := witness.Object.Condition("Paused").When("False"); t.Sub(witness.Object.Created) > time.Minute {
			resumed = max(resumed, t)
		}
	}
	return resumed
}

func (l *look) pause(n *node) []candidate {
	carrier := l.pausedBy(n)
	if carrier == nil {
		return nil
	}
	c := newCandidate(catalog.PausedTooLong, catalog.Progressing, 0)
	paused := n.Object.Condition("Paused")
	if !paused.Is("True") {
		paused = resource.Condition{}
	}
	c.cite(paused, "Reconciliation is paused by the annotation cluster.x-k8s.io/paused")
	if n.Object.PausesCluster {
		c.cite(paused, "Reconciliation of the whole cluster is paused by spec.paused")
	}
	since := paused.When("True")
	if n.Object.Paused {
		since = cmp.Or(since, n.Object.Edit.At)
	}
	l.date(n, &c, since)
	if carrier != n {
		c.holdBy(carrier)
	}
	return []candidate{c}
}
