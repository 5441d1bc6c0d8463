package capa

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// An update that the service accepts and later fails changes no condition. The
// provider sees the same difference as before and submits it again, and that
// repeat is the only sign.
const (
	// shortestAttempt rules out a double submission while the service still says it is idle.
	shortestAttempt = 10 * time.Minute
	// longestAttempt is the longest gap at which a repeat is the same update, unless the provider was waiting for it.
	longestAttempt = 2 * time.Hour
	// repeatLasts is how long after the last repeat its update counts as failed, if nothing shows more.
	repeatLasts = 90 * time.Minute
	// resync is the longest that a provider takes to start waiting for an update that it submitted.
	resync = 15 * time.Minute
	// resubmitsWithin is how long a provider that is out of its wait may take to submit again.
	resubmitsWithin = 7 * time.Minute
	// eventLife is how long an API server keeps an Event, by default.
	eventLife = time.Hour
)

// latestSubmissions returns the last submission, and those before it that asked for the same update.
func (u *update) latestSubmissions() []history.Occurrence {
	all := u.memory.Occurred(catalog.UpdateSubmitted, catalog.Informs)
	start := max(len(all)-1, 0)
	for start > 0 && u.repeats(all[start-1], all[start]) {
		start--
	}
	return all[start:]
}

func (u *update) repeats(earlier, later history.Occurrence) bool {
	if later.Message != earlier.Message {
		return false
	}
	if later.Signal != catalog.UpdateSubmitted {
		// Its words name no target, so only a spec that was seen to stand still shows that it is the same.
		return earlier.At > u.History.UnseenUntil(u.node, history.Step, u.Now) && later.At.Sub(earlier.At) < longestAttempt &&
			u.memory.RevisionAt(earlier.LearntAt).Scale.Generation == u.memory.RevisionAt(later.LearntAt).Scale.Generation
	}
	// If the spec has stopped asking for it in between, and now asks again, that is a new update.
	target, from := targetOf(later.Message), earlier.At.Add(diagnose.Settle)
	interrupted := from < later.At && u.droppedAt(target, from)
	for _, r := range slices.Concat(u.memory.Revisions, u.History.Memory(u.node.Owner()).Revisions) {
		interrupted = interrupted || r.At > from && r.At < later.At && u.droppedAt(target, r.At)
	}
	if interrupted && !u.droppedAt(target, later.At.Add(diagnose.Settle)) {
		return false
	}
	// The provider submits only what is not in force. So under a spec that was seen to stand still, any gap will do.
	// It may have gone unseen for less than an Event's life, since a rollback in that time would still be listed.
	seenFrom := max(u.History.UnseenUntil(u.node, shortestAttempt, u.Now), earlier.LearntAt)
	watched := u.inSpec(target) && seenFrom.Sub(earlier.At) < eventLife
	return later.At.Sub(earlier.At) < longestAttempt || watched || u.awaitedUntil(later.At)
}

// firstRepeat returns the index of the first submission which shows that the one before it has failed, or -1.
func (u *update) firstRepeat() int {
	for i, s := range u.submissions {
		first := 0
		if s.Signal != catalog.UpdateSubmitted {
			first = min(i, 1) // the first may have come from the provider's old copy of the spec
		}
		if s.At.Sub(u.submissions[first].At) >= shortestAttempt {
			return i
		}
	}
	return -1
}

// awaitedUntil reports whether the provider was waiting for an update until about a time.
func (u *update) awaitedUntil(t resource.Time) bool {
	if t > u.History.StartedAt() {
		return u.memory.RevisionAt(t.Add(-diagnose.Settle)).Has(awaits)
	}
	// The end of a wait that had run out is on record, as Ready turning True.
	return u.node.Object.Condition("Ready").When("True").Sub(t).Abs() < time.Minute
}

// last returns the latest submission, or one at time 0.
func (u *update) last() history.Occurrence {
	if len(u.submissions) == 0 {
		return history.Occurrence{Event: &resource.Event{}}
	}
	return u.submissions[len(u.submissions)-1]
}
