package history

import (
	"iter"

	"kube-condition-exporter/exporter/catalog"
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
}

// SetWatch records how well a kind is being watched in a namespace, or in all if that is empty.
func (h *History) SetWatch(kind *catalog.Kind, namespace string, state WatchState, now Time) {
	if h.watches[kind.ID] == nil {
		h.watches[kind.ID] = &kindWatch{kind, map[string]Watch{}}
	}
	before := h.watches[kind.ID].byNamespace[namespace]
	if before.State == state {
		return
	}
	h.watches[kind.ID].byNamespace[namespace] = Watch{state, now}
	if state == Live && !before.Listed() && h.startedAt != 0 {
		h.survey(now)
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

// Listed yields the kinds of a role whose objects are known in all namespaces, in no order.
func (h *History) Listed(role catalog.Role) iter.Seq[catalog.KindID] {
	return func(yield func(catalog.KindID) bool) {
		for id, k := range h.watches {
			if k.kind.Role == role && k.byNamespace[""].Listed() && !yield(id) {
				return
			}
		}
	}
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
