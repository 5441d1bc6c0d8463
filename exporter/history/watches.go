package history

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
)

// WatchState is how well a kind is being watched.
type WatchState uint8

// The watch states.
const (
	Unwatched WatchState = iota // never listed
	Listing                     // its first list is on its way
	Live
	Lost // listed once, and now cut off
)

// Watch is the state of a kind's watch, and since when it has been so.
type Watch struct {
	State WatchState
	Since Time
}

// Listed reports whether the kind's objects are known, if perhaps out of date.
func (w Watch) Listed() bool { return w.State == Live || w.State == Lost }

type kindWatch struct {
	kind        *catalog.Kind
	byNamespace map[string]Watch // "" is all
	gaps        []gap            // oldest first
}

// gap is a stretch in which a watch was lost.
type gap struct{ from, to Time }

// SetWatch records how well a kind is being watched in a namespace, or in all if that is empty.
func (h *History) SetWatch(kind *catalog.Kind, namespace string, state WatchState, now Time) {
	if h.watches[kind.ID] == nil {
		h.watches[kind.ID] = &kindWatch{kind: kind, byNamespace: map[string]Watch{}}
	}
	h.openedAt = cmp.Or(h.openedAt, now)
	k := h.watches[kind.ID]
	before := k.byNamespace[namespace]
	if before.State == state {
		return
	}
	k.byNamespace[namespace] = Watch{state, now}
	if before.State == Lost && now.Sub(before.Since) >= Step {
		k.gaps = trim(append(k.gaps, gap{before.Since, now}))
	}
	if state == Live && !before.Listed() && h.startedAt != 0 {
		h.survey(now, now)
	}
}

// Watch returns how well a kind is being watched in a namespace.
func (h *History) Watch(kind catalog.KindID, namespace string) Watch {
	k := h.watches[kind]
	if k == nil {
		return Watch{}
	}
	if w, own := k.byNamespace[namespace]; own {
		return w
	}
	return k.byNamespace[""]
}

// WatchOf returns how well an object is being watched.
func (h *History) WatchOf(n *graph.Node) Watch { return h.Watch(n.Object.Kind.ID, n.Object.Namespace) }

// UnseenUntil returns the end of the latest stretch, of at least some length, in
// which the object's changes went unseen. The time before start-up is one.
func (h *History) UnseenUntil(n *graph.Node, atLeast time.Duration, now Time) Time {
	return cmp.Or(h.LostUntil(n, atLeast, now), h.openedAt)
}

// LostUntil is like UnseenUntil, but is 0 unless a watch was lost.
func (h *History) LostUntil(n *graph.Node, atLeast time.Duration, now Time) Time {
	return h.lastGap(n, atLeast, now).to
}

// SeenAt returns when an object's state at a time was first seen, which is later if its watch was lost then.
func (h *History) SeenAt(n *graph.Node, t, now Time) Time {
	if g := h.lastGap(n, Step, now); g.from < t {
		return max(t, g.to)
	}
	return t
}

// AfterUnseenBreak reports whether a symptom began so far into a lost watch that any earlier one may have ended.
// An onset that may be too late counts only after a long loss, or a link that flaps would put the alert off for good.
func (h *History) AfterUnseenBreak(n *graph.Node, onset Onset, now Time) bool {
	g := h.lastGap(n, EpisodeGap, now)
	return (onset.Known || g.to.Sub(g.from) >= Grace) && onset.At >= g.from.Add(EpisodeGap) && onset.At <= g.to
}

// lastGap returns the latest gap of at least some length in the watch of an object, or the zero value.
func (h *History) lastGap(n *graph.Node, atLeast time.Duration, now Time) gap {
	if w := h.WatchOf(n); w.State == Lost && now.Sub(w.Since) >= atLeast {
		return gap{w.Since, now}
	}
	if k := h.watches[n.Object.Kind.ID]; k != nil {
		for _, g := range slices.Backward(k.gaps) {
			if g.to.Sub(g.from) >= atLeast {
				return g
			}
		}
	}
	return gap{}
}

// Listed reports whether the objects of some kind of a role are known in all namespaces. A kind other than the zero value must be that one.
func (h *History) Listed(role catalog.Role, kind catalog.KindID) bool {
	for id, k := range h.watches {
		if k.kind.Role == role && cmp.Or(kind, id) == id && k.byNamespace[""].Listed() {
			return true
		}
	}
	return false
}

// Listing reports whether some kind's first list is on its way.
func (h *History) Listing() bool {
	for _, k := range h.watches {
		for _, w := range k.byNamespace {
			if w.State == Listing {
				return true
			}
		}
	}
	return false
}
