// Package diagnose turns records into findings: what is under way or wrong, on
// the one object that is the cause. It does no I/O, and the clock is passed in.
//
// Four ideas carry it:
//   - An object that has never been up is provisioning; later trouble is health (up.go).
//   - Failed states close together are one run, dated as early as the object allows (runs.go).
//   - Each subject, a file of its own, proposes candidates for an object, and marks
//     those that another object explains as held (holds.go).
//   - The first of the rest is the object's finding, and what was held gets a
//     grace before it can be due (look.go).
//
// Only objects that look abnormal, or still remember something, are examined.
package diagnose

import (
	"cmp"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Time is a moment in Unix seconds.
type Time = resource.Time

// Finding is something under way or wrong on one object.
type Finding struct {
	Object *resource.Object
	Pool   string
	// Alert is the one that fires once the finding is due.
	Alert *catalog.Alert
	State catalog.State
	// Since is when it began, and Due when it deserves its alert.
	Since, Due Time
	// Undated is set when it was there at start-up and no object says since when.
	Undated bool

	// Condition, Reason and Message are the evidence, unmasked. Where the
	// controller says nothing, Message is a sentence of ours.
	Condition, Reason, Message string
	NodeName                   string

	// HoldsUp lists the objects that wait for this one or repeat its trouble.
	HoldsUp []*resource.Object
}

// Doubt is an alert that may have been firing before start-up, and that the
// exporter cannot yet confirm or rule out.
type Doubt struct {
	Object *resource.Object
	Pool   string
	Alert  *catalog.Alert
	State  catalog.State
}

// Report is the outcome of one look at the fleet. Nothing changes it later.
type Report struct {
	At Time
	// Findings are in order, worst first.
	Findings []*Finding
	Doubts   []Doubt
}

// IsDue reports whether the finding deserves its alert at a time.
func (f *Finding) IsDue(now Time) bool { return f.Due <= now }

// worstFirst puts a due finding before an undue one, then the more severe, then the earlier due.
func worstFirst(a, b *Finding, now Time) int {
	return cmp.Or(
		trueFirst(a.IsDue(now), b.IsDue(now)),
		trueFirst(a.Alert.Critical(), b.Alert.Critical()),
		cmp.Compare(b.State, a.State),
		cmp.Compare(a.Due, b.Due),
		cmp.Compare(a.Alert.Name, b.Alert.Name),
		byName(a.Object, b.Object))
}

func byName(a, b *resource.Object) int {
	if order := cmp.Compare(a.Namespace, b.Namespace); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind.Kind, b.Kind.Kind), cmp.Compare(a.Kind.Group, b.Kind.Group))
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
