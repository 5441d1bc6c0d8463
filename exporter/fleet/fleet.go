// Package fleet joins the graph, its history and every project's rules into one
// value that takes events and gives reports. It does no I/O, and the clock is passed in.
package fleet

import (
	"iter"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/karpenter"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Time is a moment in Unix seconds.
type Time = resource.Time

// Options configure a Fleet. Each function can be nil.
type Options struct {
	Catalog *catalog.Catalog
	Changed graph.Listener
	// Finished is told of each activity whose end was seen.
	Finished func(Activity)
	// Stepped is given the report of each step of the history, which depends on no reader.
	Stepped func(*diagnose.Report)
	// Once is set for a single reading.
	Once bool
}

// Fleet is not safe for concurrent use. Its methods must be given times that do not run backwards by much.
type Fleet struct {
	// Graph and History are for reading.
	Graph   *graph.Graph
	History *history.History

	options Options
	rules   *diagnose.Rules
	updates map[updateKey]*ongoingUpdate
}

// New returns an empty Fleet, which has no findings before Start.
func New(options Options) *Fleet {
	if options.Changed == nil {
		options.Changed = func(*graph.Entry, graph.Entry) {}
	}
	f := &Fleet{Graph: graph.New(options.Changed), options: options, rules: rules(), updates: map[updateKey]*ongoingUpdate{}}
	f.History = history.New(history.Options{
		Graph: f.Graph, Evaluate: f.step, Once: options.Once,
		Lifecycle: func(n *graph.Node) history.Lifecycle { return f.rules.Project(n) },
	})
	return f
}

func (f *Fleet) evaluate(now Time) *diagnose.Evaluation {
	return diagnose.Evaluate(diagnose.View{Graph: f.Graph, History: f.History, Catalog: f.options.Catalog, Rules: f.rules, Now: now})
}

func (f *Fleet) step(now Time) iter.Seq[history.Observation] {
	evaluation := f.evaluate(now)
	report := evaluation.Report()
	f.followUpdates(report)
	if f.options.Stepped != nil {
		f.options.Stepped(report)
	}
	return evaluation.Observations
}

// Report evaluates the fleet as it is at a time.
func (f *Fleet) Report(now Time) *diagnose.Report {
	f.History.Advance(now)
	return f.evaluate(now).Report()
}

// Advance lets time pass. Every other method does that first, so no result depends on this one.
func (f *Fleet) Advance(now Time) { f.History.Advance(now) }

// Start says that all first lists are in.
func (f *Fleet) Start(now Time) { f.History.Start(now) }

// SetWatch records how well a kind is being watched in a namespace, or in all if that is empty.
func (f *Fleet) SetWatch(kind *catalog.Kind, namespace string, state history.WatchState, now Time) {
	f.History.Advance(now)
	f.History.SetWatch(kind, namespace, state, now)
}

// Apply adds an object or replaces it.
func (f *Fleet) Apply(object *resource.Object, now Time) {
	f.History.Advance(now)
	n := f.Graph.Find(object.Key())
	if n == nil || n.Object.UID != object.UID {
		f.History.Observe(object, now)
		return
	}
	before, wasUp := n.Object, n.Up
	f.History.Observe(object, now)
	f.noteChange(n, before, wasUp, now)
}

// Delete removes an object whose deletion was seen as it happened.
func (f *Fleet) Delete(key resource.Key, now Time) {
	f.History.Advance(now)
	if n := f.Graph.Find(key); n != nil {
		f.noteDeparture(n, now)
		f.History.Depart(n, now)
	}
}

// Forget removes an object that went at some unknown time.
func (f *Fleet) Forget(key resource.Key, now Time) {
	f.History.Advance(now)
	if n := f.Graph.Find(key); n != nil {
		f.History.Forget(n)
	}
}

// Learn adds evidence about an object. It is the one way in for all of it.
func (f *Fleet) Learn(about resource.Key, fact history.Fact, now Time) {
	f.History.Advance(now)
	f.History.Learn(about, fact, now)
}

// Unlearn removes evidence.
func (f *Fleet) Unlearn(about resource.Key, id string, now Time) {
	f.History.Advance(now)
	f.History.Unlearn(about, id)
}

// LearnNode adds a Node or replaces it. One that is gone is like one that is ready.
func (f *Fleet) LearnNode(node *resource.Node, now Time) {
	f.History.Advance(now)
	f.History.LearnNode(node, now)
}

// LearnEvent adds an Event about an object of a kind, if the catalog lists it.
func (f *Fleet) LearnEvent(kind *catalog.Kind, event *resource.Event, now Time) {
	if kind.EventSignal(event.Reason, event.Message) != 0 {
		f.Learn(Subject(kind, event), event, now)
	}
}

// Subject returns the object that an Event about a kind is evidence for.
func Subject(kind *catalog.Kind, event *resource.Event) resource.Key {
	switch kind.EventSignal(event.Reason, event.Message) {
	case catalog.NoCapacity, catalog.DisruptionBlocked, catalog.DisruptionRefused:
		return karpenter.Subject(event.About)
	}
	return resource.Key{Kind: kind.ID, Namespace: event.About.Namespace, Name: event.About.Name}
}
