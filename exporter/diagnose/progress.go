package diagnose

import (
	"cmp"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// progress holds a rollout's high-water marks. A mere change of a count is no
// progress: a health check can replace a Machine that never joins for ever.
type progress struct {
	began, at Time // at is the time of the last progress
	undated   bool
	marks
	// mostOutdated is the highest count of outdated Machines that lasted from one
	// look to the next; each surge raises the count for a moment.
	mostOutdated, lastOutdated resource.Count
}

type marks struct {
	desired, outdated, surplus resource.Count // lows, but for desired
	renewed                    resource.Count // a high: available Machines that are up to date
	oldest                     resource.Minor
}

func marksOf(s *resource.Scale) marks {
	return marks{s.Desired, outdated(s), max(s.Current-s.Desired, 0), s.Available - outdated(s), s.Oldest}
}

func (l *look) trackProgress(n *node) *progress {
	s, p := n.Object.Scale, n.memory.progress
	current := marksOf(s)
	if p == nil {
		p = &progress{marks: current, mostOutdated: current.outdated, lastOutdated: current.outdated}
		l.estimateProgress(n, p)
		n.memory.progress = p
	}
	advanced := false
	switch lasting := min(current.outdated, p.lastOutdated); {
	case lasting > p.mostOutdated: // counts lag at a rollout's start, or another has begun
		p.marks, p.mostOutdated, advanced = current, lasting, true
	case current.desired != p.desired: // old marks cannot be beaten at a new size
		advanced = current.outdated < p.outdated || current.renewed > p.renewed
		p.marks = current
	default:
		shrinking := current.outdated == 0 && s.Available >= s.Desired
		advanced = current.outdated < p.outdated || current.renewed > p.renewed ||
			shrinking && current.surplus < p.surplus || p.oldest != 0 && current.oldest > p.oldest
		p.outdated, p.renewed = min(p.outdated, current.outdated), max(p.renewed, current.renewed)
		p.surplus, p.oldest = min(p.surplus, current.surplus), max(p.oldest, current.oldest)
	}
	p.lastOutdated = current.outdated
	if advanced {
		p.at, p.undated = l.now, false
	}
	// A new MachineSet is a new attempt.
	if set := newestSet(n); set != nil && believable(set.Created, l.now) {
		p.at = max(p.at, set.Created)
	}
	return p
}

// memberMovedOn counts the start of a member's deletion, or the end of its drain,
// as its pool's progress. The counts can miss the first: a new Machine turning
// available and an old one leaving cancel out. A member made during the stall does not count.
func (f *Fleet) memberMovedOn(member *node, now Time) {
	if pool := f.pool(member); pool != nil && pool.memory != nil && pool.memory.progress != nil {
		if p := pool.memory.progress; member.Object.Created.Add(settle) < p.began {
			p.at, p.undated = now, false
		}
	}
}

// estimateProgress dates a rollout from the objects, so that replicas and restarts agree.
func (l *look) estimateProgress(n *node, p *progress) {
	o := n.Object
	var stated Time
	if c := rollingCondition(o); c.Exists() {
		stated = c.Changed
	} else if set := newestSet(n); rolling(o) && set != nil && set.Scale.Current == o.Scale.UpToDate && l.foundAtStartUp(n) {
		stated = set.Created // the newest set is the target, so this is no rollback
	} else if !rolling(o) {
		// The scaling conditions come last, as they flip with each Machine that is replaced.
		stated = cmp.Or(o.Condition("Available").When("False"), o.Condition("ReplicasReady").When("False"),
			o.Condition("ScalingUp").When("True"), o.Condition("ScalingDown").When("True"), o.Condition("Resized").When("False"))
	}
	p.began = stated
	if !believable(stated, l.now) {
		p.began, p.undated = l.now, l.foundAtStartUp(n)
	}
	p.at = p.began
	// A member that has gone leaves a trace on its outgoing MachineSet.
	newest := newestSet(n)
	for _, set := range n.children() {
		if set.role() == catalog.MachineSet && set.Object != newest {
			shrunk := cmp.Or(set.Object.Condition("ScalingDown").When("False"), set.Object.Condition("Resized").When("True"))
			p.at = max(p.at, min(shrunk, l.now))
		}
	}
	for machine := range n.machines() {
		var step Time
		switch m := machine.Object; {
		case m.Created.Add(settle) < p.began && m.Deletion != nil:
			step = max(m.Deletion.Requested, drainEnd(m))
		case m.Created.Add(settle) >= p.began && machine.beenUp():
			if !m.Condition("NodeHealthy").Is("False") {
				step = max(m.Condition("NodeHealthy").When("True"), m.Condition("Ready").When("True"))
			}
		}
		if believable(step, l.now) {
			p.at = max(p.at, step)
		}
	}
}

func newestSet(n *node) (newest *resource.Object) {
	for _, child := range n.children() {
		if child.role() == catalog.MachineSet && (newest == nil || child.Object.Created > newest.Created) {
			newest = child.Object
		}
	}
	return newest
}
