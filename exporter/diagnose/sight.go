package diagnose

import "kube-condition-exporter/exporter/catalog"

// Sight is how well a kind is being watched.
type Sight uint8

// The sights. A kind that is not watched is Blind.
const (
	Blind   Sight = iota // never listed
	Listing              // its first list is on its way
	Live
	Lost // listed once, and now cut off
)

type view struct {
	sight            Sight
	listedAt, lostAt Time
}

// SetSight records how well a kind is being watched in a namespace, or in all if that is empty.
func (f *Fleet) SetSight(kind *catalog.Kind, namespace string, sight Sight, now Time) {
	state := f.kindState(kind.ID)
	v := state.views[namespace]
	switch {
	case sight == Blind:
		v = view{}
	case sight == Live && v.listedAt == 0:
		v.listedAt = now
	case sight == Lost && v.sight != Lost:
		v.lostAt = now
	}
	v.sight = sight
	state.kind, state.views[namespace] = kind, v
}

func (k *kindState) view(namespace string) view {
	if v, ok := k.views[namespace]; ok {
		return v
	}
	return k.views[""]
}

func (f *Fleet) viewOf(n *node) view { return f.kinds[n.Object.Kind.ID].view(n.Object.Namespace) }

// listing reports whether some kind's first list is on its way, so that causes may be missing.
func (f *Fleet) listing() bool {
	for _, state := range f.kinds {
		for _, v := range state.views {
			if v.sight == Listing {
				return true
			}
		}
	}
	return false
}

// frozen reports whether a candidate must not become due, because what is known may be out of date.
func (l *look) frozen(n *node, c *candidate) bool {
	if n.memory.dueAlert == c.Alert {
		return false
	}
	v := l.viewOf(n)
	return l.incomplete || v.sight == Lost && c.Due > v.lostAt
}
