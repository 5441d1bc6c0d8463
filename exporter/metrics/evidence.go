package metrics

import (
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

type evidence struct{ condition, reason, message string }

type evidenceKey struct {
	object resource.Key
	alert  *catalog.Alert
	state  catalog.State
}

type steadyEvidence struct {
	shown, latest evidence
	raw           string // the unmasked message behind latest
	// paidUntil moves one interval on with each change.
	paidUntil, usedAt diagnose.Time
}

// evidenceCache masks each message once, and steadies those that keep changing.
type evidenceCache struct {
	messages bool
	findings map[evidenceKey]*steadyEvidence
}

func (c *evidenceCache) of(f *diagnose.Finding, now diagnose.Time) evidence {
	key := evidenceKey{f.Object.Key(), f.Alert, f.State}
	e, known := c.findings[key]
	if !known {
		e = &steadyEvidence{}
		c.findings[key] = e
	}
	e.latest.condition, e.latest.reason, e.usedAt = f.Condition, f.Reason, now
	if c.messages && e.raw != f.Message {
		e.raw, e.latest.message = f.Message, redact.Label(f.Message)
	}
	if e.shown != e.latest && e.paidUntil.Sub(now) < evidenceBurst*evidenceInterval {
		e.shown, e.paidUntil = e.latest, max(e.paidUntil, now).Add(evidenceInterval)
	}
	return e.shown
}

func (c *evidenceCache) forgetUnused(now diagnose.Time) {
	for key, e := range c.findings {
		if e.usedAt != now {
			delete(c.findings, key)
		}
	}
}
