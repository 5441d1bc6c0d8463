package metrics

import (
	"bytes"
	"hash/crc32"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"

	"kube-condition-exporter/exporter/resource"
)

const (
	// zeroLead is how long a new series stays at 0: a scrape interval of two minutes, and a little.
	zeroLead = 130 * time.Second
	// tallyShards keeps one event from rendering a large fleet's thousands of series again.
	tallyShards = 16
)

// labelValues are those of one series. Series that have the same first one share a chunk.
type labelValues [5]string

// tally is a family of counters or histograms whose first event increase() can
// see. That needs a sample of 0 before it. So a series is made before any event
// can come, and one that could not be foreseen shows 0 for zeroLead.
//
// Most series stay at 0 for good, so only their values are kept, and client_golang makes the series of a shard that has changed.
type tally[V any] struct {
	family
	metricType string
	labels     []string
	metric     func(desc *prometheus.Desc, value V, labels []string) prometheus.Metric
	shards     [tallyShards]tallyShard[V]
}

type tallyShard[V any] struct {
	series []tallied[V] // in order
	chunk  chunk
	stale  bool
	// heldUntil is when the last event that is held back shows.
	heldUntil resource.Time
}

type tallied[V any] struct {
	labels  labelValues
	value   V
	opensAt resource.Time
}

// moment is the time of a change to the fleet.
type moment struct {
	now resource.Time
	// started is false during the first lists. What they show is in the first scrape, and need not wait.
	started bool
}

// expect makes sure that a series exists.
func (t *tally[V]) expect(labels labelValues, at moment) (*tallyShard[V], *tallied[V]) {
	shard := &t.shards[crc32.ChecksumIEEE([]byte(labels[0]))%tallyShards]
	i, found := slices.BinarySearchFunc(shard.series, labels, func(s tallied[V], labels labelValues) int { return slices.Compare(s.labels[:], labels[:]) })
	if !found {
		shard.series, shard.stale = slices.Insert(shard.series, i, tallied[V]{labels: labels}), true
		if at.started {
			shard.series[i].opensAt = at.now.Add(zeroLead)
		}
	}
	return shard, &shard.series[i]
}

// edit returns a series' value, for an event to be added at once.
func (t *tally[V]) edit(labels labelValues, at moment) *V {
	shard, s := t.expect(labels, at)
	shard.stale, shard.heldUntil = true, max(shard.heldUntil, s.opensAt)
	return &s.value
}

// forget drops the series that fit.
func (t *tally[V]) forget(fits func(labelValues) bool) {
	for i := range t.shards {
		shard := &t.shards[i]
		kept := slices.DeleteFunc(shard.series, func(s tallied[V]) bool { return fits(s.labels) })
		shard.series, shard.stale = kept, shard.stale || len(kept) < len(shard.series)
	}
}

func (t *tally[V]) addTo(p *plan, now resource.Time) {
	*p = append(*p, part{chunk: &chunk{}, render: func(lines text) text { return lines.typedHeader(t.family, t.metricType) }})
	for i := range t.shards {
		shard := &t.shards[i]
		next := part{chunk: &shard.chunk}
		if shard.stale {
			shard.stale, next.render = now < shard.heldUntil, t.renderer(slices.Clone(shard.series), now)
		}
		*p = append(*p, next)
	}
}

func (t *tally[V]) renderer(series []tallied[V], now resource.Time) renderer {
	return func(lines text) text {
		desc, registry := prometheus.NewDesc(t.name, t.help, t.labels, nil), prometheus.NewRegistry()
		made := make(metricList, len(series))
		for i, s := range series {
			var shown V
			if now >= s.opensAt {
				shown = s.value
			}
			made[i] = t.metric(desc, shown, s.labels[:len(t.labels)])
		}
		registry.MustRegister(made)
		whole, _ := gather(nil, registry) // distinct series of one family cannot be inconsistent
		return append(lines, bytes.TrimPrefix(whole, text{}.typedHeader(t.family, t.metricType))...)
	}
}

// metricList is an unchecked prometheus.Collector.
type metricList []prometheus.Metric

func (metricList) Describe(chan<- *prometheus.Desc) {}

func (l metricList) Collect(out chan<- prometheus.Metric) {
	for _, m := range l {
		out <- m
	}
}

// gather appends a registry's families.
func gather(t text, registry prometheus.Gatherer) (text, error) {
	families, err := registry.Gather()
	out := bytes.NewBuffer(t)
	for i := 0; i < len(families) && err == nil; i++ {
		_, err = expfmt.MetricFamilyToText(out, families[i])
	}
	return out.Bytes(), err
}
