package diagnose

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// reconcile covers a spec that its controller has not picked up. It may hold
// others, since counts mean nothing while their controller stands still.
func (l *look) reconcile(n *node, others []candidate) []candidate {
	if !n.Object.Lagging {
		return nil
	}
	c := newCandidate(catalog.ReconcileStalled, catalog.Progressing, 0)
	c.Message = "Its controller has not observed the latest change of the spec"
	l.date(n, &c, n.Object.Edit.At)

	// observedGeneration advances only after a reconcile without error, so a lag
	// repeats any failure, and any wait that blocks the reconcile.
	for i := range others {
		other := &others[i]
		blocking := other.State == catalog.Progressing && (other.Alert == catalog.NodegroupUpdateStuck ||
			other.Alert == catalog.ControlPlaneUpdateStuck && !hasMachines(n.Object))
		if blocking || other.State == catalog.Failed && !other.held {
			c.holdBy(n)
		}
	}
	c.holdBy(l.causeBelow(n, func(_ *node, f *Finding) bool { return f.State == catalog.Failed }))
	l.holdIfUnreachable(n, &c)
	l.holdUntilClusterIsUp(n, &c)
	if class := l.classOf(n); brokenClass(class) {
		c.holdBy(class)
	}
	for i := range others {
		if other := &others[i]; other.fromCounts && !c.held {
			other.holdBy(n)
		}
	}
	return []candidate{c}
}

// noteObserved restarts the clock when a controller that lags has moved at all.
func (m *memory) noteObserved(before, after *resource.Object) {
	if t := m.findTrack(trackID{activity: catalog.ReconcileStalled.Activity}); t != nil && before.Lagging &&
		(!after.Lagging || after.Edit.Observed != before.Edit.Observed) {
		t.since, t.undated = 0, false
	}
}
