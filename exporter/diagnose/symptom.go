// Package diagnose turns objects and their history into findings: what is under
// way or wrong, on the one object that is the cause. It only reads, and the
// clock is passed in, so an evaluation changes nothing.
//
// Evaluate has four steps. Detectors propose symptoms for each object, without
// regard to any other's. Inhibitions set aside those that something else
// explains. The rest are dated, and the worst of them is the object's finding.
//
// This package knows no condition or kind by name. The packages below it hold
// the detectors and inhibitions of each project.
package diagnose

import (
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

type (
	// Time is a moment in Unix seconds.
	Time = resource.Time
	// Onset is when a symptom began.
	Onset = history.Onset
)

// Settle is how long the writes of one reconcile, and the Events that go with them, may be apart.
const Settle = 2 * time.Minute

// Delay keeps an alert from starting before a time. Why completes "It is not due yet, because ...".
type Delay struct {
	Until Time
	Why   string
}

// Evidence is what shows a symptom, unmasked. Where the controller says nothing, Message is a sentence of ours.
type Evidence struct {
	Condition, Reason, Message string
	// Command is the next useful one, if there is a better one than to describe the object.
	Command string
}

// Standing is how a symptom stands beside the others of its object.
type Standing uint8

// The standings.
const (
	Ordinary Standing = iota
	// Fallback is dropped if another symptom has its signal.
	Fallback
	// Chronic lasts for days. It gives way to any other that is due, and inhibits nothing.
	Chronic
	// Unproven is never a finding. It only keeps an alert that is already firing.
	Unproven
)

// Symptom is something under way or wrong, as one detector sees it.
type Symptom struct {
	Alert *catalog.Alert
	State catalog.State
	// Signal tells apart an object's symptoms of one activity. A new Attempt starts the clock anew.
	Signal   catalog.Signal
	Attempt  int64
	Standing Standing

	// Onset is as the objects give it. The zero value stands for when the symptom was first seen.
	Onset Onset
	// It is due a threshold after its onset or its latest Progress, unless DueAt says when.
	Progress, DueAt Time
	Marks           *history.Marks
	Delays          []Delay
	// Error is an episode of failure in this same work, whose alert would say more.
	Error *history.Episode

	Evidence
}

// ID names the symptom's track.
func (s *Symptom) ID() history.TrackID {
	return history.TrackID{Activity: s.Alert.Activity, Signal: s.Signal, Attempt: s.Attempt}
}

// Await keeps the alert from starting before a time by which it will be clear what happened unseen. One that fires goes on.
func (s *Symptom) Await(until Time, why string) {
	s.Delays, s.Onset.Known = append(s.Delays, Delay{until, why}), false
}

// Doubt returns the unproven twin of a symptom, which has a track of its own.
func (s *Symptom) Doubt() Symptom {
	return Symptom{Alert: s.Alert, State: s.State, Signal: s.Signal, Attempt: -1, Standing: Unproven}
}

// Since is an onset that an object gives, which can be 0 for none.
func Since(t Time) Onset { return Onset{At: t, Known: t != 0} }

// Having returns an object's condition of a type if it has the status, and else none.
func Having(o *resource.Object, conditionType, status string) resource.Condition {
	if c := o.Condition(conditionType); c.Is(status) {
		return c
	}
	return resource.Condition{}
}

// Cite takes evidence from a condition, if it exists. Where the controller
// gives no message of use, the fallback stands in.
func Cite(c resource.Condition, fallback string) Evidence {
	e := Evidence{Message: fallback}
	if c.Exists() {
		e.Condition, e.Reason = c.Type, c.Reason
		if c.Message != "" && (c.Message != c.Reason || fallback == "") {
			e.Message = c.Message
		}
	}
	return e
}

// Add appends to the message what it does not say yet.
func (e *Evidence) Add(text string) {
	switch {
	case strings.Contains(e.Message, text):
	case strings.Contains(text, e.Message):
		e.Message = text
	default:
		e.Message += " | " + text
	}
}

// Detector returns an object's symptoms. It never asks for another object's.
type Detector func(*View, *graph.Node) []Symptom

// Annotator adds to a symptom's evidence what its detector does not know.
type Annotator func(*View, *graph.Node, *Symptom)

// Cause is what explains a symptom: an object or, where that has ended and an object records when, that time.
type Cause struct {
	Node  *graph.Node
	Ended Time
}

// If returns an object as the cause where something holds, and else no cause.
func If(holds bool, n *graph.Node) (cause Cause) {
	if holds {
		cause.Node = n
	}
	return cause
}

// Inhibition is one way in which a symptom is explained by something else.
type Inhibition struct {
	// Name completes "It raises no alert, because ...".
	Name string
	// Of lists the alerts that it applies to; nil is all.
	Of    []*catalog.Alert
	Cause func(*Scene, *graph.Node, *Symptom) Cause
}

// Project is what a project knows about the lives of its objects.
type Project interface {
	history.Lifecycle
	// Drain returns the object's drain, or the zero value.
	Drain(*resource.Object) Drain
	// DeletionStage returns the condition that says what a deletion waits for, if any.
	DeletionStage(*resource.Object) resource.Condition
}

// Drain is the draining of an object's Node.
type Drain struct {
	// Running can be set with Ended, since a finished drain can be run again.
	Running      bool
	Began, Ended Time
}

// Rules are all that Evaluate applies. Each list is applied in order.
type Rules struct {
	Project func(*graph.Node) Project
	// An object is being deleted, else has never been up, else is running.
	Deleting, Provisioning, Running, Always []Detector
	Annotators                              []Annotator
	Inhibitions                             []Inhibition
}
