package explain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

// Verdict is the answer in one word.
type Verdict string

// The verdicts. A problem makes it Incomplete even with something due, since what
// is missing may be the cause. An uncertain alert, or a failure behind a pause, does so only with nothing due.
const (
	NothingDue Verdict = "nothing_due"
	Due        Verdict = "due"
	Incomplete Verdict = "could_not_tell"
)

// Result is the outcome of one evaluation. Its messages are whole and unmasked.
type Result struct {
	At      time.Time `json:"at"`
	Verdict Verdict   `json:"verdict"`
	// Objects counts those that were read, Total the findings, and Due those of them that are due.
	Objects int `json:"objects"`
	Total   int `json:"total"`
	Due     int `json:"due"`
	// Trees has one for each object that was asked about.
	Trees    []*Tree   `json:"trees"`
	Findings []Finding `json:"findings"`
	// Paused holds the failures that would be due if nothing were paused.
	Paused []Finding `json:"paused"`
	Doubts []Doubt   `json:"doubts"`
	// Problems are why the verdict is Incomplete. Notes do not change it.
	Problems []string `json:"problems"`
	Notes    []string `json:"notes"`
}

func emptyResult(at time.Time, problems []string) Result {
	return Result{
		At: at, Verdict: Incomplete, Trees: []*Tree{}, Findings: []Finding{}, Paused: []Finding{}, Doubts: []Doubt{},
		Problems: append([]string{}, problems...), Notes: []string{},
	}
}

// Failure is the result of a command that could not start.
func Failure(at time.Time, cause error) Result {
	return emptyResult(at.UTC().Truncate(time.Second), strings.Split(cause.Error(), "\n"))
}

// clockSkew is how far a cluster's clock may be ahead of the time given for its files.
const clockSkew = 2 * time.Minute

// Explain judges the snapshot as of a time. A selection, if not nil, narrows the result.
func (s *Snapshot) Explain(at time.Time, selection *Selection) Result {
	now := resource.TimeOf(at)
	held := s.fleet(now)
	return s.result(held, held.Report(now), selection)
}

func (s *Snapshot) result(held *fleet.Fleet, report *diagnose.Report, selection *Selection) Result {
	problems := slices.Clone(s.gaps)
	if s.newest.Sub(report.At) > clockSkew {
		problems = append(problems, fmt.Sprintf("The input holds times up to %s, so it cannot be judged as of %s. Give --at the time when it was saved.",
			Clock(moment(s.newest)), Clock(report.At.UTC())))
	}
	report.Doubts = s.doubts(held.Graph, report)
	scope := NewScope(held.Graph, report, selection)
	if len(s.objects) == 0 {
		scope.Missing = nil
		if len(s.gaps) == 0 {
			scope.Missing = []string{"object of a watched kind"}
		}
	}
	r := scope.Result(s.options.Catalog, slices.Concat(problems, scope.NotFound(s.options.Namespaces)))
	r.Objects, r.Notes = len(s.objects), append(r.Notes, s.notes...)
	if slices.ContainsFunc(scope.Findings(), func(f *diagnose.Finding) bool { return f.Onset.Known && mayHaveReturned(f, report.At) }) {
		r.Notes = append(r.Notes, mayHaveReturnedNote)
	}
	return r
}

// Result gives the findings in the scope, and the trees of what was selected.
func (s *Scope) Result(known *catalog.Catalog, problems []string) Result {
	r, now, labelNames := emptyResult(s.Report.At.UTC(), problems), s.Report.At, known.LabelNames()
	convert := func(f *diagnose.Finding) Finding {
		converted := FindingOf(f, now, unmasked)
		converted.SetLabels(labelNames, f.Labels)
		return converted
	}
	for _, top := range s.Tops {
		r.Trees = append(r.Trees, s.forest.Tree(top, unmasked))
	}
	for _, f := range s.Findings() {
		if r.Findings = append(r.Findings, convert(f)); f.IsDue(now) {
			r.Due++
		}
	}
	r.Total = len(r.Findings)
	for _, f := range s.BehindPause() {
		r.Paused = append(r.Paused, convert(f))
	}
	for _, d := range s.Report.Doubts {
		if s.Holds(d.Object) {
			r.Doubts = append(r.Doubts, DoubtOf(d))
		}
	}
	r.Doubts = slices.Compact(r.Doubts)
	r.Notes = append(r.Notes, s.malformedAnnotations()...)
	switch {
	case len(r.Problems) > 0:
	case r.Due > 0:
		r.Verdict = Due
	case len(r.Doubts)+len(r.Paused) == 0:
		r.Verdict = NothingDue
	}
	return r
}

func unmasked(message string) string { return message }
