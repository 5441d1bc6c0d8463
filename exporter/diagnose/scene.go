package diagnose

import (
	"slices"

	"kube-condition-exporter/exporter/graph"
)

// Scene is a View with every object's symptoms, and the findings of those whose
// turn came before. So no result depends on the order within a turn.
type Scene struct {
	*View
	turn    int
	judging int // which of its symptoms
	listing bool
}

// Shows reports whether one of an object's symptoms fits, be it inhibited or unproven.
func (s *Scene) Shows(n *graph.Node, fits func(*Symptom) bool) bool {
	verdict := s.verdicts[n]
	if verdict == nil {
		return false
	}
	s.detect(verdict)
	return slices.ContainsFunc(verdict.cases, func(c judged) bool { return fits(c.symptom) })
}

// Finding returns the finding of an object that has had its turn, or nil.
func (s *Scene) Finding(n *graph.Node) *Finding {
	if verdict := s.verdicts[n]; verdict != nil && verdict.turn < s.turn && verdict.chosen != nil && !verdict.chosen.finding.chronic {
		return &verdict.chosen.finding
	}
	return nil
}

// MayFire reports whether an object that has had its turn has an alert that is due or uncertain.
func (s *Scene) MayFire(n *graph.Node) bool {
	f := s.Finding(n)
	return f != nil && (f.IsDue(s.Now) || slices.ContainsFunc(s.verdicts[n].cases, func(c judged) bool { return c.uncertain }))
}

// WorstBelow returns as a cause the descendant with the worst finding that fits, if there is one. A nil fits takes any.
func (s *Scene) WorstBelow(n *graph.Node, fits func(*graph.Node, *Finding) bool) (cause Cause) {
	var worst *Finding
	for _, member := range s.Below(n) {
		if f := s.Finding(member); f != nil && (fits == nil || fits(member, f)) && (worst == nil || WorstFirst(f, worst, s.Now) < 0) {
			cause.Node, worst = member, f
		}
	}
	return cause
}

// Stands reports whether a symptom of the object being judged fits, among those
// that earlier detectors gave and nothing inhibits.
func (s *Scene) Stands(n *graph.Node, fits func(*Finding) bool) bool {
	cases := s.verdicts[n].cases[:s.judging]
	for i := range cases {
		if c := &cases[i]; c.cause == nil && c.symptom.Standing != Unproven && !c.finding.chronic && fits(&c.finding) {
			return true
		}
	}
	return false
}
