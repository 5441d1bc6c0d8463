package explain

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// doubts returns the report's own, and those that a running exporter would have settled by watching.
func (s *Snapshot) doubts(g *graph.Graph, report *diagnose.Report) []diagnose.Doubt {
	doubts := slices.Concat(report.Doubts, hiddenByPause(report), s.unseenClasses(g))
	for f := range report.Symptoms {
		if mayHaveReturned(f, report.At) {
			doubts = append(doubts, diagnose.Doubt{Object: f.Object, Pool: f.Pool, Labels: f.Labels, Alert: f.Alert, State: f.State})
		}
	}
	slices.SortStableFunc(doubts, func(a, b diagnose.Doubt) int {
		return cmp.Or(graph.ByName(a.Object, b.Object), cmp.Compare(a.Alert.Name, b.Alert.Name))
	})
	return doubts
}

const mayHaveReturnedNote = "An error that is not yet due may have come and gone before. Its object shows only when it last began."

// mayHaveReturned reports whether an error that is not due would be, had it come and gone before. Its condition
// shows only its last return. A new object has had no time for that, and neither has a new deletion.
func mayHaveReturned(f *diagnose.Finding, now diagnose.Time) bool {
	if f.State != catalog.Failed || f.Cause != nil || f.IsDue(now) {
		return false
	}
	earliest := f.Object.Created
	if deletion := f.Object.Deletion; deletion != nil {
		earliest = deletion.Requested
	}
	return f.Due.Add(earliest.Sub(f.Onset.At)) <= now
}

// shortPause is how long a pause must last to resolve an alert that fires.
const shortPause = 5 * time.Minute

// hiddenByPause returns the failures behind a pause that are not known to be due, and the slow
// work that is overdue behind one too new to have ended its alert. BehindPause has the other failures.
func hiddenByPause(report *diagnose.Report) []diagnose.Doubt {
	pausedAt, overdue := map[*resource.Object]diagnose.Time{}, map[alertOn]bool{}
	for f := range report.Symptoms {
		if f.Alert == catalog.PausedTooLong {
			for _, o := range append([]*resource.Object{f.Object}, f.HoldsUp...) {
				pausedAt[o] = f.Onset.At
			}
		} else if f.Inhibition == clusterapi.Paused.Name && f.IsDue(report.At) {
			overdue[alertOn{f.Object, f.Alert}] = true
		}
	}
	return slices.DeleteFunc(report.KeepFiring(), func(d diagnose.Doubt) bool {
		since, paused := pausedAt[d.Object]
		if d.State == catalog.Failed {
			return !paused || overdue[alertOn{d.Object, d.Alert}]
		}
		return !overdue[alertOn{d.Object, d.Alert}] || report.At.Sub(since) >= shortPause
	})
}

type alertOn struct {
	object *resource.Object
	alert  *catalog.Alert
}

// unseenClasses covers the NodePools that do not say how their node class is,
// where no class was read: it may be missing, or only not have been saved.
func (s *Snapshot) unseenClasses(g *graph.Graph) (doubts []diagnose.Doubt) {
	for _, kind := range s.kinds {
		if kind.Role == catalog.NodeClass {
			return nil
		}
	}
	for n := range g.All(catalog.NodePool) {
		if o := n.Object; o.NodeClass != nil && !o.Condition("NodeClassReady").Exists() {
			doubts = append(doubts, diagnose.Doubt{Object: o, Pool: n.Pool, Alert: catalog.NodeClassNotReady, State: catalog.Failed})
		}
	}
	return doubts
}
