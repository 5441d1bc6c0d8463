package explain

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/resource"
)

// Verdict is the answer in one word.
type Verdict string

// The verdicts. Incomplete wins over Due, since what is missing may be the cause.
const (
	NothingDue Verdict = "nothing_due"
	Due        Verdict = "due"
	Incomplete Verdict = "could_not_tell"
)

// Result is the outcome of a single look. Its messages are whole and unmasked.
type Result struct {
	At      time.Time `json:"at"`
	Verdict Verdict   `json:"verdict"`
	// Objects counts those that were read, Total the findings, and Due those of them that are due.
	Objects  int       `json:"objects"`
	Total    int       `json:"total"`
	Due      int       `json:"due"`
	Findings []Finding `json:"findings"`
	Doubts   []Doubt   `json:"doubts"`
	// Problems are why the verdict is Incomplete. Notes do not change it.
	Problems []string `json:"problems"`
	Notes    []string `json:"notes"`
}

// Explain judges the snapshot as of a time. Targets, if any, narrow the result.
func (s *Snapshot) Explain(at time.Time, targets []Target) Result {
	report := s.look(resource.TimeOf(at))
	r := Result{
		At: report.At.UTC(), Verdict: NothingDue, Objects: len(s.objects), Findings: []Finding{}, Doubts: []Doubt{},
		Problems: append([]string{}, s.gaps...), Notes: append([]string{}, s.notes...),
	}
	var where string
	if len(s.options.Namespaces) > 0 {
		where = " in the namespace " + strings.Join(s.options.Namespaces, " or ")
	}
	scope, missing := s.scope(targets)
	switch {
	case len(s.objects) > 0:
		for _, target := range missing {
			r.Problems = append(r.Problems, "Found no "+target.String()+where+".")
		}
	case len(s.gaps) == 0:
		r.Problems = append(r.Problems, "Found no object of a watched kind"+where+".")
	}

	unchanged := func(message string) string { return message }
	for _, f := range report.Findings {
		if !scope.holds(f.Object, f.Pool) && !slices.ContainsFunc(f.HoldsUp, func(o *resource.Object) bool { return scope.holds(o, o.Pool) }) {
			continue
		}
		r.Findings = append(r.Findings, FindingOf(f, report.At, unchanged))
		if f.IsDue(report.At) {
			r.Due++
			r.Verdict = Due
		}
	}
	r.Total = len(r.Findings)
	for _, d := range report.Doubts {
		if scope.holds(d.Object, d.Pool) {
			r.Doubts = append(r.Doubts, DoubtOf(d))
		}
	}
	sortDoubts(r.Doubts)
	if len(r.Problems) > 0 {
		r.Verdict = Incomplete
	}
	return r
}

func sortDoubts(doubts []Doubt) {
	slices.SortFunc(doubts, func(a, b Doubt) int { return strings.Compare(a.title()+a.Alert, b.title()+b.Alert) })
}
