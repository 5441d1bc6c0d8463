package diagnose

import (
	"cmp"
	"fmt"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const (
	// resync is the longest that a provider takes to start waiting for an update that it submitted.
	resync = 15 * time.Minute
	// loneSubmissionMargin ends the finding of a submission that nothing confirms this long before it would be due.
	loneSubmissionMargin = 6 * time.Minute
	// versionsGap is how long a pool may list no versions in the middle of an update.
	versionsGap = 30 * time.Minute
)

// update covers the updates that a provider submits to a cloud service, for a
// nodegroup or a control plane: refused, failed after they were accepted, or slow.
func (l *look) update(n *node) (candidates []candidate) {
	failed, stuck := catalog.NodegroupUpdateFailed, catalog.NodegroupUpdateStuck
	switch n.role() {
	case catalog.Nodegroup:
	case catalog.ControlPlane:
		failed, stuck = catalog.ControlPlaneUpdateFailed, catalog.ControlPlaneUpdateStuck
	default:
		return nil
	}
	l.trackVersions(n)
	for _, propose := range []func(*node, *catalog.Alert) (candidate, bool){l.refused, l.refusedByEvents, l.degraded, l.resubmitted} {
		if c, found := propose(n, failed); found {
			candidates = append(candidates, c)
		}
	}
	if c, found := l.running(n, stuck); found {
		l.awaitError(n, &c, n.memory.run(catalog.Update))
		candidates = append(candidates, c)
	}
	return candidates
}

func (l *look) refused(n *node, alert *catalog.Alert) (c candidate, found bool) {
	r := n.memory.failing(catalog.Update)
	if r == nil {
		return c, false
	}
	c = l.failure(n, alert, r, n.Object.Created)
	if history := n.memory.updates; c.Message == "" && history != nil && len(history.refusals) > 0 {
		c.Message = history.refusals[len(history.refusals)-1].message
	}
	// A pool raised together with its control plane is refused until that is done.
	onlyVersion := !hasAny(n.Object, func(c resource.Condition) bool {
		return c.Signal == catalog.Update && n.reading(c, l.now) == catalog.Failed
	})
	if plane := l.cluster(n).child(catalog.ControlPlane); onlyVersion && plane != nil && plane != n {
		c.holdBy(l.updatingControlPlane(n))
		c.releasedAt(lastUpdateEnd(plane.Object), l.now)
	}
	return c, true
}

// lastUpdateEnd returns when a condition that speaks of updates last turned healthy, or 0.
func lastUpdateEnd(o *resource.Object) (ended Time) {
	for c := range o.Conditions {
		if c.Signal == catalog.Update && c.State == catalog.OK {
			ended = max(ended, c.Changed)
		}
	}
	return ended
}

// degraded reads a nodegroup that turns DEGRADED soon after a submission as that update's failure.
func (l *look) degraded(n *node, alert *catalog.Alert) (c candidate, found bool) {
	evidence := n.best(func(c resource.Condition) bool { return c.Signal == catalog.Degraded })
	r, history := n.memory.failing(catalog.Cause), n.memory.updates
	if !evidence.Exists() || r == nil {
		return c, false
	}
	if history == nil || len(history.submissions) == 0 {
		if t := n.memory.findTrack(trackID{alert.Activity, catalog.Degraded}); l.foundAtStartUp(n) || t != nil && t.undated {
			// The submission's Event may have expired before start-up.
			probe := candidate{Finding: Finding{Alert: alert}, signal: catalog.Degraded}
			l.date(n, &probe, 0)
			l.doubt(n, alert, catalog.Failed)
		}
		return c, false
	}
	if after := r.since.Sub(history.last().at); after < -settle || after > longestAttempt {
		return c, false
	}
	history.neededAt = l.now
	c = l.failure(n, alert, r, r.since)
	c.cite(evidence, "")
	return c, true
}

// versions returns the minor that the object should run and the oldest that it does; 0 where unknown.
func (n *node) versions() (wanted, oldest resource.Minor) {
	s := n.Object.Scale
	switch {
	case n.role() == catalog.Nodegroup && n.owner.role() == catalog.MachinePool && !s.Held:
		pool := n.owner.Object.Scale
		return pool.Wanted, cmp.Or(s.Oldest, pool.Oldest)
	case n.role() == catalog.ControlPlane && !hasMachines(n.Object):
		return s.Wanted, s.Oldest
	}
	return 0, 0
}

func (n *node) behind() bool {
	wanted, oldest := n.versions()
	return oldest != 0 && oldest < wanted
}

// skew is a stretch of time in which the oldest running minor stood below the spec's.
type skew struct {
	oldest        resource.Minor
	since, seenAt Time
	undated       bool
}

func (l *look) trackVersions(n *node) {
	_, oldest := n.versions()
	history := n.memory.updates
	switch {
	case n.behind():
		history = n.memory.history()
		if history.skew.oldest != oldest {
			history.skew = skew{oldest: oldest, since: l.now, undated: l.foundAtStartUp(n)}
		}
		if n.memory.failing(catalog.Update) != nil {
			history.skew.since, history.skew.undated = l.now, false // an update that is refused has not begun
		}
		history.skew.seenAt, history.neededAt = l.now, l.now
	case history != nil && (oldest != 0 || l.now.Sub(history.skew.seenAt) > versionsGap):
		history.skew = skew{}
	}
}

// running proposes an update that is under way, dated by the best clock there is.
func (l *look) running(n *node, alert *catalog.Alert) (c candidate, found bool) {
	var history updateHistory
	if n.memory.updates != nil {
		history = *n.memory.updates
	}
	busy := func(c resource.Condition) bool {
		return (family(c.Signal) == catalog.Update || family(c.Signal) == catalog.Cause) && n.reading(c, l.now) == catalog.Progressing
	}
	stated := n.best(func(c resource.Condition) bool { return busy(c) && c.Began == 0 })
	outwaited := n.best(func(c resource.Condition) bool { return busy(c) && c.Began > 0 })
	submitted := history.last()

	c = newCandidate(alert, catalog.Progressing, 0)
	c.signal = catalog.UpdateSubmitted
	confirmed := outwaited.Exists() || history.skew.since != 0 || stated.Exists() && !mayBeLeftOver(n, stated)
	switch {
	case stated.Exists():
		c.Since = stated.Changed
	case history.skew.since != 0 && (!history.skew.undated || submitted.at == 0 && !outwaited.Exists()):
		c.Since, c.Undated = max(history.skew.since, submitted.at), history.skew.undated
	case outwaited.Exists() && submitted.at < outwaited.Changed.Add(-outwaited.Began-resync):
		c.Since = outwaited.Changed.Add(-outwaited.Began)
	case submitted.at != 0 && (confirmed || !history.ended(n, l.now)):
		c.Since = submitted.at
	default:
		l.updateEnded(n, alert)
		return c, false
	}
	if !confirmed && l.now.Sub(c.Since) > l.threshold(n, alert)-loneSubmissionMargin {
		return c, false // nothing marks an update's end, so this one probably had it
	}
	if confirmed {
		running := n.memory.history()
		running.runningSince, running.neededAt = cmp.Or(running.runningSince, c.Since), l.now
	}
	c.cite(cmp.Or(outwaited, stated), "")
	if wanted, oldest := n.versions(); n.behind() {
		c.add(fmt.Sprintf("The update to version %s is unfinished: version %s still runs", wanted, oldest))
	} else if submitted.at >= c.Since.Add(-settle) {
		c.add("Submitted: " + submitted.message)
	}
	c.Message = cmp.Or(c.Message, "An update is under way")
	return c, true
}

// mayBeLeftOver reports whether a condition that marks a submission could have
// outlived its update. A pool that really updates for long outlasts CAPA's
// wait, which its witness would show; an autoscaled one never shows it.
func mayBeLeftOver(n *node, c resource.Condition) bool {
	if c.Signal != catalog.UpdateSubmitted || !n.Object.Condition(c.ClearedBy).Exists() {
		return false
	}
	return !n.owner.exists() || n.owner.Object.Scale == nil || !n.owner.Object.Scale.Autoscaled && !unsettled(n.owner.Object)
}

func (l *look) updateEnded(n *node, alert *catalog.Alert) {
	if history := n.memory.updates; history != nil && history.runningSince != 0 {
		l.finished(n, alert, history.runningSince, l.now)
		history.runningSince = 0
	}
}
