package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// table is the worst Rows of Total.
type table[Row any] struct {
	Title string
	Rows  []Row
	Total int
	// More links to a longer table, if some rows are left out.
	More string
}

// overview is the part of the fleet that a query selects, healthy or not.
type overview struct {
	Clusters table[*clusterRow]
	Objects  table[*objectRow]
}

// overview has clusters for the whole fleet, pools for one cluster, parts for one object, and otherwise what matches.
func (a *answer) overview(objects []member, limit int) (o overview) {
	q := &a.query
	if _, single := a.subject(); single {
		o.Objects = a.objectTable("What belongs to it", a.parts, limit)
	} else if q.place[ofKind] != nil || q.place[named] != nil || len(q.search) > 0 {
		o.Objects = a.objectTable("Objects", objects, limit)
	} else {
		if q.place[inPool] == nil {
			o.Clusters = a.clusterTable(objects, limit)
		}
		if o.Clusters.Total <= 1 || q.place[inCluster] != nil {
			o.Objects = a.objectTable("Pools", slices.DeleteFunc(slices.Clone(objects), func(m member) bool { return !m.Kind.Role.IsPool() }), limit)
		}
	}
	return o
}

func newTable[Row any](a *answer, title string, rows []Row, limit int) table[Row] {
	t := table[Row]{Title: title, Rows: rows[:min(limit, len(rows))], Total: len(rows)}
	if len(rows) > limit {
		t.More = a.query.link("fleet")
	}
	return t
}

// filtersOut reports whether a row has none of the findings asked for. It may have others, so it must not read as healthy.
func (a *answer) filtersOut(t tally) bool { return a.query.filtersFindings() && t.Total() == 0 }

// group is a cluster or, with a pool's name, that pool.
type group struct{ namespace, cluster, pool string }

// summary returns an object's row.
func (a *answer) summary(m member) *explain.Tree {
	if a.sets == nil {
		a.sets = resource.OldestSets{}
		for _, other := range a.members {
			a.sets.Add(other.Object, other.pool)
		}
	}
	t := explain.Summary(m.Object)
	if oldest := a.sets.Oldest(m.Object, m.pool); t.Running == nil && oldest != "" {
		t.Running = []string{oldest}
	}
	return t
}

type clusterRow struct {
	Namespace, Name string
	// Link leads to its findings and pools, and Object to its Cluster if it has one.
	Link, Object string
	ControlPlane string
	Pools        int
	Tally        tally

	workers []string
}

// Workers gives the versions that its pools run, or the oldest and the newest of many.
func (r *clusterRow) Workers() string {
	slices.SortFunc(r.workers, func(a, b string) int { return cmp.Or(explain.CompareVersions(a, b), len(b)-len(a)) })
	versions := slices.CompactFunc(slices.Clone(r.workers), func(a, b string) bool { return explain.CompareVersions(a, b) == 0 })
	if len(versions) > 2 {
		return versions[0] + " to " + versions[len(versions)-1]
	}
	return strings.Join(versions, ", ")
}

func (r *clusterRow) add(m member, summary func(member) *explain.Tree) {
	if r.Name != "" {
		r.Namespace = cmp.Or(m.Namespace, r.Namespace)
	} else if m.Kind.Role.IsPool() {
		r.Link = filterLink("kind", m.Kind.Kind) // no filter selects an empty name
	}
	switch role := m.Kind.Role; {
	case role == catalog.Cluster:
		r.Object = filterLink("namespace", m.Namespace, "kind", m.Kind.Kind, "name", m.Name)
	case role == catalog.ControlPlane:
		r.ControlPlane = max(r.ControlPlane, summary(m).VersionText())
	case role.IsPool():
		r.Pools++
		pool := summary(m)
		if r.workers = append(r.workers, pool.Running...); len(pool.Running) == 0 && pool.Version != "" {
			r.workers = append(r.workers, pool.Version)
		}
	}
}

func (a *answer) clusterTable(objects []member, limit int) table[*clusterRow] {
	namespaces := map[string][]string{} // of each cluster's name
	for _, m := range a.members {
		if m.Namespace != "" && m.Cluster != "" && !slices.Contains(namespaces[m.Cluster], m.Namespace) {
			namespaces[m.Cluster] = append(namespaces[m.Cluster], m.Namespace)
		}
	}
	// A name that only one namespace has also takes in Karpenter's objects, which have no namespace.
	groupOf := func(m member) group {
		if len(namespaces[m.Cluster]) > 1 {
			return group{namespace: m.Namespace, cluster: m.Cluster}
		}
		return group{cluster: m.Cluster}
	}
	byGroup := map[group]*clusterRow{}
	for _, m := range objects {
		g := groupOf(m)
		if byGroup[g] == nil {
			byGroup[g] = &clusterRow{Name: g.cluster}
			if g.cluster != "" {
				byGroup[g].Link = filterLink("namespace", g.namespace, "cluster_name", g.cluster)
			}
		}
		byGroup[g].add(m, a.summary)
	}
	a.tallyInto(func(m member) *tally {
		if row := byGroup[groupOf(m)]; row != nil && a.holds(m) {
			return &row.Tally
		}
		return nil
	})
	if row := byGroup[group{}]; row != nil && row.Pools == 0 && row.Tally.Total() == 0 {
		delete(byGroup, group{}) // ClusterClasses and the like
	}
	maps.DeleteFunc(byGroup, func(_ group, row *clusterRow) bool { return a.filtersOut(row.Tally) })
	return newTable(a, "Clusters", slices.SortedFunc(maps.Values(byGroup), func(a, b *clusterRow) int {
		return cmp.Or(worseFirst(&a.Tally, &b.Tally), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
	}), limit)
}

type objectRow struct {
	*explain.Tree
	Cluster string
	// Tally counts the findings that are on it or hold it up, and for a pool or a Cluster those of its members too.
	Tally tally

	member member
	state  catalog.State
}

func (a *answer) objectTable(title string, objects []member, limit int) table[*objectRow] {
	rows := make([]*objectRow, len(objects))
	byObject, pools, clusters := map[*resource.Object]*tally{}, map[group]*tally{}, map[group]*tally{}
	for i, m := range objects {
		rows[i] = &objectRow{Cluster: m.Cluster, member: m, state: m.State()}
		switch t := &rows[i].Tally; {
		case m.Kind.Role == catalog.Cluster:
			clusters[group{m.Namespace, m.Cluster, ""}], clusters[group{"", m.Cluster, ""}] = t, t
		case m.Kind.Role.IsPool() && pools[group{m.Namespace, m.Cluster, m.pool}] == nil:
			pools[group{m.Namespace, m.Cluster, m.pool}] = t
		default:
			byObject[m.Object] = t
		}
	}
	a.tallyInto(func(m member) *tally { return byObject[m.Object] })
	a.tallyInto(func(m member) *tally { return pools[group{m.Namespace, m.Cluster, m.pool}] })
	a.tallyInto(func(m member) *tally { return clusters[group{m.Namespace, m.Cluster, ""}] })
	rows = slices.DeleteFunc(rows, func(row *objectRow) bool { return a.filtersOut(row.Tally) })
	slices.SortFunc(rows, func(a, b *objectRow) int {
		if order := cmp.Or(worseFirst(&a.Tally, &b.Tally), b.state.Badness()-a.state.Badness()); order != 0 {
			return order
		}
		return graph.ByName(a.member.Object, b.member.Object)
	})
	t := newTable(a, title, rows, limit)
	for _, row := range t.Rows {
		row.Tree = a.summary(row.member)
	}
	return t
}
