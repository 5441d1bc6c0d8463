package metrics

import (
	"hash/maphash"
	"maps"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/resource"
)

// Each change of a finding's evidence makes a new series. It may change a few
// times at once, and after that once in an interval.
const (
	evidenceBurst    = 3
	evidenceInterval = 10 * time.Minute
)

type evidenceKey struct {
	object resource.Key
	alert  *catalog.Alert
	state  catalog.State
}

type steadyEvidence struct {
	shown diagnose.Evidence
	// source is a hash of the unmasked evidence that was last looked at. The text itself would outlive its record.
	source uint64
	// paidUntil moves one interval on with each change.
	paidUntil, usedAt diagnose.Time
}

// evidenceCache steadies evidence that keeps changing, and masks only what is new and can be shown.
type evidenceCache struct {
	messages bool
	seed     maphash.Seed
	findings map[evidenceKey]*steadyEvidence
}

func newEvidenceCache(messages bool) evidenceCache {
	return evidenceCache{messages, maphash.MakeSeed(), map[evidenceKey]*steadyEvidence{}}
}

func (c *evidenceCache) of(f *diagnose.Finding, now diagnose.Time) diagnose.Evidence {
	key := evidenceKey{f.Object.Key(), f.Alert, f.State}
	e, known := c.findings[key]
	if !known {
		e = &steadyEvidence{}
		c.findings[key] = e
	}
	if e.usedAt = now; e.paidUntil.Sub(now) >= evidenceBurst*evidenceInterval {
		return e.shown
	}
	latest := f.Evidence
	if !c.messages {
		latest.Message = ""
	}
	if source := maphash.Comparable(c.seed, latest); source != e.source {
		e.source, latest.Message, latest.Command = source, masked(latest.Message), redact.Cut(latest.Command, redact.MaxLabelBytes)
		if latest != e.shown {
			e.shown, e.paidUntil = latest, max(e.paidUntil, now).Add(evidenceInterval)
		}
	}
	return e.shown
}

// masked returns no copy where masking has changed nothing but a leading bullet, which is usual.
func masked(raw string) string {
	label := redact.Label(raw)
	if bullet := len(raw) - len(label); bullet >= 0 && bullet <= 2 && raw[bullet:] == label {
		return raw[bullet:]
	}
	return label
}

func (c *evidenceCache) forgetUnused(now diagnose.Time) {
	maps.DeleteFunc(c.findings, func(_ evidenceKey, e *steadyEvidence) bool { return e.usedAt != now })
}
