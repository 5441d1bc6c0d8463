package metrics

import (
	"bytes"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"

	"kube-condition-exporter/exporter/resource"
)

// zeroLead is how long a new series stays at 0: a scrape interval of two minutes, and a little.
const zeroLead = 130 * time.Second

// labelValues are those of one series, in its family's order.
type labelValues [5]string

// vector is one of client_golang's families, whose series are of type M.
type vector[M any] interface {
	prometheus.Collector
	WithLabelValues(...string) M
	DeleteLabelValues(...string) bool
}

// tally is a family of counters or histograms whose first event increase() can
// see. That needs a sample of 0 before it. So a series is made as soon as an event
// is to be expected, and one that comes sooner than zeroLead after that waits.
type tally[M any] struct {
	vector   vector[M]
	labels   int
	registry *prometheus.Registry
	series   map[labelValues]*tallied[M]
	waiting  []*tallied[M]

	chunk chunk
	stale bool
}

type tallied[M any] struct {
	metric M
	// opensAt is when events begin to show, and usedAt when one last came or was expected.
	opensAt, usedAt resource.Time
	early           []func(M)
}

func newTally[M any](labels []string, newVector func([]string) vector[M]) *tally[M] {
	t := &tally[M]{vector: newVector(labels), labels: len(labels), registry: prometheus.NewRegistry(), series: map[labelValues]*tallied[M]{}}
	t.registry.MustRegister(t.vector)
	return t
}

// moment is the time of a change to the fleet.
type moment struct {
	now resource.Time
	// started is false during the first lists. What they show is in the first scrape, and need not wait.
	started bool
}

// expect makes sure that a series exists.
func (t *tally[M]) expect(values labelValues, at moment) *tallied[M] {
	s := t.series[values]
	if s == nil {
		s = &tallied[M]{metric: t.vector.WithLabelValues(values[:t.labels]...)}
		if at.started {
			s.opensAt = at.now.Add(zeroLead)
		}
		t.series[values], t.stale = s, true
	}
	s.usedAt = at.now
	return s
}

func (t *tally[M]) count(values labelValues, at moment, event func(M)) {
	s := t.expect(values, at)
	if at.now >= s.opensAt {
		event(s.metric)
		t.stale = true
		return
	}
	if s.early = append(s.early, event); len(s.early) == 1 {
		t.waiting = append(t.waiting, s)
	}
}

// forget drops the series that have not been used since a time.
func (t *tally[M]) forget(since resource.Time) {
	for values, s := range t.series {
		if s.usedAt < since {
			t.stale = t.vector.DeleteLabelValues(values[:t.labels]...) || t.stale
			delete(t.series, values)
		}
	}
}

func (t *tally[M]) addTo(p *plan, now resource.Time) {
	var still []*tallied[M]
	for _, s := range t.waiting {
		if now < s.opensAt {
			still = append(still, s)
			continue
		}
		for _, event := range s.early {
			event(s.metric)
		}
		s.early, t.stale = nil, true
	}
	next := part{chunk: &t.chunk}
	if t.stale {
		next.render = func(lines text) text {
			lines, _ = gather(lines, t.registry) // a vector alone cannot be inconsistent
			return lines
		}
	}
	*p, t.waiting, t.stale = append(*p, next), still, false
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
