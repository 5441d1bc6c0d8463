package metrics

import (
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Options configure an Exposition.
type Options struct {
	// Registry is gathered at each scrape.
	Registry *prometheus.Registry
	// AbnormalOnly drops the per-object series of whatever is ok.
	AbnormalOnly bool
	// Messages is false to leave the message label empty.
	Messages bool
	// Labels are the configured ones, in the order of a finding's values.
	Labels []catalog.Label
}

// Exposition follows a fleet, and makes scrapes. All its methods but Dropped need the fleet's lock.
type Exposition struct {
	options Options
	dropped *prometheus.CounterVec

	at       moment
	objects  objectCache
	counts   countCache
	versions versionCache
	counters *counters

	// These belong to the one Snapshot that is being taken or rendered.
	plan     plan
	evidence evidenceCache
	packer   *packer
}

// New returns the Exposition of an empty fleet.
func New(options Options) *Exposition {
	e := &Exposition{
		options:  options,
		objects:  objectCache{abnormalOnly: options.AbnormalOnly, open: map[catalog.KindID][]int32{}},
		versions: versionCache{entries: map[*graph.Entry]struct{}{}},
		evidence: newEvidenceCache(options.Messages),
		packer:   newPacker(),
		dropped: promauto.With(options.Registry).NewCounterVec(prometheus.CounterOpts{
			Name: "kube_condition_exporter_dropped_total",
			Help: "How often something was left out as malformed or past a limit.",
		}, []string{"what"}),
	}
	e.counters = newCounters(options.AbnormalOnly, e.Dropped)
	for _, loss := range []resource.Loss{
		resource.LostMalformedCondition, resource.LostMalformedField, resource.LostRepeatedCondition, resource.LostExcessCondition, resource.LostMessageTail, lostTransition,
	} {
		e.dropped.WithLabelValues(string(loss))
	}
	return e
}

// Dropped counts a loss.
func (e *Exposition) Dropped(loss resource.Loss) { e.dropped.WithLabelValues(string(loss)).Inc() }

// SetTime dates the changes that follow. started is false until the first lists are in.
func (e *Exposition) SetTime(now resource.Time, started bool) { e.at = moment{now, started} }

// Changed is a graph.Listener.
func (e *Exposition) Changed(entry *graph.Entry, before graph.Entry) {
	e.objects.changed(entry, before)
	e.counts.changed(entry, before)
	e.versions.changed(entry, before)
	if entry.Object != before.Object {
		e.counters.changed(before.Object, entry.Object, e.at)
	}
}

// Finished counts an activity that has ended.
func (e *Exposition) Finished(a fleet.Activity) { e.counters.finished(a, e.at) }

// Watch is the health of one kind's watch.
type Watch struct {
	catalog.GroupKind
	Up bool
}

// Snapshot is a scrape that has been begun. It must be rendered before the next is taken.
type Snapshot struct{ exposition *Exposition }

// Snapshot notes what has changed since the last one, and has that compressed
// in the background, so that the fleet can be evaluated meanwhile.
func (e *Exposition) Snapshot(now resource.Time) Snapshot {
	e.counters.addTo(&e.plan, now)
	e.versions.addTo(&e.plan)
	e.counts.addTo(&e.plan)
	e.objects.addTo(&e.plan)
	e.packer.begin(e.plan)
	return Snapshot{e}
}

// Render masks, writes and compresses. It does not need the fleet's lock.
func (s Snapshot) Render(report *diagnose.Report, watches []Watch, sources []evidence.Status) (_ Scrape, err error) {
	e, p := s.exposition, s.exposition.packer
	if p.pending, err = gather(p.pending, e.options.Registry); err != nil {
		err = fmt.Errorf("gathering the exporter's own metrics: %w", err)
	}
	e.writeHealth(p, watches, sources)
	e.writeFindings(p, report)
	scrape := p.finish(e.plan)
	clear(e.plan) // it holds on to records
	e.plan = e.plan[:0]
	return scrape, err
}

func (e *Exposition) writeHealth(p *packer, watches []Watch, sources []evidence.Status) {
	p.header(watchUp)
	for _, w := range watches {
		p.pending = p.pending.series(watchUp).label("group", w.Group).label("kind", w.Kind)
		// The alerts on the exporter itself take these from here.
		for _, label := range e.options.Labels {
			if label.Fixed != "" {
				p.pending = p.pending.label(label.Name, label.Fixed)
			}
		}
		p.pending = p.pending.truth(w.Up)
	}
	p.header(evidenceUp)
	for _, source := range sources {
		p.pending = p.pending.series(evidenceUp).label("source", source.Source).truth(source.Problem == "")
	}
}
