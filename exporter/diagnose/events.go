package diagnose

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const (
	// refusalGap is the longest between two Events of one lasting refusal: the provider's resync, and a little.
	refusalGap = 11 * time.Minute
	// maxOccurrences bounds each list of an updateHistory.
	maxOccurrences = 32
)

// occurrence is one time at which an Event was emitted.
type occurrence struct {
	at              Time
	reason, message string
	repeatable      bool
}

// updateHistory is what Events and earlier looks have shown of an object's
// updates. It outlives the Events, which expire after an hour.
type updateHistory struct {
	submissions, refusals []occurrence // oldest first
	// instances are those that ran when the latest update was first submitted or,
	// if that was not seen, when it was learnt of.
	instances []uint64
	witnessed bool
	// learntAt is when the latest submission became known.
	learntAt Time
	// closedAt is the time of the last submission, once its update is known to have ended.
	closedAt Time

	// refusedSince is the start of the refusals that are going on, which can be older than the list.
	refusedSince Time

	skew         skew
	attempt      attempt
	runningSince Time
	// neededAt is the last time at which any of this was new or in use.
	neededAt Time
}

func (m *memory) history() *updateHistory {
	if m.updates == nil {
		m.updates = &updateHistory{}
	}
	return m.updates
}

func (h *updateHistory) expired(now Time) bool { return now.Sub(h.neededAt) > longestAttempt+settle }

// last returns the latest submission, or the zero value.
func (h *updateHistory) last() occurrence {
	if len(h.submissions) == 0 {
		return occurrence{}
	}
	return h.submissions[len(h.submissions)-1]
}

// ApplyEvent adds or replaces an Event about an object of a kind. It keeps only those that the catalog lists.
func (f *Fleet) ApplyEvent(kind *catalog.Kind, event *resource.Event, now Time) {
	if kind.EventSignal(event.Reason, event.Message) == 0 {
		return
	}
	key := event.About
	key.Kind = kind.ID
	if f.events[key] == nil {
		f.events[key] = map[string]*resource.Event{}
	}
	f.events[key][event.Name] = event
	if n := f.find(key); n.exists() {
		f.noteEvent(n, event, now)
	}
}

// ForgetEvent removes an Event. What it said stays with its object.
func (f *Fleet) ForgetEvent(kind *catalog.Kind, event *resource.Event) {
	key := event.About
	key.Kind = kind.ID
	delete(f.events[key], event.Name)
	if len(f.events[key]) == 0 {
		delete(f.events, key)
	}
}

// Events returns the Events about a kind. The caller may forget them as it goes.
func (f *Fleet) Events(kind catalog.KindID) iter.Seq[*resource.Event] {
	return func(yield func(*resource.Event) bool) {
		for key, events := range f.events {
			for _, event := range events {
				if key.Kind == kind && !yield(event) {
					return
				}
			}
		}
	}
}

func (f *Fleet) noteEvent(n *node, event *resource.Event, now Time) {
	o := n.Object
	if event.AboutUID != 0 && o.UID != 0 && event.AboutUID != o.UID || !believable(event.Last, now) || o.Scale == nil {
		return
	}
	// An Event keeps only its first and last time. The one before the last is
	// taken to be an average gap earlier.
	times := []Time{event.First, event.Last}
	if event.Count > 2 {
		times = append(times, event.Last-(event.Last-event.First)/Time(event.Count-1))
	}
	history := f.wake(n, now).history()
	history.neededAt = max(history.neededAt, event.Last)
	switch signal := o.Kind.EventSignal(event.Reason, event.Message); signal {
	case catalog.Update:
		history.refusals = record(history.refusals, event, times, false)
		if history.refusedSince == 0 && event.Last.Sub(event.First) <= time.Duration(event.Count-1)*refusalGap/2 {
			history.refusedSince = event.First // its repeats have been close enough to be one run
		}
	case catalog.UpdateSubmitted, catalog.Informs:
		previous := history.last()
		if previous.message == event.Message && previous.at >= event.First {
			times = times[1:2] // its earlier times have been seen as they came
		}
		history.submissions = record(history.submissions, event, times, signal == catalog.UpdateSubmitted)
		latest := history.last()
		if latest == previous {
			return
		}
		if latest.message != previous.message || history.closedAt != 0 {
			history.instances, history.witnessed, history.closedAt = o.Scale.Instances, now.Sub(latest.at) <= settle, 0
		}
		history.learntAt = now
	}
}

func record(list []occurrence, event *resource.Event, times []Time, repeatable bool) []occurrence {
	for _, at := range times {
		if o := (occurrence{at, event.Reason, event.Message, repeatable}); !slices.Contains(list, o) {
			list = append(list, o)
		}
	}
	slices.SortStableFunc(list, func(a, b occurrence) int { return cmp.Compare(a.at, b.at) })
	return slices.Delete(list, 0, max(len(list)-maxOccurrences, 0))
}

// refusedByEvents covers refusals that change no condition, and show only as Warning Events.
func (l *look) refusedByEvents(n *node, alert *catalog.Alert) (c candidate, found bool) {
	history := n.memory.updates
	if history == nil || len(history.refusals) == 0 || n.memory.failing(catalog.Update) != nil {
		return c, false
	}
	last := history.refusals[len(history.refusals)-1]
	if l.now.Sub(last.at) > refusalGap || last.at <= lastUpdateEnd(n.Object) {
		history.refusedSince = 0
		return c, false
	}
	since := last.at
	for _, earlier := range slices.Backward(history.refusals) {
		if since.Sub(earlier.at) <= refusalGap {
			since = earlier.at
		}
	}
	since = min(since, cmp.Or(history.refusedSince, since))
	history.refusedSince = since
	if since == last.at {
		return c, false // a single refusal is retried
	}
	c = newCandidate(alert, catalog.Failed, since)
	c.Reason, c.Message = last.reason, last.message
	if last.at < since.Add(l.threshold(n, alert)) {
		// Only a refusal past the threshold shows that it lasted.
		c.notBefore = last.at.Add(refusalGap + settle)
	}
	return c, true
}
