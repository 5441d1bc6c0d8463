package metrics

import (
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

// selectFindings counts all findings, and returns those that get series. They come
// worst first, so what is due outranks what is not, and replicas pick the same ones.
func selectFindings(all []*diagnose.Finding) (shown []*diagnose.Finding, keys []findingCountKey, counts map[findingCountKey]int64) {
	shown, counts = make([]*diagnose.Finding, 0, len(all)), map[findingCountKey]int64{}
	room := quota{}
	for _, f := range all {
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

// beginFinding begins a line with the labels that the four families of a finding share.
func (e *Exposition) beginFinding(t text, of family, f *diagnose.Finding) text {
	t = t.series(of).object(f.Object).label("pool", f.Pool).word("activity", f.Alert.Activity).word("state", f.State.String())
	for i, value := range f.Labels {
		t = t.label(e.options.Labels[i].Name, value)
	}
	return t
}

func (e *Exposition) writeFindings(p *packer, report *diagnose.Report) {
	shown, keys, counts := selectFindings(report.Findings)

	p.header(findingSince)
	for _, f := range shown {
		p.line(f.Object.Name, e.beginFinding(p.pending, findingSince, f).value(int64(f.Onset.At)))
	}
	p.header(findingDue)
	for _, f := range shown {
		p.line(f.Object.Name, e.beginFinding(p.pending, findingDue, f).value(int64(f.Due)))
	}
	p.header(findingInfo)
	for _, f := range shown {
		if f.State == catalog.Failed || f.IsDue(report.At.Add(infoLead)) {
			said := e.evidence.of(f, report.At)
			p.line(f.Object.Name, e.beginFinding(p.pending, findingInfo, f).label("condition", said.Condition).label("reason", said.Reason).
				label("node_name", f.NodeName).label("command", said.Command).label("message", said.Message).value(1))
		}
	}
	e.evidence.forgetUnused(report.At)

	p.header(findingUncertain)
	room := quota{}
	for _, d := range report.KeepFiring() {
		if room.admits(d.Object, d.Pool, d.Alert) {
			f := diagnose.Finding{Object: d.Object, Pool: d.Pool, Labels: d.Labels, Alert: d.Alert, State: d.State}
			p.line(d.Object.Name, e.beginFinding(p.pending, findingUncertain, &f).value(1))
		}
	}
	p.header(findingCount)
	for _, key := range keys {
		p.line(key.pool, p.pending.series(findingCount).label("namespace", key.namespace).label("cluster_name", key.cluster).label("pool", key.pool).
			word("activity", key.activity).word("state", key.state.String()).value(counts[key]))
	}
}
