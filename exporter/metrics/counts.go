package metrics

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
)

// countCache keeps kube_condition_objects, in shards of whole clusters.
type countCache [256]struct {
	counts map[countKey]int32
	member member
}

type countKey struct {
	kind                     catalog.KindID
	namespace, cluster, pool string
	state                    catalog.State
}

func countKeyOf(e *diagnose.Entry) countKey {
	o := e.Object
	if o == nil {
		return countKey{}
	}
	return countKey{o.Kind.ID, o.Namespace, o.Cluster, e.Pool, o.State()}
}

func (c *countCache) changed(entry *diagnose.Entry, before diagnose.Entry) {
	if from, to := countKeyOf(&before), countKeyOf(entry); from != to {
		c.add(from, -1)
		c.add(to, 1)
	}
}

func (c *countCache) add(key countKey, n int32) {
	if key == (countKey{}) {
		return
	}
	// Objects of no namespace tend to have no cluster either, so their pools spread them.
	spread := key.cluster
	if key.namespace == "" {
		spread = key.pool
	}
	shard := &c[crc32.ChecksumIEEE([]byte(spread))%uint32(len(c))]
	if shard.counts == nil {
		shard.counts = map[countKey]int32{}
	}
	if shard.counts[key] += n; shard.counts[key] == 0 {
		delete(shard.counts, key)
	}
	shard.member.fresh = false
}

func (c *countCache) writeTo(p *packer) {
	p.header(objectCount)
	for i := range c {
		shard := &c[i]
		p.cached(&shard.member, func(t text) text {
			for _, key := range slices.SortedFunc(maps.Keys(shard.counts), compareCountKeys) {
				kind := key.kind.Value()
				t = t.series(objectCount).label("group", kind.Group).label("kind", kind.Kind).label("namespace", key.namespace).
					label("cluster_name", key.cluster).label("pool", key.pool).label("state", key.state.String()).value(int64(shard.counts[key]))
			}
			return t
		})
	}
}

func compareCountKeys(a, b countKey) int {
	x, y := a.kind.Value(), b.kind.Value()
	return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Group, y.Group), cmp.Compare(a.namespace, b.namespace),
		cmp.Compare(a.cluster, b.cluster), cmp.Compare(a.pool, b.pool), cmp.Compare(a.state, b.state))
}
