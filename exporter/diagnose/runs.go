package diagnose

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/resource"
)

const (
	// runGap joins failed states into one run.
	runGap = 3 * time.Minute
	// staleAfter is how long an error that is never cleared counts without being
	// written again. A controller's longest back-off is 1,000 seconds.
	staleAfter = 20 * time.Minute
	// clockSkew is how far ahead of ours a controller's clock is believed.
	clockSkew = 5 * time.Minute
)

// run is an unbroken stretch of failure of one family of signals.
type run struct {
	family       catalog.Signal
	since, ended Time
	// foundAt is set when the run was under way at the object's first record.
	foundAt Time
	// stamp is the time on the condition at that first record.
	stamp Time
	// restamps is set once it is clear that retries overwrite that time, so that
	// the run is older than since.
	restamps bool
}

// family groups the signals that are one kind of failure.
func family(signal catalog.Signal) catalog.Signal {
	switch signal {
	case catalog.Summary, catalog.Degraded, catalog.Deletion:
		return catalog.Cause
	case catalog.VersionUpdate, catalog.UpdateSubmitted:
		return catalog.Update
	}
	return signal
}

// reading returns what a condition says of its object, in the light of the
// object's other conditions.
func (n *node) reading(c resource.Condition, now Time) catalog.State {
	o := n.Object
	switch {
	case c.Reading < catalog.Progressing, c.Signal == catalog.Silent:
		return catalog.OK
	case c.Signal == catalog.Summary && hasAny(o, explainsSummary):
		return catalog.OK
	case c.NeverClears && now.Sub(c.Changed) > staleAfter:
		return catalog.OK
	case c.Reading != catalog.Failed:
	case c.ClearedBy != "" && o.Condition(c.ClearedBy).When("True") > c.Changed:
		return catalog.OK
	case c.NormalEarly && (!n.beenUp() || c.Derived() && o.Busy()):
		return catalog.Progressing
	}
	return c.Reading
}

func explainsSummary(c resource.Condition) bool {
	return c.State != catalog.OK && c.Signal != catalog.Summary && c.Signal != catalog.Silent
}

// evidence returns the condition of a family that best shows a state, if any:
// one with a message, then the oldest.
func (n *node) evidence(of catalog.Signal, state catalog.State, now Time) resource.Condition {
	return n.best(func(c resource.Condition) bool { return family(c.Signal) == of && n.reading(c, now) == state })
}

func (n *node) best(fits func(resource.Condition) bool) (best resource.Condition) {
	for c := range n.Object.Conditions {
		if fits(c) && (!best.Exists() || cmp.Or(
			trueFirst(!c.Derived(), !best.Derived()),
			trueFirst(c.Message != "", best.Message != ""),
			trueFirst(!c.NeverClears, !best.NeverClears),
			cmp.Compare(c.Changed, best.Changed)) < 0) {
			best = c
		}
	}
	return best
}

// trackRuns opens and closes runs. before is the previous record, or nil.
func (m *memory) trackRuns(n *node, before *resource.Object, now Time) {
	var failing uint32 // a bit per family
	note := func(of catalog.Signal, c resource.Condition) {
		failing |= 1 << of
		r := m.run(of)
		if r == nil {
			m.runs = append(m.runs, run{family: of})
			r = &m.runs[len(m.runs)-1]
		}
		if r.since == 0 || r.ended != 0 && now.Sub(r.ended) >= runGap {
			*r = openRun(of, n.Object, c, before, now)
		}
		r.ended = 0
		r.restamps = r.restamps || r.foundAt != 0 && c.Exists() && r.stamp == r.since && c.Changed > r.stamp && restamping(c)
	}
	for c := range n.Object.Conditions {
		if of := family(c.Signal); failing&(1<<of) == 0 && of != catalog.Informs && n.reading(c, now) == catalog.Failed {
			note(of, n.evidence(of, catalog.Failed, now))
		}
	}
	if n.Object.OwnFailure() != "" && failing&(1<<catalog.Cause) == 0 {
		note(catalog.Cause, resource.Condition{})
	}
	for i := range m.runs {
		if r := &m.runs[i]; failing&(1<<r.family) == 0 && r.ended == 0 {
			r.ended = now
		}
	}
	m.runs = slices.DeleteFunc(m.runs, func(r run) bool { return r.ended != 0 && now.Sub(r.ended) >= runGap })
}

// openRun dates a failure. c does not exist for one that only failureMessage shows.
func openRun(of catalog.Signal, o *resource.Object, c resource.Condition, before *resource.Object, now Time) run {
	r := run{family: of, since: now}
	if !c.Exists() {
		// It has no time of its own, but tends to come with a change of condition.
		if before == nil || lastChange(o) > lastChange(before) {
			r.since = min(lastChange(o), now)
		}
		return r
	}
	// An older-style Ready takes its worst input's reason but not its message, so
	// it keeps the onset while retries restamp the input.
	clocks := []resource.Condition{c}
	if ready := o.Condition("Ready"); ready.Exists() && c.Severity != "" && ready.Reason == c.Reason && ready.Changed < c.Changed {
		clocks = []resource.Condition{ready, c}
	}
	for _, clock := range clocks {
		// A time that the previous record had too is older than this failure.
		carried := before != nil && hasAny(before, func(b resource.Condition) bool { return b.Type == clock.Type && b.Changed == clock.Changed })
		if !carried && believable(clock.Changed, now) {
			r.since = min(clock.Changed, now)
			break
		}
	}
	if before == nil {
		r.foundAt, r.stamp = now, c.Changed
		anchored := len(clocks) > 1 || keepsOnset(o, c)
		r.restamps = c.Changed == 0 || !anchored && restamping(c) && redact.Volatile(c.Message)
		if anchored {
			r.stamp = 0
		}
	}
	return r
}

// keepsOnset reports whether Ready stands for the condition with a steady message.
func keepsOnset(o *resource.Object, c resource.Condition) bool {
	ready := o.Condition("Ready")
	return ready.Exists() && ready.Reason == c.Reason && ready.Message != c.Message
}

// restamping reports whether a change of message resets the condition's time,
// as it does in the style that has a severity.
func restamping(c resource.Condition) bool { return c.Severity != "" && !c.NeverClears }

func believable(t, now Time) bool { return t > 0 && t <= now.Add(clockSkew) }

// lastChange returns the latest time that the object's status or birth gives.
func lastChange(o *resource.Object) Time {
	latest := o.Created
	for c := range o.Conditions {
		latest = max(latest, c.Changed)
	}
	return latest
}

func (m *memory) run(of catalog.Signal) *run {
	if i := slices.IndexFunc(m.runs, func(r run) bool { return r.family == of }); i >= 0 {
		return &m.runs[i]
	}
	return nil
}

// failing returns the family's run if it is going on.
func (m *memory) failing(of catalog.Signal) *run {
	if r := m.run(of); r != nil && r.ended == 0 {
		return r
	}
	return nil
}
