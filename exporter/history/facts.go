package history

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Fact is evidence about an object from outside its own status, such as an Event
// or a cloud's answer. Nothing changes a Fact once it is learnt.
type Fact interface {
	// ID tells it from the object's other facts. A fact replaces the one of its ID.
	ID() string
	// Alarming reports whether it alone is a reason to evaluate the object.
	Alarming() bool
	// Watched reports whether its source says when it ends. Any other fact goes with its object.
	Watched() bool
}

// Learn adds a fact about an object. Only a watched fact may come before its object.
func (h *History) Learn(about resource.Key, fact Fact, now Time) {
	n := h.options.Graph.Find(about)
	if n == nil && !fact.Watched() {
		return
	}
	if h.facts[about] == nil {
		h.facts[about] = map[string]Fact{}
	}
	h.facts[about][fact.ID()] = fact
	if n == nil || h.startedAt == 0 {
		return
	}
	if event, is := fact.(*resource.Event); is {
		h.noteEvent(n, event, now)
	} else if fact.Alarming() {
		h.wake(n, n.Object, now)
	}
}

// Unlearn removes a fact. What an Event said stays in its object's Occurrences.
func (h *History) Unlearn(about resource.Key, id string) {
	if delete(h.facts[about], id); len(h.facts[about]) == 0 {
		delete(h.facts, about)
	}
}

func (h *History) alarmed(n *graph.Node) bool {
	for _, fact := range h.facts[n.Object.Key()] {
		if fact.Alarming() {
			return true
		}
	}
	return h.UnreadyNode(n) != nil
}

// Facts returns the facts of one type about an object, by ID.
func Facts[F Fact](h *History, about resource.Key) (facts []F) {
	all := h.facts[about]
	if len(all) == 0 {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if fact, is := all[id].(F); is {
			facts = append(facts, fact)
		}
	}
	return facts
}

// AllFacts yields the facts of one type in no order. The caller may Unlearn them as it goes.
func AllFacts[F Fact](h *History) iter.Seq2[resource.Key, F] {
	return func(yield func(resource.Key, F) bool) {
		for about, facts := range h.facts {
			for _, fact := range facts {
				if fact, is := fact.(F); is && !yield(about, fact) {
					return
				}
			}
		}
	}
}

// Occurrence is one time at which an Event was emitted. It outlives the Event.
type Occurrence struct {
	At     Time
	Signal catalog.Signal
	// Event is the first version of the Event that told of it, which came at LearntAt.
	*resource.Event
	LearntAt Time
}

// Occurred returns the occurrences that have one of the signals.
func (m *Memory) Occurred(signals ...catalog.Signal) (found []Occurrence) {
	for _, o := range m.Occurrences {
		if slices.Contains(signals, o.Signal) {
			found = append(found, o)
		}
	}
	return found
}

func (h *History) noteEvent(n *graph.Node, event *resource.Event, now Time) {
	o := n.Object
	if event.AboutUID != 0 && o.UID != 0 && event.AboutUID != o.UID || !Believable(event.Last, now) {
		return
	}
	m, signal := h.wake(n, o, now), o.Kind.EventSignal(event.Reason, event.Message)
	m.neededAt = max(m.neededAt, event.Last)
	// An Event keeps only its first and last time. The one before the last is taken to be an average gap earlier.
	from, unseen := event.First, event.Count-1
	for _, seen := range m.Occurrences {
		if seen.Message == event.Message && seen.At >= event.First {
			from, unseen = seen.At, event.Count-seen.Count
		}
	}
	times := []Time{event.Last, from, event.Last - (event.Last-from)/Time(max(unseen, 1))}
	for _, at := range times {
		if !slices.ContainsFunc(m.Occurrences, func(seen Occurrence) bool { return seen.At == at && seen.Message == event.Message }) {
			m.Occurrences = append(m.Occurrences, Occurrence{at, signal, event, now})
		}
	}
	slices.SortFunc(m.Occurrences, func(a, b Occurrence) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Message, b.Message)) })
	// Each signal has its own room, so that a flood of refusals costs no submission.
	excess := len(m.Occurred(signal)) - maxLog
	m.Occurrences = slices.DeleteFunc(m.Occurrences, func(seen Occurrence) bool {
		if seen.Signal != signal {
			return false
		}
		excess--
		return excess >= 0
	})
}
