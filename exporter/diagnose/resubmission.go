package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// An update that the service accepts and later fails changes no condition. The
// provider sees the same difference as before and submits it again, and that
// repeat is the only sign.
const (
	// shortestAttempt rules out a double submission while the service still says it is idle.
	shortestAttempt = 10 * time.Minute
	// longestAttempt is the longest gap at which a repeat is the same update.
	longestAttempt = 2 * time.Hour
	// repeatLasts is how long after the last repeat its update counts as failed.
	repeatLasts = 90 * time.Minute
	// oldNews is the age past which a repeat found at start-up is not enough by itself.
	oldNews = 35 * time.Minute
	// eventLife is how long an API server keeps an Event, by default.
	eventLife = time.Hour
)

func (l *look) resubmitted(n *node, alert *catalog.Alert) (c candidate, found bool) {
	history := n.memory.updates
	if history == nil {
		return c, false
	}
	restarted := l.trackAttempts(n, history)
	last := history.last()
	if since := history.firstRepeat(); since != 0 && l.now.Sub(last.at) <= repeatLasts {
		if history.ended(n, l.now) {
			history.closedAt = last.at
			return c, false
		}
		c = newCandidate(alert, catalog.Failed, since)
		c.Due, c.Reason = since, last.reason
		if history.learntTooLate() && !stillUpdating(n) {
			// It may have gone through since, or been a rollback whose Event has expired.
			// An alert that was firing goes on; a new one waits for the next repeat.
			c.Undated, c.notBefore = true, last.at.Add(repeatLasts+settle)
		}
		c.Message = fmt.Sprintf("The same update was submitted again, so the attempt before it failed after it was accepted. "+
			"The cloud's update history has the error. Event: %s", last.message)
	} else if restarted != 0 {
		c = newCandidate(alert, catalog.Failed, restarted)
		c.Due = restarted.Add(time.Minute) // status.version is written just after the conditions
		c.Message = fmt.Sprintf("The update from version %s started again, so the attempt before it failed after it was accepted. "+
			"The cloud's update history has the error", history.attempt.from)
	} else {
		if s := history.skew; s.undated && last.at == 0 && l.now.Sub(s.since) <= repeatLasts {
			l.doubt(n, alert, catalog.Failed) // its Events may have expired before start-up
		}
		return c, false
	}
	c.signal = catalog.Summary
	return c, true
}

// learntTooLate reports whether the latest repeat was old when it became known.
// A single repeat ages sooner if an Event between the two could have expired by then.
func (h *updateHistory) learntTooLate() bool {
	age := h.learntAt.Sub(h.last().at)
	mayHideAnother := len(h.submissions) == 2 && h.learntAt.Sub(h.submissions[0].at) > eventLife+shortestAttempt
	return age > oldNews || mayHideAnother && age > resync
}

// stillUpdating reports whether anything but Events shows an unfinished update.
func stillUpdating(n *node) bool {
	return n.behind() || speaks(n.Object) || n.owner.role() == catalog.MachinePool && unsettled(n.owner.Object)
}

// firstRepeat returns when the latest update was first submitted again, or 0.
func (h *updateHistory) firstRepeat() (repeat Time) {
	last := h.last()
	if !last.repeatable {
		return 0
	}
	start := len(h.submissions) - 1
	for start > 0 && h.submissions[start-1].message == last.message {
		start--
	}
	attempted := h.submissions[start].at
	for _, s := range h.submissions[start:] {
		switch gap := s.at.Sub(attempted); {
		case gap >= longestAttempt:
			attempted, repeat = s.at, 0
		case gap >= shortestAttempt:
			if attempted = s.at; repeat == 0 {
				repeat = s.at
			}
		}
	}
	return repeat
}

var targetVersion = regexp.MustCompile(` to version (\S+)`)

// ended reports whether something shows that the latest submission's update is over.
func (h *updateHistory) ended(n *node, now Time) bool {
	last := h.last()
	if h.closedAt == last.at {
		return true
	}
	if target := targetVersion.FindStringSubmatch(last.message); target != nil {
		wanted, oldest := n.versions()
		if oldest != 0 && oldest >= min(wanted, resource.ParseMinor(target[1])) {
			return true
		}
	}
	// Where a condition says that the object is idle, a failed attempt is followed by the next at once.
	if idle := lastUpdateEnd(n.Object); n.role() == catalog.ControlPlane && idle >= last.at && now.Sub(idle) >= settle {
		return true
	}
	current := n.Object.Scale.Instances
	if len(h.instances) > 0 && len(current) > 0 && !slices.ContainsFunc(h.instances, func(id uint64) bool {
		_, left := slices.BinarySearch(current, id)
		return left
	}) {
		return true
	}
	// Instances learnt of late may be new ones. Replicas that turned ready well
	// after the submission, with no other since, mean that its roll went through.
	if !h.witnessed && n.owner.exists() && !n.behind() {
		ready := n.owner.Object.Condition("ReplicasReady").When("True")
		return ready > last.at.Add(shortestAttempt+settle) && now.Sub(ready) >= settle
	}
	return false
}

// attempt is the latest try at raising a control plane from one version.
type attempt struct {
	from         resource.Minor
	reason       string
	at, repeated Time
}

// trackAttempts sees a control plane's repeats without Events: its update starts
// anew while its version stands still. It returns when that first happened, or 0.
func (l *look) trackAttempts(n *node, history *updateHistory) Time {
	a, behind := &history.attempt, history.skew
	if n.role() != catalog.ControlPlane || a.from != behind.oldest || l.now.Sub(a.at) > longestAttempt {
		*a = attempt{from: behind.oldest}
	}
	busy := n.best(func(c resource.Condition) bool {
		return c.Signal == catalog.Update && c.Reading == catalog.Progressing && c.Began == 0
	})
	// An update that was running before the version was raised is another one.
	if n.role() != catalog.ControlPlane || a.from == 0 || !busy.Exists() || !behind.undated && busy.Changed.Add(settle) < behind.since {
		return a.repeated
	}
	if a.at != 0 && a.repeated == 0 && busy.Reason == a.reason && busy.Changed.Sub(a.at) >= shortestAttempt {
		a.repeated = busy.Changed
	}
	a.at, a.reason = busy.Changed, busy.Reason
	return a.repeated
}
