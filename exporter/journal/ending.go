package journal

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

// ending returns an ended copy of each open entry that the report no longer bears out, by name.
func (j *Journal) ending(held *fleet.Fleet, report *diagnose.Report) []*Entry {
	if held.History.Listing() {
		return nil // what is missing may be on its way
	}
	j.pass++
	successors := map[*Entry]Ending{}
	for _, f := range report.Inhibited {
		if e := j.open[f.Object.Key()]; e.isOf(f.Object, f.Alert) {
			successors[e] = Ending{Outcome: Inhibited, Successor: f.Cause.Kind.Kind + " " + f.Cause.Name}
		}
	}
	for _, f := range report.Findings {
		if e := j.open[f.Object.Key()]; e.isOf(f.Object, f.Alert) {
			e.pass = j.pass
		} else if e != nil {
			successors[e] = Ending{Outcome: Superseded, Successor: f.Alert.Activity}
		}
	}
	// An alert goes on firing while it is uncertain, unless another finding takes its place.
	for _, d := range report.Doubts {
		if e := j.open[d.Object.Key()]; e.isOf(d.Object, d.Alert) && successors[e].Outcome != Superseded {
			e.pass = j.pass
		}
	}

	var over []*Entry
	for key, e := range j.open {
		if e.pass == j.pass {
			continue
		}
		ending := cmp.Or(successors[e], Ending{Outcome: Cleared})
		if n := held.Graph.Find(key); n == nil && !held.History.Watch(key.Kind, key.Namespace).Listed() {
			ending = Ending{Outcome: Unwatched}
		} else if n == nil || n.Object.UID != e.uid {
			ending = Ending{Outcome: Deleted}
		}
		ending.Ended = report.At
		closed := *e
		closed.Ending = &ending
		over = append(over, &closed)
	}
	slices.SortFunc(over, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind.Kind, b.Kind.Kind))
	})
	return over
}

// isOf reports whether there is an entry, and it is of this very object and the alert's activity.
func (e *Entry) isOf(o *resource.Object, alert *catalog.Alert) bool {
	return e != nil && e.uid == o.UID && e.Alert.Activity == alert.Activity
}
