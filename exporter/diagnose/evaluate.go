package diagnose

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
)

// verdict is what an evaluation makes of one awake object.
type verdict struct {
	node  *graph.Node
	below []*graph.Node
	// turn orders the objects so that causes are judged before their effects.
	turn   int
	cases  []judged
	chosen *judged
}

// judged is a symptom with what became of it.
type judged struct {
	symptom *Symptom
	finding Finding
	track   *history.Track
	cause   *graph.Node
	// ripe is when it would be due if nothing but its own age counted.
	ripe               Time
	inGrace, uncertain bool
}

// Evaluation is the outcome of Evaluate. It refers to the graph, so use it before that changes.
type Evaluation struct {
	view     *View
	verdicts []verdict // in turn
}

// Evaluate judges the fleet as a view shows it.
func Evaluate(v View) *Evaluation {
	e := &Evaluation{view: &v}
	e.gather()
	scene := &Scene{View: &v, listing: v.History.Listing()}
	for i := range e.verdicts {
		scene.turn = e.verdicts[i].turn
		v.detect(&e.verdicts[i])
		scene.judge(&e.verdicts[i])
	}
	return e
}

// gather lists the awake objects in turn, each with those below it.
func (e *Evaluation) gather() {
	v := e.view
	awake := v.History.Awake()
	e.verdicts = make([]verdict, 0, len(awake))
	for n := range awake {
		e.verdicts = append(e.verdicts, verdict{node: n, turn: v.turnOf(n)})
	}
	slices.SortFunc(e.verdicts, func(a, b verdict) int { return a.turn - b.turn })
	v.verdicts, v.indexes = make(map[*graph.Node]*verdict, len(e.verdicts)), map[any]any{}
	for i := range e.verdicts {
		v.verdicts[e.verdicts[i].node] = &e.verdicts[i]
	}
	for i := range e.verdicts {
		n := e.verdicts[i].node
		for ancestor := range v.Ancestors(n) {
			if above := v.verdicts[ancestor]; above != nil {
				above.below = append(above.below, n)
			}
		}
	}
}

// turnOf puts the deepest objects first. Among equals, those come first that the others can wait for.
func (v *View) turnOf(n *graph.Node) int {
	turn := 0
	for range v.Ancestors(n) {
		turn -= 2
	}
	switch n.Role() {
	case catalog.Bootstrap, catalog.Machine:
		return turn
	}
	return turn + 1
}

// detect gives a verdict its cases when they are first needed, so that most objects are read in one go.
func (v *View) detect(verdict *verdict) {
	if verdict.cases != nil {
		return
	}
	n, detectors := verdict.node, v.Rules.Running
	if n.Object.Deletion != nil {
		detectors = v.Rules.Deleting
	} else if !v.BeenUp(n) {
		detectors = v.Rules.Provisioning
	}
	var symptoms []Symptom
	for _, list := range [...][]Detector{detectors, v.Rules.Always} {
		for _, detect := range list {
			if found := detect(v, n); symptoms == nil {
				symptoms = found // mostly the only ones, so they are not copied
			} else {
				symptoms = append(symptoms, found...)
			}
		}
	}
	verdict.cases = make([]judged, 0, len(symptoms))
	for i := range symptoms {
		s := &symptoms[i]
		if s.Standing == Fallback && slices.ContainsFunc(symptoms, func(other Symptom) bool {
			return other.Signal == s.Signal && other.Standing == Ordinary
		}) {
			continue
		}
		verdict.cases = append(verdict.cases, judged{symptom: s})
		for _, annotate := range v.Rules.Annotators {
			annotate(v, n, s)
		}
	}
}

// Observations yields the symptoms for the history to record.
func (e *Evaluation) Observations(yield func(history.Observation) bool) {
	for i := range e.verdicts {
		verdict := &e.verdicts[i]
		for j := range verdict.cases {
			c := &verdict.cases[j]
			s := history.Observation{
				Node: verdict.node, TrackID: c.symptom.ID(), Onset: c.finding.Onset, Progress: c.symptom.Progress, Marks: c.symptom.Marks,
				InhibitedBy: c.cause, InGrace: c.inGrace && c.cause == nil,
				AtStartUp: e.view.History.Fresh() || c.finding.State == catalog.Failed && e.view.History.JustListed(e.view.Now),
			}
			if c == verdict.chosen && c.finding.IsDue(e.view.Now) {
				s.Due = c.finding.Due
			}
			if !yield(s) {
				return
			}
		}
	}
}

// Report returns the outcome in a form that outlasts changes to the graph. Call it once.
func (e *Evaluation) Report() *Report {
	v := e.view
	r, configured := &Report{At: v.Now}, v.Catalog.Labels()
	e.linkEffects()
	for i := range e.verdicts {
		verdict := &e.verdicts[i]
		if len(verdict.cases) == 0 {
			continue
		}
		labels := v.labels(verdict.node, configured)
		for j := range verdict.cases {
			c := &verdict.cases[j]
			f := &c.finding
			f.Labels = labels
			switch {
			case c == verdict.chosen:
				r.Findings = append(r.Findings, f)
			case c.symptom.Standing == Unproven:
			case c.cause != nil:
				f.Cause = c.cause.Object
				r.Inhibited = append(r.Inhibited, f)
			default:
				r.Outranked = append(r.Outranked, f)
			}
			if doubt := (Doubt{f.Object, f.Pool, labels, f.Alert, f.State}); c.uncertain {
				r.Doubts = append(r.Doubts, doubt)
			} else if c.mayRecur(v) {
				r.recurring = append(r.recurring, doubt)
			}
		}
	}
	slices.SortFunc(r.Findings, func(a, b *Finding) int { return WorstFirst(a, b, v.Now) })
	r.Doubts = distinct(r.Doubts)
	return r
}

// distinct sorts doubts by name, and drops repeats.
func distinct(doubts []Doubt) []Doubt {
	order := func(a, b Doubt) int {
		return cmp.Or(graph.ByName(a.Object, b.Object), cmp.Compare(a.Alert.Name, b.Alert.Name), b.State.Badness()-a.State.Badness())
	}
	slices.SortFunc(doubts, order)
	return slices.CompactFunc(doubts, func(a, b Doubt) bool { return order(a, b) == 0 })
}
