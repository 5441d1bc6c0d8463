package web

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/store"
)

// health says how far an answer can be trusted. Every view has it.
type health struct {
	At time.Time `json:"at"`
	// Synced is false until each kind has been listed or has failed. Stale is set while any watch is down.
	Synced   bool          `json:"synced"`
	Stale    bool          `json:"stale"`
	Watches  []watchState  `json:"watches"`
	Evidence []sourceState `json:"evidence"`
}

type watchState struct {
	Group     string    `json:"group"`
	Kind      string    `json:"kind"`
	Up        bool      `json:"up"`
	Listed    bool      `json:"listed"`
	DownSince time.Time `json:"down_since,omitzero"`
	Problem   string    `json:"problem,omitempty"`
}

type sourceState struct {
	Source  string `json:"source"`
	Up      bool   `json:"up"`
	Problem string `json:"problem,omitempty"`
}

func (a *answer) stale() bool {
	return slices.ContainsFunc(a.Watches, func(w store.Watch) bool { return !w.Up })
}

func (a *answer) health() health {
	return health{
		At: a.At.UTC(), Synced: a.synced, Stale: a.stale(),
		Watches: convert(a.Watches, func(w store.Watch) watchState {
			return watchState{w.Group, w.Kind, w.Up, w.Listed, w.DownSince.UTC().Truncate(time.Second), redact.Secrets(w.Problem.Text)}
		}),
		Evidence: convert(a.Evidence, func(s evidence.Status) sourceState { return sourceState{s.Source, s.Problem == "", s.Problem} }),
	}
}

// outage sums up the watches that are down, either after a first list or without one.
type outage struct {
	// Problem is that of the first. The list of watches has each one's.
	Problem string
	Listed  bool
	Since   time.Time
	Kinds   []string
}

// Outages is for the templates.
func (h health) Outages() (all []outage) {
	for _, w := range h.Watches {
		if w.Up {
			continue
		}
		i := slices.IndexFunc(all, func(o outage) bool { return o.Listed == w.Listed })
		if i < 0 {
			i, all = len(all), append(all, outage{Listed: w.Listed, Since: w.DownSince})
		}
		o := &all[i]
		o.Kinds, o.Problem = append(o.Kinds, w.Kind), cmp.Or(o.Problem, w.Problem)
		if w.DownSince.Before(o.Since) {
			o.Since = w.DownSince
		}
	}
	return all
}

// mistakes returns the settings that have no effect: the selected objects' malformed
// annotations and, for the whole fleet, the config that matches nothing.
func (a *answer) mistakes(objects []member) []string {
	mistakes := []string{}
	for _, m := range objects {
		mistakes = append(mistakes, mistakesOf(m)...)
	}
	slices.Sort(mistakes)
	if len(a.query.filter) == 0 && a.synced {
		mistakes = slices.Insert(mistakes, 0, a.Unmatched(a.catalog, a.nodes)...)
	}
	return mistakes
}

// nodes yields the members as the graph held them, without their links.
func (a *answer) nodes(yield func(*graph.Node) bool) {
	var n graph.Node
	for _, m := range a.members {
		if n.Object, n.Pool = m.Object, m.pool; !yield(&n) {
			return
		}
	}
}
