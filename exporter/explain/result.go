package explain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/resource"
)

// Verdict is the answer in one word.
type Verdict string

// The verdicts. A problem makes it Incomplete even with something due, since what
// is missing may be the cause. An uncertain alert does so only with nothing due.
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

// Failure is the result of a command that could not start.
func Failure(at time.Time, cause error) Result {
	return Result{
		At: at.UTC().Truncate(time.Second), Verdict: Incomplete,
		Findings: []Finding{}, Doubts: []Doubt{}, Problems: strings.Split(cause.Error(), "\n"), Notes: []string{},
	}
}

// clockSkew is how far a cluster's clock may be ahead of the time given for its files.
const clockSkew = 2 * time.Minute

// Explain judges the snapshot as of a time. Targets, if any, narrow the result.
func (s *Snapshot) Explain(at time.Time, targets []Target) Result {
	report := s.fleet(resource.TimeOf(at)).Report(resource.TimeOf(at))
	r := Result{
		At: report.At.UTC(), Verdict: NothingDue, Objects: len(s.objects), Findings: []Finding{}, Doubts: []Doubt{},
		Problems: append([]string{}, s.gaps...), Notes: append([]string{}, s.notes...),
	}
	if s.newest.Sub(report.At) > clockSkew {
		r.Problems = append(r.Problems, fmt.Sprintf("The input holds times up to %s, so it cannot be judged as of %s. Give --at the time when it was saved.",
			Clock(moment(s.newest)), Clock(r.At)))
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
	if len(r.Problems) > 0 || r.Due == 0 && len(r.Doubts) > 0 {
		r.Verdict = Incomplete
	}
	return r
}

func sortDoubts(doubts []Doubt) {
	slices.SortFunc(doubts, func(a, b Doubt) int { return strings.Compare(a.title()+a.Alert, b.title()+b.Alert) })
}
