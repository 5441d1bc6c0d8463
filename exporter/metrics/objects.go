package metrics

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// objectFamily is a family with series for each object.
type objectFamily struct {
	family
	// render appends an object's lines. With abnormalOnly it leaves out what is ok.
	render func(t text, e *graph.Entry, abnormalOnly bool) text
}

var objectFamilies = [...]objectFamily{
	{conditionStatus, func(t text, e *graph.Entry, abnormalOnly bool) text {
		return eachCondition(t, conditionStatus, e.Object, abnormalOnly, func(t text, c resource.Condition) text {
			return t.word("status", c.Status).word("reason", c.Reason).word("condition_severity", c.Severity).word("state", c.State.String()).value(1)
		})
	}},
	{lastTransition, func(t text, e *graph.Entry, abnormalOnly bool) text {
		return eachCondition(t, lastTransition, e.Object, abnormalOnly, func(t text, c resource.Condition) text {
			if c.Changed == 0 {
				return nil
			}
			return t.value(int64(c.Changed))
		})
	}},
	{objectState, func(t text, e *graph.Entry, abnormalOnly bool) text {
		state := e.Object.State()
		if abnormalOnly && state == catalog.OK {
			return t
		}
		return t.series(objectState).object(e.Object).label("pool", e.Pool).label("state", state.String()).value(1)
	}},
	{poolReplicas, func(t text, e *graph.Entry, _ bool) text {
		s := e.Object.Scale
		if !e.Object.Kind.Role.IsPool() {
			return t
		}
		for i, count := range [...]resource.Count{s.Desired, s.Current, s.UpToDate, s.Available} {
			if count != resource.Unreported {
				t = t.series(poolReplicas).object(e.Object).label("replicas", replicaNames[i]).value(int64(count))
			}
		}
		return t
	}},
}

var replicaNames = [...]string{"desired", "current", "up_to_date", "available"}

// eachCondition begins a line for each exported condition. finish ends it, or returns nil to drop it.
func eachCondition(t text, f family, o *resource.Object, abnormalOnly bool, finish func(text, resource.Condition) text) text {
	var start text // of the object's first line, which the others copy
	for c := range o.Conditions {
		if c.Shadowed || abnormalOnly && c.State == catalog.OK {
			continue
		}
		line := append(t, start...) //nolint:gocritic // t is kept as it is, in case the line is dropped
		if start == nil {
			line = t.series(f).object(o)
		}
		end := len(line)
		if line = finish(line.label("condition", c.Type), c); line != nil {
			start, t = line[len(t):end], line
		}
	}
	return t
}

// bucketRoom is how many conditions a bucket takes. Smaller buckets make a
// change cheaper to render; larger ones compress better.
const bucketRoom = 120

// bucket is a few objects of one kind, and their text in each family.
type bucket struct {
	kind    catalog.KindID
	entries []*graph.Entry
	members [len(objectFamilies)]member
	open    bool // it is on its kind's list of buckets with room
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
		for i, f := range objectFamilies {
			if m := &b.members[i]; m.fresh {
				c.before, c.after = f.render(c.before[:0], &before, c.abnormalOnly), f.render(c.after[:0], entry, c.abnormalOnly)
				m.fresh = slices.Equal(c.before, c.after)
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
	b.members = [len(objectFamilies)]member{}
	if b.full() {
		b.open, c.open[kind] = false, open[:len(open)-1]
	}
}

func (c *objectCache) remove(entry *graph.Entry) {
	slot := entry.Slot
	b := c.buckets[slot]
	b.entries = slices.DeleteFunc(b.entries, func(e *graph.Entry) bool { return e == entry })
	b.members = [len(objectFamilies)]member{}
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

func (c *objectCache) writeTo(p *packer) {
	for i, f := range objectFamilies {
		p.header(f.family)
		for _, b := range c.buckets {
			if b == nil {
				continue
			}
			p.cached(&b.members[i], func(t text) text {
				for _, e := range b.entries {
					t = f.render(t, e, c.abnormalOnly)
				}
				return t
			})
		}
	}
}
