package capa

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/history"
)

const askTheCloud = "so the attempt before it failed after it was accepted. The cloud's update history has the error"

// resubmitted covers an update that was accepted and then failed.
func (u *update) resubmitted() (s diagnose.Symptom, found bool) {
	s = u.failure(catalog.UpdateSubmitted)
	s.Reason = "Resubmitted"
	last := u.last()
	if repeat := u.firstRepeat(); repeat >= 0 && !u.lapsed() {
		if u.over() {
			return s, false
		}
		if u.mayBeRollback() || u.mayHaveEnded() {
			return u.unproven(), true
		}
		s.Onset, s.DueAt = diagnose.Since(u.submissions[0].At), u.submissions[repeat].At
		s.Message = "The same update was submitted again, " + askTheCloud + ". Submitted: " + describe(last)
		if u.mayBeAskedAgain() {
			s.Await(u.Now.Add(diagnose.NotYet), "it may have been reverted and asked for again, which a further repeat would rule out")
		}
		return s, true
	}
	if first, again := u.restarted(); again != 0 {
		s.Onset, s.DueAt = diagnose.Since(first), again.Add(time.Minute) // status.version is written just after the conditions
		s.Message = fmt.Sprintf("The update from version %s to %s started again, %s", u.skew.oldest, u.skew.wanted, askTheCloud)
		return s, true
	}
	s = u.unproven()
	return s, u.FoundAtStartUp(u.node, &s) && u.mayHaveFailedUnseen()
}

// mayHaveFailedUnseen reports whether an update found at start-up is unfinished, and its earlier attempts may be unknown.
func (u *update) mayHaveFailedUnseen() bool {
	last, started := u.last(), u.History.StartedAt()
	if u.Failing(u.node, catalog.Update) != nil || u.over() {
		return false
	}
	if u.History.RestartedAt() == 0 && u.node.Object.AWS == nil {
		return false // other providers report a failed update, so a single reading has no cause to doubt
	}
	// Its Events may have expired, or all but one that a restarted provider began anew.
	began := cmp.Or(u.skew.since.At, u.awaited.Changed.Add(-resync))
	hidden := last.At == 0 || last.Count > 1 || last.At.Add(eventLife) < min(began, started)
	recent := u.Now.Sub(max(started, u.History.LostUntil(u.node, shortestAttempt, u.Now))) <= repeatLasts
	return hidden && (u.awaited.Exists() || u.obstacle() != nil || u.autoscaled() && clusterapi.Surging(u.node) || recent && (u.skew.behind() || last.Count > 1))
}

// lapsed reports whether another repeat would have come by now, had the last attempt failed.
func (u *update) lapsed() bool {
	last := len(u.submissions) - 1
	patience := max(repeatLasts, u.submissions[last].At.Sub(u.submissions[last-1].At)+longestWait)
	if !u.autoscaled() && !u.skew.behind() && u.instancesChangedAt() != 0 && !u.keepsOld(u.node.Object) {
		patience = resync + longestWait // with nothing left to replace, only the end of a wait would show that it goes on
	}
	stated := u.stated()
	return u.Now.Sub(u.submissions[last].At) > patience && !u.awaited.Exists() && u.obstacle() == nil && (!stated.Exists() || u.mayBeLeftOver(stated))
}

// describe words a submission without its Event's claim of success.
func describe(submission history.Occurrence) string {
	if _, target, found := strings.Cut(submission.Message, " to "); found {
		return "update to " + target
	}
	return submission.Message
}

// mayBeRollback reports whether a lone repeat fits an update that went out, back and out again just as well.
func (u *update) mayBeRollback() bool {
	first, last, started := u.submissions[0], u.last(), u.History.UnseenUntil(u.node, eventLife, u.Now)
	if len(u.submissions) > 2 || u.awaitedUntil(last.At) {
		return false
	}
	// A time that is only estimated from the Event's count may as well lie before another update.
	if first.Event == last.Event && slices.ContainsFunc(u.memory.Occurred(catalog.UpdateSubmitted), func(other history.Occurrence) bool {
		return other.Message != last.Message && other.At > last.First
	}) {
		return true
	}
	// The Event in between would have expired unseen. A version cannot go back, and any other target would have been seen to change.
	target := targetOf(last.Message)
	return started.Sub(first.At) > eventLife+shortestAttempt && target.Version == 0 && (!u.inSpec(target) || last.At.Sub(started) <= eventLife/2)
}

