package capa

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

const (
	// nodegroupWait is the least that the provider waits for a nodegroup.
	nodegroupWait = 30 * time.Minute
	// longestWait is the most that the provider blocks before it writes its conditions again.
	longestWait = 40*time.Minute + diagnose.Settle
	// loneSubmissionMargin ends the finding of a submission that nothing confirms this long before it would be due.
	loneSubmissionMargin = 6 * time.Minute
)

// running covers an update that is under way, dated by the best clock there is.
func (u *update) running() (s diagnose.Symptom, found bool) {
	n, last := u.node, u.last()
	stated := u.stated()
	s = diagnose.Symptom{Alert: u.stuck, State: catalog.Progressing, Signal: catalog.UpdateAwaited, Error: u.memory.Episode(catalog.Update)}
	if !n.Object.Has(awaits) {
		// While the provider cannot reach the cloud, an update that has ended well looks the same.
		s.Error = cmp.Or(s.Error, u.memory.Episode(catalog.Cause))
	}
	confirmed := u.awaited.Exists() || u.skew.behind() || stated.Exists() && !u.mayBeLeftOver(stated)
	refusedUntil := u.refusedUntil() // an update that is refused has not begun
	switch {
	case stated.Exists():
		stated.Changed = u.firstStage(stated)
		s.Onset = diagnose.Since(stated.Changed)
		if stated.Reason != "" && stated.Changed <= u.History.RestartedAt() {
			s.Onset.Known = false // earlier stages may have gone unseen
		}
	case u.skew.behind() && (u.skew.since.Known || last.At == 0 && !u.awaited.Exists()):
		s.Onset = diagnose.Onset{At: max(u.skew.since.At, last.At, refusedUntil), Known: u.skew.since.Known || refusedUntil != 0}
	case u.awaited.Exists() && last.At < u.awaited.Changed.Add(-cmp.Or(u.awaited.Began, longestWait)-resync):
		// If it was submitted before start-up, that may have been earlier still.
		began := u.awaited.Changed.Add(-u.awaited.Began)
		s.Onset = diagnose.Onset{At: began, Known: began.Sub(u.History.StartedAt()) > longestWait}
	case last.At != 0 && (confirmed || !u.over()):
		s.Onset = diagnose.Since(last.At)
	default:
		// An error found at start-up may have taken a wait's place.
		s.Standing, s.Attempt = diagnose.Unproven, -1
		return s, u.obstacle() != nil && u.FoundAtStartUp(n, &s)
	}
	if !confirmed && u.Now.Sub(s.Onset.At) > u.Threshold(n, u.stuck)-loneSubmissionMargin {
		return s, false // nothing marks an update's end, so this one probably had it
	}
	// Each submission, and each step over several minors, has its own clock.
	s.Attempt = int64(max(stated.Changed, last.At, u.skew.since.At, refusedUntil))
	s.Evidence = diagnose.Cite(cmp.Or(u.awaited, stated), "")
	if u.skew.behind() {
		s.Add(fmt.Sprintf("The update to version %s is unfinished: version %s still runs", u.skew.wanted, u.skew.oldest))
	} else if last.At >= s.Onset.At.Add(-diagnose.Settle) {
		s.Add("Submitted: " + describe(last))
	}
	s.Message = cmp.Or(s.Message, "An update is under way")
	return s, true
}

// firstStage returns when an update began whose condition has its stage for a reason, and so a new time with each.
func (u *update) firstStage(c resource.Condition) resource.Time {
	for _, r := range slices.Backward(u.memory.Revisions) {
		earlier := r.Condition(c.Type)
		if !earlier.Is(c.Status) || earlier.Reading != c.Reading || earlier.Message != c.Message || earlier.Reason == c.Reason && earlier.Changed != c.Changed {
			break
		}
		c = earlier
	}
	return c.Changed
}

// mayBeLeftOver reports whether a condition that marks a submission could have
// outlived its update. A pool that really updates for long outlasts the provider's
// wait, which its witness would show; an autoscaled one never shows it.
func (u *update) mayBeLeftOver(c resource.Condition) bool {
	return c.Signal == catalog.UpdateSubmitted && u.node.Object.Condition(c.ClearedBy).Exists() && !u.autoscaled() && !u.nodesUnsettled()
}
