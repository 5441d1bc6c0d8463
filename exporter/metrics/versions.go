package metrics

import (
	"maps"
	"slices"

	"kube-condition-exporter/exporter/catalog"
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
	switch v := o.Scale.Versions; {
	case o.Kind.Role.IsPool():
		facts.desired, facts.oldest = v.Desired, v.Oldest
	case o.Kind.Role == catalog.MachineSet && o.Scale.Current > 0:
		facts.oldest = v.Desired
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
	// Before Cluster API 1.14 a MachineDeployment does not say what it runs, but its MachineSets do.
	oldestSet := map[poolKey]string{}
	for _, e := range entries {
		if facts := versionFactsOf(&e); e.Object.Kind.Role == catalog.MachineSet {
			oldestSet[facts.poolKey] = resource.OlderVersion(oldestSet[facts.poolKey], facts.oldest)
		}
	}
	for _, e := range entries {
		facts, role := versionFactsOf(&e), e.Object.Kind.Role
		if role == catalog.MachineDeployment && facts.oldest == "" {
			facts.oldest = oldestSet[facts.poolKey]
		}
		if role.IsPool() {
			t = t.series(poolVersion).object(e.Object).word("desired_version", facts.desired).word("oldest_version", facts.oldest).value(1)
		}
	}
	return t
}
