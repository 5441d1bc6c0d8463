package web

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
)

// member is an object with its pool, which its record alone may not tell.
type member struct {
	*resource.Object
	pool string
}

func memberOf(n *graph.Node) member { return member{n.Object, n.Pool} }

func (m member) place() place { return placeOf(m.Traits, m.pool, m.Name) }

// answer is one evaluation as a query sees it. Every view is made of one, outside the store's lock.
type answer struct {
	store.View
	query   query
	catalog *catalog.Catalog
	synced  bool

	members []member
	past    journal.Past
	// tops are the objects that the query names, and below holds them and all that belongs to them.
	tops  []member
	below map[resource.Key]bool
	// ancestors, the nearest first, and parts are those of the one top, if there is just one.
	ancestors, parts []member
	// sets is filled by the first call of summary.
	sets resource.OldestSets
}

// ask copies only pointers under the lock.
func ask(options Options, q query) *answer {
	a := &answer{query: q, catalog: options.Catalog}
	a.synced = options.Store.Ready() // first, so that it is never newer than the view
	options.Store.Read(func(held *fleet.Fleet, view store.View) {
		a.View, a.past = view, options.Journal.Past(held, view.Report)
		var tops []*graph.Node
		for n := range held.Graph.All() {
			a.members = append(a.members, memberOf(n))
			if q.place[named] != nil && q.acceptsPlace(memberOf(n).place()) {
				tops = append(tops, n)
			}
		}
		if len(tops) > 0 {
			a.walk(held.Graph, tops)
		}
	})
	return a
}

func (a *answer) walk(g *graph.Graph, tops []*graph.Node) {
	forest := explain.NewForest(g, a.Report)
	a.below = map[resource.Key]bool{}
	for _, top := range tops {
		a.tops = append(a.tops, memberOf(top))
		for _, n := range forest.Members(top) {
			a.below[n.Object.Key()] = true
		}
	}
	if len(tops) > 1 {
		return
	}
	for n := range g.Ancestors(tops[0]) {
		a.ancestors = append(a.ancestors, memberOf(n))
	}
	for _, child := range forest.Children(tops[0]) {
		a.parts = append(a.parts, memberOf(child))
		if child.Role() == catalog.MachineSet { // people think of Machines as their pool's
			for _, machine := range forest.Children(child) {
				a.parts = append(a.parts, memberOf(machine))
			}
		}
	}
}

// subject returns the one object that the query names, if there is just one.
func (a *answer) subject() (member, bool) {
	if len(a.tops) != 1 || len(a.query.place[named]) > 1 {
		return member{}, false
	}
	return a.tops[0], true
}

// mask is the one way in which a controller's message reaches an answer.
func (a *answer) mask(message string) string {
	if !a.catalog.Messages {
		return ""
	}
	return redact.Secrets(message)
}

func (a *answer) holds(m member) bool { return a.query.acceptsPlace(m.place()) || a.below[m.Key()] }

// objects returns those that the filters and the search select.
func (a *answer) objects() (selected []member) {
	for _, m := range a.members {
		if a.query.acceptsPlace(m.place()) && a.finds(m) {
			selected = append(selected, m)
		}
	}
	return selected
}

func (a *answer) finds(m member) bool {
	return a.query.search.finds([]string{m.Name, m.NodeName, m.pool, m.Cluster, m.Namespace, m.Kind.Kind}, "", m.Object, a.mask)
}

// findings also takes the cause of what was asked for, or a pool that waits for a broken node class would look healthy.
func (a *answer) findings() (selected []*diagnose.Finding) {
	for _, f := range a.Findings {
		o := f.Object
		if !a.query.acceptsAlert(f.Alert, f.State, f.Labels) {
			continue
		}
		if !a.holds(member{o, f.Pool}) && !slices.ContainsFunc(f.HoldsUp, func(o *resource.Object) bool { return a.holds(member{o, o.Pool}) }) {
			continue
		}
		names := []string{o.Name, f.NodeName, f.Pool, o.Cluster, o.Namespace, o.Kind.Kind, f.Alert.Name, f.Condition, f.Reason}
		if a.query.search.finds(names, f.Message, o, a.mask) || slices.ContainsFunc(f.HoldsUp, func(o *resource.Object) bool {
			return a.query.search.finds([]string{o.Name, o.NodeName}, "", nil, a.mask)
		}) {
			selected = append(selected, f)
		}
	}
	return selected
}

func (a *answer) doubts() []explain.Doubt {
	doubts := []explain.Doubt{}
	for _, d := range a.Doubts {
		if m := (member{d.Object, d.Pool}); a.query.acceptsAlert(d.Alert, d.State, d.Labels) && a.holds(m) && a.finds(m) {
			doubts = append(doubts, explain.DoubtOf(d))
		}
	}
	return slices.Compact(doubts)
}

// ended returns the ended findings that the filters and the search select.
func (a *answer) ended() (selected []*journal.Entry) {
	for _, e := range a.past.Entries {
		// A member that is gone has left the graph, so only its labels say where it belonged.
		belonged := slices.ContainsFunc(a.tops, func(top member) bool {
			return top.Namespace == e.Namespace && top.Cluster == e.Cluster &&
				(top.Kind.Role == catalog.Cluster || top.Kind.Role.IsPool() && top.pool == e.Pool)
		})
		names := []string{e.Name, e.NodeName, e.Pool, e.Cluster, e.Namespace, e.Kind.Kind, e.Alert.Name, e.Reason}
		if (belonged || a.below[e.Key()] || a.query.acceptsPlace(placeOf(e.Traits, e.Pool, e.Name))) &&
			a.query.acceptsAlert(e.Alert, e.State, e.Labels) && a.query.search.finds(names, e.Message, nil, a.mask) {
			selected = append(selected, e)
		}
	}
	return selected
}

// latestEnded returns the last finding to end among those of the very objects that the filters select, or nil.
func (a *answer) latestEnded() (latest *journal.Entry) {
	for _, e := range a.past.Entries {
		if a.query.acceptsPlace(placeOf(e.Traits, e.Pool, e.Name)) && (latest == nil || e.Ended > latest.Ended) {
			latest = e
		}
	}
	return latest
}

func (a *answer) describe(f *diagnose.Finding) explain.Finding {
	described := explain.FindingOf(f, a.At, a.mask)
	described.SetLabels(a.query.labelNames, f.Labels)
	return described
}
