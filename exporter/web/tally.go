package web

import (
	"cmp"
	"fmt"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// tally counts findings: those that are due by severity, and the others by state.
type tally struct {
	Critical int `json:"critical"`
	Warning  int `json:"warning"`
	Failing  int `json:"failing"`
	UnderWay int `json:"under_way"`

	latest *diagnose.Finding
}

// add counts a finding once, however often in a row it is given.
func (t *tally) add(f *diagnose.Finding, now resource.Time) {
	switch {
	case f == t.latest:
	case f.IsDue(now) && f.Alert.Critical():
		t.Critical++
	case f.IsDue(now):
		t.Warning++
	case f.State == catalog.Failed:
		t.Failing++
	default:
		t.UnderWay++
	}
	t.latest = f
}

func tallyOf(findings []*diagnose.Finding, now resource.Time) (t tally) {
	for _, f := range findings {
		t.add(f, now)
	}
	return t
}

// tallyInto adds each finding that the filters let through to the tally of its object and to those of what it holds up. A tally can be nil.
func (a *answer) tallyInto(tallyFor func(member) *tally) {
	for _, f := range a.Findings {
		if !a.query.acceptsAlert(f.Alert, f.State, f.Labels) {
			continue
		}
		if t := tallyFor(member{f.Object, f.Pool}); t != nil {
			t.add(f, a.At)
		}
		for _, o := range f.HoldsUp {
			if t := tallyFor(member{o, o.Pool}); t != nil {
				t.add(f, a.At)
			}
		}
	}
}

func (t tally) due() int { return t.Critical + t.Warning }

// Total is for the templates too.
func (t tally) Total() int { return t.due() + t.Failing + t.UnderWay }

func worseFirst(a, b *tally) int {
	return cmp.Or(b.Critical-a.Critical, b.Warning-a.Warning, b.Failing-a.Failing, b.UnderWay-a.UnderWay)
}

// verdict is a view's headline. Its Tone is a class of the style sheet.
type verdict struct{ Tone, Text string }

// verdict is green only if nothing is wrong, under way, uncertain or out of sight.
func (a *answer) verdict(t tally, objects, doubts int) verdict {
	switch {
	case t.Critical > 0:
		return verdict{"failed", counted(t.due(), "finding is", "findings are") + " due"}
	case t.Warning > 0:
		return verdict{"warning", counted(t.due(), "finding is", "findings are") + " due"}
	case t.Failing > 0:
		return verdict{"warning", counted(t.Failing, "failure is", "failures are") + " not due yet"}
	case a.stale():
		return verdict{"unknown", "Nothing is due in what can be seen"}
	case doubts > 0:
		return verdict{"unknown", counted(doubts, "alert is", "alerts are") + " uncertain"}
	case t.UnderWay > 0:
		return verdict{"progressing", counted(t.UnderWay, "activity is", "activities are") + " under way, and none is due"}
	case objects == 0 && len(a.query.filter) == 0:
		return verdict{"unknown", "There is no object to judge"}
	case objects == 0 || !a.query.takesWhole():
		return verdict{"unknown", "No finding matches"}
	}
	return verdict{"ok", "Nothing is wrong or under way"}
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
