package metrics

import (
	"bytes"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
)

// bucketRoom is how many conditions a bucket takes. Smaller buckets make a
// change cheaper to render; larger ones compress better.
const bucketRoom = 120

// bucket is a few objects of one kind, and their text in each family.
type bucket struct {
	kind    catalog.KindID
	entries []*graph.Entry
	chunks  [len(objectFamilies)]chunk
	// A chunk refers back to the lines of the object before it, which saves about a
	// sixth of its size. follows is the bucket that came before in the last scrape.
	follows *bucket
	// stale marks the families whose text has changed, and newEnd those in which the last object's has.
	stale, newEnd [len(objectFamilies)]bool
	open          bool // it is on its kind's list of buckets with room
}

func (b *bucket) outdate() {
	for i := range objectFamilies {
		b.stale[i], b.newEnd[i] = true, true
	}
}

func (b *bucket) full() bool {
	weight := 0
	for _, e := range b.entries {
		weight += max(e.Object.ConditionCount(), 4) // a new object's conditions are still to come
	}
	return weight >= bucketRoom
}

// objectCache keeps the per-object families. Objects share a bucket with those
// that came just before them: a list arrives sorted by name, so neighbours
// compress well.
type objectCache struct {
	abnormalOnly  bool
	buckets       []*bucket // by Entry.Slot
	open          map[catalog.KindID][]int32
	unused        []int32
	before, after text // scratch
}

func (c *objectCache) changed(entry *graph.Entry, before graph.Entry) {
	switch {
	case before.Object == nil:
		c.add(entry)
	case entry.Object == nil:
		c.remove(entry)
	default:
		// Most writes change no series, or few families. Comparing one object's text
		// is far cheaper than compressing a bucket's.
		b := c.buckets[entry.Slot]
		last := entry == b.entries[len(b.entries)-1]
		for i, f := range objectFamilies {
			if b.newEnd[i] || b.stale[i] && !last {
				continue
			}
			c.before, c.after = f.render(c.before[:0], &before, c.abnormalOnly), f.render(c.after[:0], entry, c.abnormalOnly)
			if !bytes.Equal(c.before, c.after) {
				b.stale[i], b.newEnd[i] = true, last
			}
		}
	}
}

func (c *objectCache) add(entry *graph.Entry) {
	kind := entry.Object.Kind.ID
	if len(c.open[kind]) == 0 {
		slot := int32(len(c.buckets))
		if last := len(c.unused) - 1; last >= 0 {
			slot, c.unused = c.unused[last], c.unused[:last]
		} else {
			c.buckets = append(c.buckets, nil)
		}
		c.buckets[slot] = &bucket{kind: kind, open: true}
		c.open[kind] = append(c.open[kind], slot)
	}
	open := c.open[kind]
	entry.Slot = open[len(open)-1]
	b := c.buckets[entry.Slot]
	b.entries = append(b.entries, entry)
	b.outdate()
	if b.full() {
		b.open, c.open[kind] = false, open[:len(open)-1]
	}
}

func (c *objectCache) remove(entry *graph.Entry) {
	slot := entry.Slot
	b := c.buckets[slot]
	b.entries = slices.DeleteFunc(b.entries, func(e *graph.Entry) bool { return e == entry })
	b.outdate()
	switch {
	case len(b.entries) == 0:
		c.buckets[slot], c.unused = nil, append(c.unused, slot)
		if c.open[b.kind] = slices.DeleteFunc(c.open[b.kind], func(s int32) bool { return s == slot }); len(c.open[b.kind]) == 0 {
			delete(c.open, b.kind)
		}
	case !b.open && !b.full():
		b.open, c.open[b.kind] = true, append(c.open[b.kind], slot)
	}
}

func (c *objectCache) addTo(p *plan) {
	var previous *bucket
	for _, b := range c.buckets {
		if b == nil {
			continue
		}
		for i := range objectFamilies {
			b.stale[i] = b.stale[i] || b.follows != previous || previous != nil && previous.newEnd[i]
		}
		b.follows, previous = previous, b
	}
	copies := map[*bucket][]graph.Entry{}
	for i, f := range objectFamilies {
		p.header(f.family)
		for _, b := range c.buckets {
			switch {
			case b == nil:
			case b.stale[i]:
				if copies[b] == nil {
					copies[b] = copyEntries(b.entries)
				}
				next := part{chunk: &b.chunks[i], render: c.renderer(i, copies[b])}
				if before := b.follows; before != nil {
					next.preceding = c.renderer(i, copyEntries(before.entries[len(before.entries)-1:]))
				}
				*p, b.stale[i], b.newEnd[i] = append(*p, next), false, false
			case b.chunks[i].deflated != nil:
				*p = append(*p, part{chunk: &b.chunks[i]})
			}
		}
	}
}

func copyEntries(entries []*graph.Entry) []graph.Entry {
	copies := make([]graph.Entry, len(entries))
	for i, e := range entries {
		copies[i] = *e
	}
	return copies
}

func (c *objectCache) renderer(family int, entries []graph.Entry) renderer {
	return func(t text) text {
		for i := range entries {
			t = objectFamilies[family].render(t, &entries[i], c.abnormalOnly)
		}
		return t
	}
}
