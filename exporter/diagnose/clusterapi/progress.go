package clusterapi

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// measureProgress gives a rollout its onset and the time of its latest progress.
// A mere change of a count is none: a health check can replace a Machine that
// never joins for ever. So the counts must beat the best that they have been.
func measureProgress(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	s.Onset = diagnose.Since(statedStart(v, n))
	if stated := rollingCondition(n.Object); stated.Exists() && v.ResetUnseen(n, stated) {
		s.Onset.Known = false
	}
	scale, track := n.Object.Scale, v.Track(n, s)
	outdated := scale.Outdated()
	current := history.Marks{
		Desired: scale.Desired, Outdated: outdated, Surplus: max(scale.Current-scale.Desired, 0), Renewed: scale.Available - outdated,
		Updated: scale.UpToDate, Oldest: scale.Oldest, MostOutdated: outdated, LastOutdated: outdated,
	}
	began := track.Onset.At
	if track.Active() {
		var advanced bool
		s.Onset = track.Onset
		if current, advanced = beat(track, current, scale.Available >= scale.Desired); advanced {
			s.Progress, s.Onset.Known = v.Now, true
		}
	} else {
		began = cmp.Or(s.Onset.At, v.Now)
		recall(v, n, s, began)
		if v.History.Fresh() {
			// The counts may be in a dip. Climbing out of it is no progress.
			current.Renewed = max(current.Renewed, joined(n)-outdated)
			current.Updated = max(current.Updated, current.Renewed+1)
			if scale.Autoscaled || v.History.RestartedAt() != 0 && takenBack(v, n, began) {
				// It is resized again and again, or has been taken back, and no object dates that.
				tooNew := v.History.RestartedAt() == 0 && v.Now.Sub(s.Onset.At) < v.Threshold(n, s.Alert)
				s.Progress, s.Onset.Known = v.Now, s.Onset.Known && tooNew
			}
		}
	}
	s.Marks = &current
	// A new MachineSet is a new attempt.
	if set := newestSet(n); set != nil && history.Believable(set.Created, v.Now) {
		s.Progress = max(s.Progress, set.Created)
	}
	resumed := resumedAt(v, n)
	for _, member := range v.Below(n) {
		switch m := member.Object; {
		case m.Kind.Role != catalog.Machine:
		case m.Deletion == nil && track.Fired == 0 && (m.Created >= resumed && m.Created.Sub(resumed) <= diagnose.Settle || refusedBefore(v, n, m.Created)):
			s.Progress = max(s.Progress, m.Created) // only a pause or a refusal kept it from being made
		case m.Deletion != nil && m.Created.Add(diagnose.Settle) < began:
			// The counts can miss an old Machine's leaving, if a new one turns available at the same time.
			drain := Project{}.Drain(m)
			s.Progress = max(s.Progress, m.Deletion.Requested, drain.Began, drain.Ended)
		}
	}
}

// refusedBefore reports whether the try to make a Machine that came before a time had failed.
func refusedBefore(v *diagnose.View, n *graph.Node, t resource.Time) bool {
	memory := v.History.Memory(n)
	if e := memory.Episode(catalog.Update); e != nil && e.Onset.At < t && e.Ended != 0 {
		return true
	}
	return slices.ContainsFunc(memory.Occurrences, func(o history.Occurrence) bool {
		return o.Signal == catalog.Update && o.At <= t && t.Sub(o.At) <= history.StaleAfter
	})
}

