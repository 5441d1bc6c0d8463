package history

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// maxLog bounds each list in a Memory.
const maxLog = 32

func trim[T any](log []T) []T { return slices.Delete(log, 0, max(len(log)-maxLog, 0)) }

// Revision is the record that a pool or control plane had from a time on. A new
// one is kept when it asks for something else, runs something else, or says
// something else about an update.
type Revision struct {
	At Time
	*resource.Object
}

func (m *Memory) revise(o *resource.Object, now Time) {
	if role := o.Kind.Role; role != catalog.Nodegroup && role != catalog.MachinePool && role != catalog.ControlPlane {
		return
	}
	if len(m.Revisions) > 0 {
		last := m.Revisions[len(m.Revisions)-1].Object
		a, b := last.Scale, o.Scale
		if Edited(last, o) {
			m.neededAt = now
		} else if (a.Desired == b.Desired || b.Autoscaled) && a.Oldest == b.Oldest && slices.Equal(a.Instances, b.Instances) && updateStatus(last) == updateStatus(o) {
			return
		}
	}
	m.Revisions = trim(append(m.Revisions, Revision{now, o}))
}

// Edited reports whether a record asks for something else than the one before, which can be nil.
func Edited(before, after *resource.Object) bool {
	if before == nil || before.Scale == nil {
		return false
	}
	a, b := before.Scale, after.Scale
	return Retargeted(before, after) || after.Kind.Role != catalog.MachinePool && a.Generation != b.Generation && slices.Equal(a.Instances, b.Instances)
}

// Retargeted is Edited for the version, the image and the launch template alone.
func Retargeted(before, after *resource.Object) bool {
	return before != nil && (before.Scale.Wanted != after.Scale.Wanted || before.Scale.Image != after.Scale.Image || before.Scale.Template != after.Scale.Template)
}

// updateStatus sums up the conditions that speak of updates, less the times that retries reset.
func updateStatus(o *resource.Object) (status struct {
	refused, awaited bool
	started          Time
}) {
	for c := range o.Conditions {
		switch {
		case c.Signal.Family() != catalog.Update:
		case c.Reading == catalog.Failed:
			status.refused = true
		case c.Awaits():
			status.awaited = true
		case c.Reading == catalog.Progressing:
			status.started = max(status.started, c.Changed)
		}
	}
	return status
}

// Refused reports whether the record says that an update was refused.
func (r Revision) Refused() bool { return updateStatus(r.Object).refused }

// RevisionAt returns the record in force at a time or, if that is not remembered, the oldest that is.
func (m *Memory) RevisionAt(t Time) (in Revision) {
	for _, r := range m.Revisions {
		if r.At <= t || in.Object == nil {
			in = r
		}
	}
	return in
}

// Members is what a pool remembers of its members' first steps, each list oldest first.
type Members struct {
	Joins, Losses []Time
	// LastLost is the last record of the member that was given up last.
	LastLost *resource.Object
}

func (h *History) noteMember(n *graph.Node, before *resource.Object, now Time) {
	o, lifecycle := n.Object, h.options.Lifecycle(n)
	if o.Deletion != nil && (before == nil || before.Deletion == nil) {
		h.noteLoss(n, min(o.Deletion.Requested, now), now)
	}
	if at := lifecycle.Joined(o); at != 0 && (before == nil || lifecycle.Joined(before) == 0) {
		if members := h.members(n, now); members != nil {
			members.Joins = insertTime(members.Joins, min(at, now))
		}
	}
}

func (h *History) noteLoss(n *graph.Node, at, now Time) {
	if !h.options.Lifecycle(n).GivenUp(n, at) {
		return
	}
	members := h.members(n, now)
	if members == nil {
		return
	}
	members.Losses = insertTime(members.Losses, at)
	last := len(members.Losses) - 1
	tied := last > 0 && members.Losses[last-1] == at
	if members.Losses[last] == at && (!tied || graph.ByName(n.Object, members.LastLost) < 0) {
		members.LastLost = n.Object
	}
}

func (h *History) members(n *graph.Node, now Time) *Members {
	pool := h.options.Graph.Pool(n)
	if pool == nil {
		return nil
	}
	if h.awake[pool] == nil {
		h.notice(pool, nil, now) // a survey may come to the member first
	}
	m := h.wake(pool, nil, now)
	if m.Members == nil {
		m.Members = &Members{}
	}
	return m.Members
}

func insertTime(times []Time, t Time) []Time {
	i, _ := slices.BinarySearch(times, t)
	return trim(slices.Insert(times, i, t))
}
