package diagnose

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Finding is something under way or wrong on one object.
type Finding struct {
	Object *resource.Object
	Pool   string
	// Labels has a value for each of the catalog's Labels.
	Labels []string
	// Alert is the one that fires once the finding is due.
	Alert *catalog.Alert
	State catalog.State
	Onset Onset
	// Due is when it deserves its alert. Why is set if that is later than its threshold alone would make it.
	Due Time
	Why string

	Evidence
	NodeName string

	// HoldsUp lists the objects that wait for this one or repeat its trouble.
	HoldsUp []*resource.Object
	// Inhibition and Cause are set on a symptom that something else explains. Cause can be the object itself.
	Inhibition string
	Cause      *resource.Object

	chronic bool
}

// Doubt is an alert that may be firing, and that the exporter can neither confirm nor rule out.
type Doubt struct {
	Object *resource.Object
	Pool   string
	Labels []string
	Alert  *catalog.Alert
	State  catalog.State
}

// Report is the outcome of one evaluation. Nothing changes it later.
type Report struct {
	At Time
	// Findings holds at most one for each object, worst first.
	Findings []*Finding
	// Inhibited holds the symptoms that something else explains, and Outranked
	// those that a worse one on their object stands for. Neither is in any order.
	Inhibited, Outranked []*Finding
	Doubts               []Doubt
	// recurring holds what was found at start-up and is rightly not due, unless
	// it or its cause comes and goes. Its alert goes on if it is firing.
	recurring []Doubt
}

// Symptoms yields the findings, then what is inhibited, then what is outranked.
func (r *Report) Symptoms(yield func(*Finding) bool) {
	for _, list := range [...][]*Finding{r.Findings, r.Inhibited, r.Outranked} {
		for _, f := range list {
			if !yield(f) {
				return
			}
		}
	}
}

// IsDue reports whether the finding deserves its alert at a time.
func (f *Finding) IsDue(now Time) bool { return f.Due <= now }

// WorstFirst puts a due finding before an undue one, then the more severe, then the earlier due.
func WorstFirst(a, b *Finding, now Time) int {
	if order := cmp.Or(trueFirst(a.IsDue(now), b.IsDue(now)), moreSevereFirst(a, b), cmp.Compare(a.Due, b.Due)); order != 0 {
		return order
	}
	if a.Alert != b.Alert {
		return cmp.Compare(a.Alert.Name, b.Alert.Name)
	}
	return graph.ByName(a.Object, b.Object)
}

func moreSevereFirst(a, b *Finding) int {
	return cmp.Or(trueFirst(a.Alert.Critical(), b.Alert.Critical()), trueFirst(!a.chronic, !b.chronic), b.State.Badness()-a.State.Badness())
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

// KeepFiring returns the alerts that go on if they are firing, though they are not due.
func (r *Report) KeepFiring() []Doubt { return distinct(slices.Concat(r.Doubts, r.recurring)) }
