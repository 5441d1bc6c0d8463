package metrics

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

const (
	// MaxFindingsPerPool is how many warnings of one alert, on one kind in one pool, get series of their own.
	MaxFindingsPerPool = 50
	// infoLead is how long before it is due a finding's evidence is exported.
	infoLead = 5 * time.Minute
)

type poolKey struct{ namespace, cluster, pool string }

type findingCountKey struct {
	poolKey
	activity string
	state    catalog.State
}

// quota limits the series of warnings. Only like competes with like: a pool's
// members cannot crowd out the pool, nor one trouble another, nor, among objects
// of no pool, Machines their Cluster.
type quota map[quotaKey]int

type quotaKey struct {
	poolKey
	kind  catalog.KindID
	alert *catalog.Alert
}

// admits counts a finding, and reports whether it gets series. A page always does.
func (q quota) admits(o *resource.Object, pool string, alert *catalog.Alert) bool {
	if alert.Critical() {
		return true
	}
	key := quotaKey{poolKey{o.Namespace, o.Cluster, pool}, o.Kind.ID, alert}
	q[key]++
	return q[key] <= MaxFindingsPerPool
}

// selectFindings counts all findings, and returns those that get series. The earliest due go first.
func selectFindings(all []*diagnose.Finding) (shown []*diagnose.Finding, keys []findingCountKey, counts map[findingCountKey]int64) {
	// Ties are broken by name, so that replicas and scrapes pick the same ones.
	byDue := slices.SortedStableFunc(slices.Values(all), func(a, b *diagnose.Finding) int { return cmp.Compare(a.Due, b.Due) })
	counts, room := map[findingCountKey]int64{}, quota{}
	for _, f := range byDue {
		key := findingCountKey{poolKey{f.Object.Namespace, f.Object.Cluster, f.Pool}, f.Alert.Activity, f.State}
		if counts[key]++; counts[key] == 1 {
			keys = append(keys, key)
		}
		if room.admits(f.Object, f.Pool, f.Alert) {
			shown = append(shown, f)
		}
	}
	return shown, keys, counts
}

func (t text) finding(f family, o *resource.Object, pool string, alert *catalog.Alert, state catalog.State) text {
	return t.series(f).object(o).label("pool", pool).label("activity", alert.Activity).label("state", state.String())
}

func (e *Exposition) writeFindings(p *packer, report *diagnose.Report) {
	shown, keys, counts := selectFindings(report.Findings)

	p.header(findingSince)
	for _, f := range shown {
		p.live(p.pending.finding(findingSince, f.Object, f.Pool, f.Alert, f.State).value(int64(f.Onset.At)))
	}
	p.header(findingDue)
	for _, f := range shown {
		p.live(p.pending.finding(findingDue, f.Object, f.Pool, f.Alert, f.State).value(int64(f.Due)))
	}
	p.header(findingInfo)
	for _, f := range shown {
		if f.State == catalog.Failed || f.IsDue(report.At.Add(infoLead)) {
			said := e.evidence.of(f, report.At)
			p.live(p.pending.finding(findingInfo, f.Object, f.Pool, f.Alert, f.State).label("condition", said.condition).
				label("reason", said.reason).label("node_name", f.NodeName).label("message", said.message).value(1))
		}
	}
	e.evidence.forgetUnused(report.At)

	p.header(findingUncertain)
	room := quota{}
	for _, d := range report.Doubts {
		if room.admits(d.Object, d.Pool, d.Alert) {
			p.live(p.pending.finding(findingUncertain, d.Object, d.Pool, d.Alert, d.State).value(1))
		}
	}
	p.header(findingCount)
	for _, key := range keys {
		p.live(p.pending.series(findingCount).label("namespace", key.namespace).label("cluster_name", key.cluster).label("pool", key.pool).
			label("activity", key.activity).label("state", key.state.String()).value(counts[key]))
	}
}
