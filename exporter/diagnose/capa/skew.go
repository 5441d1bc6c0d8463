package capa

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// versionsGap is how long a pool may list no versions in the middle of an update.
const versionsGap = 30 * time.Minute

// skew is the minor that an object should run and the oldest that it does, each 0 where unknown.
type skew struct {
	wanted, oldest resource.Minor
	// since is set while the oldest stands below the wanted one, to when it came to.
	since diagnose.Onset
}

func (s skew) behind() bool { return s.since.At != 0 }

func (u *update) readSkew() (s skew) {
	holder := u.node
	switch scale := holder.Object.Scale; {
	case holder.Role() == catalog.Nodegroup && u.machinePool() != nil && !scale.Held:
		holder = holder.Owner()
	case holder.Role() != catalog.ControlPlane || scale.HasMachines():
		return s
	}
	s.wanted, s.oldest = holder.Object.Scale.Wanted, holder.Object.Scale.Oldest
	newer := u.Now
	for _, r := range slices.Backward(u.History.Memory(holder).Revisions) {
		if s.oldest == 0 && u.Now.Sub(newer) <= versionsGap {
			s.oldest = r.Scale.Oldest
		}
		if newer = r.At; r.Scale.Oldest == 0 {
			continue
		}
		if r.Scale.Oldest != s.oldest || r.Scale.Wanted != s.wanted || s.oldest >= s.wanted {
			s.since.Known = s.behind()
			break
		}
		s.since.At = r.At
	}
	return s
}

// refusedUntil returns when the latest refusal that is remembered ended, or 0.
func (u *update) refusedUntil() resource.Time {
	until := u.Now
	for _, r := range slices.Backward(u.memory.Revisions) {
		if r.Refused() && (until != u.Now || u.Failing(u.node, catalog.Update) != nil) {
			return until
		}
		until = r.At
	}
	return 0
}

// attempts returns the condition with which each update began that may have been of the version that is wanted.
func (u *update) attempts() (begun []resource.Condition) {
	since := u.skew.since
	for _, r := range u.memory.Revisions {
		if busy := r.Best(updating); busy.Exists() && r.Scale.Oldest == u.skew.oldest && (!since.Known || r.At >= since.At) {
			begun = append(begun, busy)
		}
	}
	begun = slices.CompactFunc(begun, func(a, b resource.Condition) bool { return a.Changed == b.Changed })
	switch { // an update that was running before the version was raised is another one, and one found at start-up may be
	case len(begun) == 0:
	case since.Known && u.memory.RevisionAt(since.At-1).Best(updating).Changed == begun[0].Changed:
		return begun[min(len(begun), 2):] // the provider waits for it with its old copy of the spec, which may ask for one more
	case begun[0].Changed.Add(diagnose.Settle) < since.At, !since.Known && begun[0].Changed < since.At:
		return begun[1:]
	}
	return begun
}

// restarted sees a control plane's repeats without Events: its update starts anew
// while its version stands still. It returns when the first attempt and the second began, or zeros.
func (u *update) restarted() (first, again resource.Time) {
	if u.node.Role() != catalog.ControlPlane || !u.skew.behind() {
		return 0, 0
	}
	var previous resource.Condition
	for _, busy := range u.attempts() {
		// A lost watch hides the attempts in between of an update that was failing already.
		hidden := again != 0 && u.History.LostUntil(u.node, shortestAttempt, u.Now) >= busy.Changed
		switch gap := busy.Changed.Sub(previous.Changed); {
		case !previous.Exists() || busy.Reason != previous.Reason || gap > longestAttempt && !hidden:
			first, again = busy.Changed, 0
		case gap >= shortestAttempt:
			again = cmp.Or(again, busy.Changed)
		}
		previous = busy
	}
	if again == 0 || u.Now.Sub(previous.Changed) > longestAttempt {
		return 0, 0
	}
	return first, again
}