// mayBeAskedAgain reports whether the last of several submissions came unseen, and may have followed a revert. The sign is that
// they are further apart than the provider waits, and yet no wait ran out. A launch template's version is never asked for again.
func (u *update) mayBeAskedAgain() bool {
	first, last := u.submissions[0], u.last()
	unseen := last.At <= u.History.UnseenUntil(u.node, shortestAttempt, u.Now).Add(diagnose.Settle)
	gap := last.At.Sub(first.At) / time.Duration(max(last.Count, len(u.submissions))-1)
	target, asker := targetOf(last.Message), u.node.Object
	if target.Version != 0 {
		asker = cmp.Or(u.machinePool(), asker)
	}
	// To ask, to revert and to ask again takes three edits.
	fewEdits := asker.Scale.Generation != 0 && asker.Scale.Generation <= 3
	return unseen && len(u.submissions) > 2 && target.Template == "" && !fewEdits && gap > nodegroupWait && !u.awaitedUntil(last.At)
}

// mayHaveEnded reports whether the last attempt could have gone through unseen.
func (u *update) mayHaveEnded() bool {
	stillUpdating := u.skew.behind() || u.node.Object.Speaks() || u.nodesUnsettled()
	return u.History.UnseenUntil(u.node, shortestAttempt, u.Now).Sub(u.last().At) > shortestAttempt && !stillUpdating
}

// degraded reads a nodegroup that turns DEGRADED during an update as that update's failure.
func (u *update) degraded() (s diagnose.Symptom, found bool) {
	evidence, episode := u.node.Object.Best(saysDegraded), u.Failing(u.node, catalog.Cause)
	if !evidence.Exists() || episode == nil {
		return s, false
	}
	began := episode.Onset.At
	s = u.Failure(u.node, u.failed, episode)
	s.Evidence, s.DueAt = diagnose.Cite(evidence, ""), began.Add(u.Threshold(u.node, u.failed))
	if len(u.submissions) > 0 {
		s.Onset = diagnose.Since(u.submissions[0].At)
	}
	// DEGRADED does not end a wait, so it follows the wait's error, often within a second. Ready keeps its time through that.
	ready := u.node.Object.Condition("Ready")
	ranOut := func(r history.Revision) bool { return r.At.Sub(began).Abs() <= diagnose.Settle && r.Has(awaits) }
	waited := began > u.History.StartedAt() && (u.awaitedUntil(began) || slices.ContainsFunc(u.memory.Revisions, ranOut)) ||
		episode.FoundAs != 0 && ready.Is("False") && ready.Reason == evidence.Reason && began.Sub(ready.Changed) > shortestWait
	// The provider sends nothing more to such a nodegroup, so a page stands whatever the spec comes to say.
	if u.Track(u.node, &s).Fired != 0 || waited {
		return s, true
	}
	// An update that fails shows by the end of the provider's wait, which an autoscaled pool does not show.
	after, window := began.Sub(u.last().At), refusalGap+longestWait
	if u.skew.behind() || u.autoscaled() {
		window = longestAttempt
	}
	// A pool that lists its Nodes' versions also dates the end of a roll. Any other may have had it unseen.
	unseenFor := min(began, u.History.UnseenUntil(u.node, shortestAttempt, u.Now)).Sub(u.last().At)
	unended := unseenFor <= shortestAttempt || u.skew.behind() || after <= longestWait && (u.skew.oldest != 0 || u.nodesUnsettled())
	switch {
	case len(u.submissions) > 0 && u.completed():
		return s, false
	case after >= -diagnose.Settle && after <= window && unended:
		return s, true
	}
	return u.unproven(), episode.FoundAs != 0 // what showed the update may have gone by start-up
}