// beat returns the best marks so far, and whether the current counts have improved on them.
func beat(track *history.Track, current history.Marks, allAvailable bool) (next history.Marks, advanced bool) {
	best := track.Marks
	next, next.MostOutdated = current, best.MostOutdated
	advanced = current.Outdated < best.Outdated || current.Renewed > best.Renewed || current.Outdated > 0 && current.Updated > best.Updated
	switch lasting := min(current.Outdated, best.LastOutdated); {
	case lasting > best.MostOutdated:
		// Counts lag at a rollout's start, or another has begun. A surge raises them only for a moment.
		// An alert that fires goes on until the new one gets somewhere.
		next.MostOutdated = lasting
		return next, advanced || track.Fired == 0
	case current.Desired != best.Desired:
		return next, advanced // old marks cannot be beaten at a new size
	}
	next.Outdated, next.Renewed = min(best.Outdated, current.Outdated), max(best.Renewed, current.Renewed)
	next.Updated = max(best.Updated, current.Updated)
	next.Surplus, next.Oldest = min(best.Surplus, current.Surplus), max(best.Oldest, current.Oldest)
	shrunk := current.Outdated == 0 && allAvailable && current.Surplus < best.Surplus
	return next, advanced || shrunk || best.Oldest != 0 && current.Oldest > best.Oldest
}

// statedStart dates a rollout from the objects, so that replicas and restarts agree. It is 0 where they do not say.
func statedStart(v *diagnose.View, n *graph.Node) resource.Time {
	o := n.Object
	if c := rollingCondition(o); c.Exists() {
		return c.Changed
	}
	if !rolling(o) {
		// The scaling conditions come last, as they flip with each Machine that is replaced.
		return cmp.Or(o.Condition("Available").When("False"), o.Condition("ReplicasReady").When("False"),
			o.Condition("ScalingUp").When("True"), o.Condition("ScalingDown").When("True"), o.Condition("Resized").When("False"))
	}
	if set := newestSet(n); v.History.Fresh() && set != nil && set.Scale.Current == o.Scale.UpToDate {
		return set.Created // the newest set is the target, so this is no rollback
	}
	return 0
}

// takenBack reports whether Machines from before a rollout are up to date again, while a new one that never came up is still there.
func takenBack(v *diagnose.View, n *graph.Node, began resource.Time) bool {
	var old, failed resource.Count
	for machine := range n.Machines() {
		if machine.Object.Created.Add(diagnose.Settle) < began {
			old++
		} else if !v.BeenUp(machine) {
			failed++
		}
	}
	outdated := n.Object.Scale.Outdated()
	return outdated > 0 && outdated <= failed && outdated < old
}

// joined counts a pool's Machines that have a Node and are staying.
func joined(n *graph.Node) (count resource.Count) {
	for machine := range n.Machines() {
		if machine.Object.NodeName != "" && machine.Object.Deletion == nil {
			count++
		}
	}
	return count
}

// recall takes the latest progress that a rollout's members record.
func recall(v *diagnose.View, n *graph.Node, s *diagnose.Symptom, began resource.Time) {
	// A member that has gone leaves a trace on its outgoing MachineSet.
	newest := newestSet(n)
	for _, set := range n.Children() {
		if set.Role() == catalog.MachineSet && set.Object != newest {
			s.Progress = max(s.Progress, cmp.Or(set.Object.Condition("ScalingDown").When("False"), set.Object.Condition("Resized").When("True")))
		}
	}
	// Workers may have waited for their control plane's rollout.
	if plane := v.Cluster(n).Child(catalog.ControlPlane); plane != nil && plane != n {
		if ended := cmp.Or(plane.Object.Condition("RollingOut").When("False"), plane.Object.Condition("MachinesSpecUpToDate").When("True")); ended > began {
			s.Progress, s.Onset.Known = max(s.Progress, ended), false
		}
	}
	for machine := range n.Machines() {
		m := machine.Object
		if m.Created.Add(diagnose.Settle) >= began && v.BeenUp(machine) && !m.Condition("NodeHealthy").Is("False") {
			ready := max(m.Condition("NodeHealthy").When("True"), m.Condition("Ready").When("True"))
			s.Progress = max(s.Progress, ready)
			if ready.Sub(m.Created) > birthWindow && v.History.Fresh() {
				s.Onset.Known = false // it may only have come back
			}
		}
	}
}

func newestSet(n *graph.Node) (newest *resource.Object) {
	for _, child := range n.Children() {
		if o := child.Object; o.Kind.Role == catalog.MachineSet && (newest == nil || cmp.Or(cmp.Compare(o.Created, newest.Created), graph.ByName(o, newest)) > 0) {
			newest = o
		}
	}
	return newest
}
