package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// settle is how long a state must be watched before it is believed, where
// nothing says how old it is.
const settle = 2 * time.Minute

// look is one examination of the fleet.
type look struct {
	*Fleet
	now        Time
	incomplete bool
	doubts     []Doubt
}

// verdict is what a look makes of one object.
type verdict struct {
	begun      bool
	candidates []candidate
	finding    *Finding
	// below holds the awake objects of which this one is an ancestor.
	below []*node
}

// candidate is a finding that a subject proposes. Its Due is optional, and
// defaults to Since plus the alert's threshold.
type candidate struct {
	Finding
	// signal tells apart the candidates of one activity.
	signal catalog.Signal
	// notBefore is the earliest that it may be due.
	notBefore Time
	// fromCounts marks a rollout that no condition states.
	fromCounts bool
	// held is set when something else explains it; heldBy, if known, is that thing.
	held   bool
	heldBy *node
}

func (c *candidate) id() trackID { return trackID{c.Alert.Activity, c.signal} }

func newCandidate(alert *catalog.Alert, state catalog.State, since Time) candidate {
	return candidate{Finding: Finding{Alert: alert, State: state, Since: since}}
}

// cite takes the evidence from a condition, if it exists. Where the
// controller gives no message of use, the fallback stands in.
func (c *candidate) cite(condition resource.Condition, fallback string) {
	c.Message = fallback
	if condition.Exists() {
		c.Condition, c.Reason = condition.Type, condition.Reason
		if condition.Message != "" && (condition.Message != condition.Reason || fallback == "") {
			c.Message = condition.Message
		}
	}
}

// add appends to the message what it does not say yet.
func (c *candidate) add(text string) {
	switch {
	case strings.Contains(c.Message, text):
	case strings.Contains(text, c.Message):
		c.Message = text
	default:
		c.Message += " | " + text
	}
}

// Look examines the fleet as it is at a time.
func (f *Fleet) Look(now Time) *Report {
	l := &look{Fleet: f, now: now, incomplete: f.listing()}
	for n := range f.awake {
		for ancestor := range f.ancestors(n) {
			if ancestor.memory != nil {
				ancestor.memory.verdict.below = append(ancestor.memory.verdict.below, n)
			}
		}
	}
	report := &Report{At: now}
	for n := range f.awake {
		if finding := l.finding(n); finding != nil {
			report.Findings = append(report.Findings, finding)
		}
	}
	l.linkEffects()
	for n := range f.awake {
		m := n.memory
		idle := len(m.verdict.candidates) == 0
		m.verdict, m.lookedAt = verdict{}, now
		if !m.tidy(now) && idle && n.looksFine() {
			n.memory = nil
			delete(f.awake, n)
		}
	}
	slices.SortFunc(report.Findings, func(a, b *Finding) int { return worstFirst(a, b, now) })
	slices.SortFunc(l.doubts, func(a, b Doubt) int {
		return cmp.Or(byName(a.Object, b.Object), cmp.Compare(a.Alert.Name, b.Alert.Name), cmp.Compare(a.State, b.State))
	})
	report.Doubts = slices.Compact(l.doubts)
	return report
}

// finding returns the object's finding, or nil. It examines the object once a
// look; in a cycle of owners, the object that began the cycle has none yet.
func (l *look) finding(n *node) *Finding {
	if !n.exists() || n.memory == nil {
		return nil
	}
	v := &n.memory.verdict
	if !v.begun {
		v.begun = true
		// Readings also depend on the clock and on the owner, which no update of this object announces.
		seen := n.Object
		if l.foundAtStartUp(n) {
			seen = nil
		}
		n.memory.trackRuns(n, seen, l.now)
		v.candidates = l.propose(n)
		v.finding = l.choose(n, v.candidates)
	}
	return v.finding
}

// propose asks each subject that applies at the object's stage of life.
func (l *look) propose(n *node) (candidates []candidate) {
	switch {
	case n.Object.Deletion != nil:
		if candidates = l.nodeClass(n); candidates == nil {
			candidates = append(l.drain(n), l.deletion(n)...)
		}
	case !n.beenUp():
		candidates = l.provision(n)
	default:
		candidates = slices.Concat(l.update(n), l.rollout(n), l.nodeClass(n), l.registration(n))
		candidates = append(candidates, l.health(n, candidates)...)
		candidates = append(candidates, l.reconcile(n, candidates)...)
	}
	l.holdAll(n, candidates)
	return append(candidates, l.pause(n)...)
}

// choose gives each candidate its due time, and returns the first that is not held.
func (l *look) choose(n *node, candidates []candidate) *Finding {
	var first *candidate
	for i := range candidates {
		c := &candidates[i]
		c.Object, c.Pool = n.Object, n.Pool
		if !believable(c.Since, l.now) {
			l.date(n, c, 0)
			c.Due = 0
		}
		c.Due = max(cmp.Or(c.Due, c.Since.Add(l.threshold(n, c.Alert))), c.notBefore, l.graceEnd(n, c))
		if l.frozen(n, c) {
			c.Due = max(c.Due, l.now.Add(settle))
		}
		if !c.held && (first == nil || worstFirst(&c.Finding, &first.Finding, l.now) < 0) {
			first = c
		}
	}
	l.rememberHolds(n, candidates, first)
	n.memory.dueAlert = nil
	if first == nil {
		return nil
	}
	finding := first.Finding
	finding.NodeName = n.Object.NodeName
	if n.owner.role() == catalog.Machine {
		finding.NodeName = n.owner.Object.NodeName
	}
	if finding.IsDue(l.now) {
		n.memory.dueAlert = finding.Alert
	}
	for i := range candidates {
		if c := &candidates[i]; c.Undated && !c.held && !finding.IsDue(l.now) {
			l.doubt(n, c.Alert, c.State)
		}
	}
	return &finding
}

func (l *look) threshold(n *node, alert *catalog.Alert) time.Duration {
	o := n.Object
	return l.options.Catalog.Threshold(alert, catalog.Scope{Kind: o.Kind.Kind, Namespace: o.Namespace, ClusterName: o.Cluster, Pool: n.Pool})
}

func (l *look) doubt(n *node, alert *catalog.Alert, state catalog.State) {
	l.doubts = append(l.doubts, Doubt{n.Object, n.Pool, alert, state})
}

// failure makes a candidate of a run. began is when the failing activity started.
func (l *look) failure(n *node, alert *catalog.Alert, r *run, began Time) candidate {
	c := newCandidate(alert, catalog.Failed, r.since)
	c.signal = r.family
	evidence := n.evidence(r.family, catalog.Failed, l.now)
	c.cite(evidence, "")
	if r.family == catalog.Cause && n.Object.OwnFailure() != "" {
		c.add(n.Object.Failure)
	}
	// Of a condition in both of Cluster API's lists, often only the older has the error's text.
	for twin := range n.Object.Conditions {
		if evidence.Exists() && twin.Type == evidence.Type && twin.Reading == catalog.Failed && n.role() != catalog.Machine {
			c.add(twin.Message)
		}
	}
	threshold := l.threshold(n, alert)
	c.Due = r.since.Add(threshold)
	if r.restamps {
		// Its onset is unknown, so assume the worst, once it is clearly no blip.
		believed := r.foundAt.Add(settle)
		if l.options.SingleLook {
			believed = r.foundAt
		}
		c.Due = min(c.Due, max(began.Add(threshold), believed))
	}
	if evidence.Exists() && evidence.NeverClears && evidence.Changed < c.Due {
		// Only a retry past the threshold shows that the error lasted.
		c.notBefore = evidence.Changed.Add(staleAfter + settle)
	}
	return c
}
