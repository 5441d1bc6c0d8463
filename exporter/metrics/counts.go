package metrics

import (
	"cmp"
	"hash/crc32"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
)

// shardsPerKind trades the text that one change renders again against the
// overhead of each chunk.
const shardsPerKind = 32

// countCache keeps kube_condition_objects, in shards of one kind and whole clusters.
type countCache struct {
	kinds []*kindCounts
}

type kindCounts struct {
	kind   *catalog.Kind
	shards [shardsPerKind]struct {
		counts []count // in order
		chunk  chunk
		stale  bool
	}
}

type count struct {
	countKey
	objects int32
}

type countKey struct {
	namespace, cluster, pool string
	state                    catalog.State
}

func countKeyOf(e *graph.Entry) countKey {
	o := e.Object
	if o == nil {
		return countKey{}
	}
	return countKey{o.Namespace, o.Cluster, e.Pool, o.State()}
}

func (c *countCache) changed(entry *graph.Entry, before graph.Entry) {
	from, to := countKeyOf(&before), countKeyOf(entry)
	if from == to {
		return
	}
	kind := cmp.Or(entry.Object, before.Object).Kind
	i := slices.IndexFunc(c.kinds, func(k *kindCounts) bool { return k.kind.ID == kind.ID })
	if i < 0 {
		i, c.kinds = len(c.kinds), append(c.kinds, &kindCounts{kind: kind})
	}
	c.kinds[i].add(from, -1)
	c.kinds[i].add(to, 1)
}

func (k *kindCounts) add(key countKey, n int32) {
	if key == (countKey{}) {
		return
	}
	// Objects of no namespace share one cluster, so their pools spread them.
	spread := key.cluster
	if key.namespace == "" {
		spread = key.pool
	}
	shard := &k.shards[crc32.ChecksumIEEE([]byte(spread))%shardsPerKind]
	i, found := slices.BinarySearchFunc(shard.counts, key, func(a count, b countKey) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.cluster, b.cluster), cmp.Compare(a.pool, b.pool), cmp.Compare(a.state, b.state))
	})
	if !found {
		shard.counts = slices.Insert(shard.counts, i, count{countKey: key})
	}
	if shard.counts[i].objects += n; shard.counts[i].objects == 0 {
		shard.counts = slices.Delete(shard.counts, i, i+1)
	}
	shard.stale = true
}

func (c *countCache) addTo(p *plan) {
	p.header(objectCount)
	for _, k := range c.kinds {
		for i := range k.shards {
			shard := &k.shards[i]
			next := part{chunk: &shard.chunk}
			if shard.stale {
				shard.stale, next.render = false, renderCounts(k.kind, slices.Clone(shard.counts))
			}
			*p = append(*p, next)
		}
	}
}

func renderCounts(kind *catalog.Kind, counts []count) renderer {
	return func(t text) text {
		for _, n := range counts {
			t = t.series(objectCount).label("group", kind.Group).label("kind", kind.Kind).label("namespace", n.namespace).
				label("cluster_name", n.cluster).label("pool", n.pool).word("state", n.state.String()).value(int64(n.objects))
		}
		return t
	}
}
