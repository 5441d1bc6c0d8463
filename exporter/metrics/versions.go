package metrics

import (
	"maps"
	"slices"

	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// versionCache keeps kube_condition_pool_version_info. Versions change seldom, so it is one chunk.
type versionCache struct {
	// entries holds the pools and the MachineSets.
	entries map[*graph.Entry]struct{}
	chunk   chunk
	stale   bool
}

// versionFacts is all of an entry that the family depends on.
type versionFacts struct {
	poolKey
	desired, oldest string
}

func versionFactsOf(e *graph.Entry) (facts versionFacts) {
	o := e.Object
	if o == nil || o.Scale == nil {
		return facts
	}
	if facts.oldest = o.SetVersion(); o.Kind.Role.IsPool() {
		facts.desired, facts.oldest = o.Scale.Versions.Desired, o.Scale.Versions.Oldest
	}
	if facts != (versionFacts{}) {
		facts.poolKey = poolKey{o.Namespace, o.Cluster, e.Pool}
	}
	return facts
}

func (c *versionCache) changed(entry *graph.Entry, before graph.Entry) {
	facts := versionFactsOf(entry)
	if facts == versionFactsOf(&before) {
		return
	}
	if c.stale, c.entries[entry] = true, struct{}{}; facts == (versionFacts{}) {
		delete(c.entries, entry)
	}
}

func (c *versionCache) addTo(p *plan) {
	p.header(poolVersion)
	next := part{chunk: &c.chunk}
	if c.stale {
		entries := make([]graph.Entry, 0, len(c.entries))
		for e := range maps.Keys(c.entries) {
			entries = append(entries, *e)
		}
		c.stale, next.render = false, func(t text) text { return renderVersions(t, entries) }
	}
	*p = append(*p, next)
}

func renderVersions(t text, entries []graph.Entry) text {
	slices.SortFunc(entries, func(a, b graph.Entry) int { return graph.ByName(a.Object, b.Object) })
	sets := resource.OldestSets{}
	for _, e := range entries {
		sets.Add(e.Object, e.Pool)
	}
	for _, e := range entries {
		if o := e.Object; o.Kind.Role.IsPool() {
			t = t.series(poolVersion).object(o).word("desired_version", o.Scale.Versions.Desired).word("oldest_version", sets.Oldest(o, e.Pool)).value(1)
		}
	}
	return t
}
