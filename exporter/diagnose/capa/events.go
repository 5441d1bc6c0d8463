package capa

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/history"
)

// byEvents is the Attempt of a symptom that only Events show.
const byEvents = -3

// refusals returns the Warning Events of a refusal that may still last, oldest first. Those from before the last success are left out.
func (u *update) refusals() []history.Occurrence {
	refusals := u.memory.Occurred(catalog.Update, catalog.VersionUpdate)
	if len(refusals) == 0 || u.Now.Sub(refusals[len(refusals)-1].At) > refusalGap {
		return nil
	}
	succeeded := max(idleSince(u.node.Object), u.last().At)
	for machine := range u.node.Machines() {
		succeeded = max(succeeded, machine.Object.Created)
	}
	if o := u.node.Object; o.AWS != nil {
		succeeded = max(succeeded, u.instancesChangedAt(), o.Writes.Listed) // CAPA lists them only after the calls that it can be refused
	}
	return slices.DeleteFunc(refusals, func(o history.Occurrence) bool { return o.At <= succeeded })
}

// refusedByEvents covers refusals that change no condition.
func (u *update) refusedByEvents() (s diagnose.Symptom, found bool) {
	refusals := u.refusals()
	if len(refusals) == 0 {
		return s, false
	}
	if _, stated := u.refused(); stated {
		return s, false
	}
	last := refusals[len(refusals)-1]
	since := last.At
	for _, earlier := range slices.Backward(refusals) {
		if since.Sub(earlier.At) > refusalGap {
			break
		}
		if since.Sub(earlier.At) >= history.EpisodeGap && !slices.Equal(words(earlier.Message), words(last.Message)) {
			continue // another edit was refused then
		}
		since = min(since, earlier.At)
		if earlier.First >= refusals[0].At && earlier.Last.Sub(earlier.First) <= time.Duration(earlier.Count-1)*refusalGap/2 {
			since = min(since, earlier.First) // its repeats have been close enough to be one episode
		}
	}
	s = u.failure(catalog.Informs)
	if last.Signal == catalog.VersionUpdate {
		s.Signal = last.Signal
	}
	s.Attempt, s.Onset, s.Reason, s.Message = byEvents, diagnose.Since(since), last.Reason, last.Message
	u.awaitRepeat(&s, last)
	return s, since != last.At // a single refusal is retried
}

// awaitedByEvents covers an instance refresh that shows only because another edit keeps waiting for it.
func (u *update) awaitedByEvents() (s diagnose.Symptom, found bool) {
	waits := u.memory.Occurred(catalog.UpdateAwaited)
	if len(waits) == 0 || u.Now.Sub(waits[len(waits)-1].At) > refusalGap {
		return s, false
	}
	last := waits[len(waits)-1]
	s = diagnose.Symptom{Alert: u.stuck, State: catalog.Progressing, Signal: catalog.UpdateAwaited, Attempt: byEvents}
	s.Onset, s.Reason, s.Message = diagnose.Since(last.First), last.Reason, "An edit waits for the instance refresh that is running: "+last.Message
	u.awaitRepeat(&s, last)
	return s, true
}

// awaitRepeat keeps a symptom from being due before one of its Events is as late as its threshold.
func (u *update) awaitRepeat(s *diagnose.Symptom, last history.Occurrence) {
	if last.At < s.Onset.At.Add(u.Threshold(u.node, s.Alert)) {
		s.Delays = []diagnose.Delay{{Until: last.At.Add(refusalGap + diagnose.NotYet), Why: "only a further Event would show that it lasts"}}
	}
}

// words returns an error's plain words, which its retries share. Ids and generated names are none.
func words(message string) []string {
	return slices.DeleteFunc(strings.Fields(message), func(word string) bool { return strings.ContainsAny(word, "-0123456789") })
}
