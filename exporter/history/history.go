// Package history remembers what no object records. It is the only part of the
// diagnosis that writes, and only events and the clock drive it: who reads the
// findings, and how often, changes nothing here.
package history

import (
	"iter"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Time is a moment in Unix seconds.
type Time = resource.Time

const (
	// Step is how often symptoms are recorded. Steps fall on whole multiples of it, so that replicas agree.
	Step = 30 * time.Second
	// longestCatchUp tells a clock that was set forward from time that has passed.
	longestCatchUp = 24 * time.Hour
	// retention is how long Events and revisions keep their object awake.
	retention = 6 * time.Hour
)

// Lifecycle is what a project knows about the lives of its objects.
type Lifecycle interface {
	// ProvesUp reports whether a record shows that its object works or has worked.
	ProvesUp(*resource.Object) bool
	// BeenUp reports whether the object has worked at least once, given Node.Up.
	BeenUp(*graph.Node) bool
	// Suspect reports whether the object needs evaluating although no condition of it is troubled.
	Suspect(*graph.Node) bool
	// Joined returns when a member's node joined, or 0 if its pool need not remember that.
	Joined(*resource.Object) Time
	// GivenUp reports whether a member that is deleted at a time has failed to join.
	GivenUp(*graph.Node, Time) bool
}

// Options configure a History.
type Options struct {
	Graph     *graph.Graph
	Lifecycle func(*graph.Node) Lifecycle
	// Evaluate returns the symptoms at a step. It must only read.
	Evaluate func(Time) iter.Seq[Observation]
	// Once is set for a single reading, which follows no earlier process and can wait for nothing.
	Once bool
}

// History is not safe for concurrent use.
type History struct {
	options Options
	// awake holds the objects that are evaluated: those that look abnormal or remember something.
	awake   map[*graph.Node]*Memory
	facts   map[resource.Key]map[string]Fact
	watches map[catalog.KindID]*kindWatch

	// openedAt is when the first watch was opened, and startedAt when all first lists were in.
	openedAt, startedAt Time
	// listedAt is openedAt, or when a kind that came later was listed. How long a list took does not move it.
	listedAt Time
	nextStep Time
	fresh    bool // no step has followed the latest first list
}

// Memory is what is remembered of one object. Only this package changes it.
type Memory struct {
	episodes []Episode
	tracks   []Track
	// Occurrences and Revisions are oldest first.
	Occurrences []Occurrence
	Revisions   []Revision
	Members     *Members
	neededAt    Time
}

// New returns a History that remembers nothing, and has not started.
func New(options Options) *History {
	return &History{
		options: options, awake: map[*graph.Node]*Memory{},
		facts: map[resource.Key]map[string]Fact{}, watches: map[catalog.KindID]*kindWatch{},
	}
}

// Start begins to remember, once all first lists are in. Until then any object
// may lack its owner, so the order of the lists leaves no trace.
func (h *History) Start(now Time) {
	if h.startedAt == 0 {
		h.startedAt, h.nextStep = now, stepFrom(now)
		if now.Sub(h.openedAt) >= Blip {
			h.openedAt = now // the API server was out of reach, and nothing was seen
		}
		h.survey(h.openedAt, now)
	}
}

const stepSeconds = Time(Step / time.Second)

// stepFrom returns the first step at or after a time.
func stepFrom(t Time) Time { return (t + stepSeconds - 1) / stepSeconds * stepSeconds }

// survey takes in every object as if it were new.
func (h *History) survey(listedAt, now Time) {
	h.listedAt, h.fresh = listedAt, true
	for n := range h.options.Graph.All() {
		if h.awake[n] == nil {
			h.notice(n, nil, now)
		}
	}
}

// Observe puts an object's record into the graph, and remembers what only the
// change from its earlier record shows. It returns the object's node.
func (h *History) Observe(object *resource.Object, now Time) *graph.Node {
	var before *resource.Object
	if n := h.options.Graph.Find(object.Key()); n != nil && n.Object.UID != object.UID {
		h.Forget(n) // the name has been reused
	} else if n != nil {
		before = n.Object
	}
	n := h.options.Graph.Put(object)
	n.Up = n.Up || h.options.Lifecycle(n).ProvesUp(object)
	if h.startedAt == 0 {
		return n
	}
	h.notice(n, before, now)
	// How a provider's object reads depends on its owner.
	if role := n.Role(); role == catalog.Machine || role == catalog.MachinePool {
		for _, child := range n.Children() {
			if child.Role().IsProvider() {
				h.notice(child, child.Object, now)
			}
		}
	}
	return n
}

func (h *History) notice(n *graph.Node, before *resource.Object, now Time) {
	if h.awake[n] != nil || h.abnormal(n) || Edited(before, n.Object) {
		m := h.wake(n, before, now)
		h.trackEpisodes(n, m, before, now)
		m.revise(n.Object, now)
	}
	if before == nil {
		for _, event := range Facts[*resource.Event](h, n.Object.Key()) {
			h.noteEvent(n, event, now)
		}
	}
	h.noteMember(n, before, now)
}

// Depart removes an object whose deletion was seen as it happened.
func (h *History) Depart(n *graph.Node, now Time) {
	if h.startedAt != 0 && n.Object.Deletion == nil {
		h.noteLoss(n, now, now)
	}
	h.Forget(n)
}

// Forget removes an object, and all that is remembered of it.
func (h *History) Forget(n *graph.Node) {
	delete(h.awake, n)
	for id, fact := range h.facts[n.Object.Key()] {
		if !fact.Watched() {
			h.Unlearn(n.Object.Key(), id)
		}
	}
	h.options.Graph.Remove(n)
}

// Advance takes every step before a time. The result is the same in one call or
// in many, so call it before each event and each evaluation.
func (h *History) Advance(to Time) {
	for h.startedAt != 0 && h.nextStep < to {
		// While a kind's first list is on its way, causes may be missing.
		if !h.Listing() {
			h.step(h.nextStep)
		}
		if h.nextStep += stepSeconds; to.Sub(h.nextStep) > longestCatchUp {
			h.nextStep = stepFrom(to.Add(-time.Hour))
		}
	}
	// A clock that was set back must not stop the steps.
	h.nextStep = min(h.nextStep, stepFrom(to)+stepSeconds)
}

func (h *History) step(now Time) {
	for n, m := range h.awake {
		h.trackEpisodes(n, m, n.Object, now) // an error that is never cleared goes stale by the clock
	}
	for observation := range h.options.Evaluate(now) {
		h.record(observation, now)
	}
	for n, m := range h.awake {
		m.expireTracks(now)
		if len(m.episodes)+len(m.tracks) == 0 && now.Sub(m.neededAt) > retention && !h.abnormal(n) {
			delete(h.awake, n)
		}
	}
	h.fresh = false
}

// abnormal is the cheap test that spares most of a fleet from being evaluated.
func (h *History) abnormal(n *graph.Node) bool {
	o, lifecycle := n.Object, h.options.Lifecycle(n)
	return o.Deletion != nil || o.Paused || o.Lagging || o.OwnFailure() != "" || !lifecycle.BeenUp(n) ||
		o.Troubled() || lifecycle.Suspect(n) || h.alarmed(n)
}

// wake returns the object's memory. before is the record that it had until now, or nil.
func (h *History) wake(n *graph.Node, before *resource.Object, now Time) *Memory {
	m := h.awake[n]
	if m == nil {
		m = &Memory{}
		h.awake[n] = m
		if before != nil {
			m.revise(before, h.startedAt)
		}
		m.revise(n.Object, now)
	}
	return m
}

// Awake returns the objects that need evaluating, for reading.
func (h *History) Awake() map[*graph.Node]*Memory { return h.awake }

// Memory returns what is remembered of an object, which is nothing for most.
func (h *History) Memory(n *graph.Node) *Memory {
	if m := h.awake[n]; m != nil {
		return m
	}
	return &Memory{}
}

// StartedAt returns when remembering began, or 0.
func (h *History) StartedAt() Time { return h.startedAt }

// RestartedAt returns when remembering began if an earlier process may have known more, else 0.
func (h *History) RestartedAt() Time {
	if h.options.Once {
		return 0
	}
	return h.startedAt
}

// NextStep returns the time of the first step that is not recorded yet.
func (h *History) NextStep() Time { return h.nextStep }

// JustListed reports whether a failure that begins now may have been in a short break when its kind was listed.
func (h *History) JustListed(now Time) bool { return now.Sub(h.listedAt) < EpisodeGap }

// Fresh reports whether a first list has come since the latest step, so that a
// symptom without a track may be of any age.
func (h *History) Fresh() bool { return h.fresh }
