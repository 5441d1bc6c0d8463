package metrics

import (
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/common/expfmt"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// MaxCountedTypes is how many condition types of one kind have a transition counter.
const MaxCountedTypes = 128

const lostTransition resource.Loss = "uncounted_transition"

// Options configure an Exposition.
type Options struct {
	// Registry gets the counters, and is gathered at each scrape.
	Registry *prometheus.Registry
	// AbnormalOnly drops the per-object series of whatever is ok.
	AbnormalOnly bool
	// Messages is false to leave the message label empty.
	Messages bool
	// Labels are the configured ones, in the order of a finding's values.
	Labels []catalog.Label
}

// Watch is the health of one kind's watch.
type Watch struct {
	catalog.GroupKind
	Up bool
}

// Exposition follows a fleet as its Listener, and makes scrapes. Only Dropped
// is safe for concurrent use.
type Exposition struct {
	registry *prometheus.Registry
	objects  objectCache
	counts   countCache
	evidence evidenceCache
	packer   *packer

	transitions  *prometheus.CounterVec
	countedTypes map[catalog.KindID]map[string]bool
	durations    *prometheus.HistogramVec
	dropped      *prometheus.CounterVec
}

// New returns the Exposition of an empty fleet.
func New(options Options) *Exposition {
	register := promauto.With(options.Registry)
	e := &Exposition{
		registry:     options.Registry,
		objects:      objectCache{abnormalOnly: options.AbnormalOnly, open: map[catalog.KindID][]int32{}},
		evidence:     evidenceCache{messages: options.Messages, findings: map[evidenceKey]*steadyEvidence{}},
		packer:       newPacker(),
		countedTypes: map[catalog.KindID]map[string]bool{},
		transitions: register.NewCounterVec(prometheus.CounterOpts{
			Name: "kube_condition_transitions_total",
			Help: "How often conditions were seen to change to a status.",
		}, []string{"group", "kind", "condition", "status"}),
		durations: register.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "kube_condition_activity_duration_seconds",
			Help:    "How long activities took, of those whose end was seen.",
			Buckets: []float64{30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 43200},
		}, []string{"kind", "activity"}),
		dropped: register.NewCounterVec(prometheus.CounterOpts{
			Name: "kube_condition_exporter_dropped_total",
			Help: "How often something was left out as malformed or past a limit.",
		}, []string{"what"}),
	}
	for _, loss := range []resource.Loss{
		resource.LostMalformedCondition, resource.LostMalformedField, resource.LostRepeatedCondition, resource.LostExcessCondition, resource.LostMessageTail, lostTransition,
	} {
		e.dropped.WithLabelValues(string(loss))
	}
	return e
}

// Dropped counts a loss.
func (e *Exposition) Dropped(loss resource.Loss) { e.dropped.WithLabelValues(string(loss)).Inc() }

// Changed is a graph.Listener.
func (e *Exposition) Changed(entry *graph.Entry, before graph.Entry) {
	e.objects.changed(entry, before)
	e.counts.changed(entry, before)
	if before.Object != nil && entry.Object != nil {
		e.countTransitions(before.Object, entry.Object)
	}
}

// Finished counts an activity that has ended.
func (e *Exposition) Finished(a fleet.Activity) {
	if a.Outcome == fleet.Succeeded && a.Took >= 0 {
		e.durations.WithLabelValues(a.Object.Kind.Kind, a.Name).Observe(a.Took.Seconds())
	}
}

func (e *Exposition) countTransitions(before, after *resource.Object) {
	kind := after.Kind
	for c := range after.Conditions {
		if c.Shadowed || before.Condition(c.Type).Is(c.Status) {
			continue
		}
		if e.countedTypes[kind.ID] == nil {
			e.countedTypes[kind.ID] = map[string]bool{}
		}
		counted := e.countedTypes[kind.ID]
		if !counted[c.Type] && len(counted) >= MaxCountedTypes && !kind.Lists([]byte(c.Type)) {
			e.Dropped(lostTransition)
			continue
		}
		counted[c.Type] = true
		e.transitions.WithLabelValues(kind.Group, kind.Kind, c.Type, c.Status).Inc()
	}
}

// Scrape returns the exposition of the fleet as it is, with a report's findings.
func (e *Exposition) Scrape(report *diagnose.Report, watches []Watch) (Scrape, error) {
	gathered, err := e.registry.Gather()
	if err != nil {
		return Scrape{}, fmt.Errorf("gathering the exporter's own metrics: %w", err)
	}
	p := e.packer
	for _, family := range gathered {
		if _, err := expfmt.MetricFamilyToText(p, family); err != nil {
			p.finish()
			return Scrape{}, fmt.Errorf("writing %s: %w", family.GetName(), err)
		}
	}
	p.header(watchUp)
	for _, w := range watches {
		var up int64
		if w.Up {
			up = 1
		}
		p.live(p.pending.series(watchUp).label("group", w.Group).label("kind", w.Kind).value(up))
	}
	e.writeFindings(p, report)
	e.counts.writeTo(p)
	e.objects.writeTo(p)
	return p.finish(), nil
}
