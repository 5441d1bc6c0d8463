package replay

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/test/story"
)

// harm compares the alerts of a disturbed replay with those of the undisturbed
// one. What the story itself allows is no harm, nor is what was wrong already.
type harm struct {
	story                  *story.Story
	undisturbed, disturbed []Alert
}

func spellsOf(alerts []Alert, like Alert) []Alert {
	return slices.DeleteFunc(slices.Clone(alerts), func(a Alert) bool { return !labels.Equal(a.Labels, like.Labels) })
}

func (h harm) expectations(alert Alert) []story.Expectation {
	return slices.DeleteFunc(slices.Clone(h.story.Expect), func(e story.Expectation) bool { return !alert.matches(e.Match) })
}

func (h harm) end(alert Alert) time.Duration {
	if alert.Resolved == 0 {
		return h.story.Until
	}
	return min(alert.Resolved, h.story.Until)
}

// added lists the alerts that are early, false or double.
func (h harm) added() []string {
	var problems []string
	for _, alert := range h.disturbed {
		usual, expected := spellsOf(h.undisturbed, alert), h.expectations(alert)
		inTime := slices.ContainsFunc(usual, func(a Alert) bool { return a.Fired <= alert.Fired && alert.Fired <= h.end(a) }) ||
			slices.ContainsFunc(expected, func(e story.Expectation) bool {
				return e.Fires[0] <= alert.Fired && (e.Resolves == nil || alert.Fired <= e.Resolves[1])
			})
		var fault string
		switch {
		case len(expected) == 0 && slices.ContainsFunc(h.story.Tolerate, alert.matches):
		case len(expected)+len(usual) == 0:
			fault = "false"
		case spellsOf(h.disturbed, alert)[0].Fired < alert.Fired && len(spellsOf(h.disturbed, alert)) > max(len(usual), len(expected)),
			len(usual) == 0 && slices.ContainsFunc(expected, h.metTwice):
			fault = "double"
		case inTime || slices.ContainsFunc(h.story.Tolerate, alert.matches):
		case len(usual) > 0 && alert.Fired < usual[0].Fired, len(usual) == 0 && alert.Fired < expected[0].Fires[0]:
			fault = "early"
		default:
			fault = "false" // it began after its trouble had ended
		}
		if fault != "" {
			problems = append(problems, fmt.Sprintf("%s: %s fired at %v, and undisturbed at %v", fault, alert.title(), alert.Fired, firings(usual)))
		}
	}
	return problems
}

// metTwice reports whether more alerts match an expectation than did undisturbed, and more than one.
func (h harm) metTwice(e story.Expectation) bool {
	count := func(alerts []Alert) int {
		return len(slices.DeleteFunc(slices.Clone(alerts), func(a Alert) bool { return !a.matches(e.Match) }))
	}
	return count(h.disturbed) > max(1, count(h.undisturbed)) && !slices.ContainsFunc(h.story.Tolerate, func(m story.Match) bool { return m.Alert == e.Alert })
}

// dropped lists the expected alerts that resolve too soon, by more than slack.
func (h harm) dropped(slack time.Duration) []string {
	var problems []string
	for _, alert := range h.disturbed {
		expected := h.expectations(alert)
		inTime := slices.ContainsFunc(expected, func(e story.Expectation) bool { return e.Resolves != nil && e.Resolves.Contains(alert.Resolved) })
		for _, usual := range spellsOf(h.undisturbed, alert) {
			if len(expected) > 0 && !inTime && usual.Fired <= h.end(alert) && h.end(alert)+slack < h.end(usual) {
				problems = append(problems, fmt.Sprintf("dropped: %s resolved at %v, and undisturbed fires until %v", alert.title(), alert.Resolved, h.end(usual)))
			}
		}
	}
	return problems
}

// lost lists the expected alerts that no longer fire at all.
func (h harm) lost() []string {
	var problems []string
	for _, usual := range h.undisturbed {
		if len(h.expectations(usual)) > 0 && len(spellsOf(h.disturbed, usual)) == 0 {
			problems = append(problems, fmt.Sprintf("lost: %s never fired, and undisturbed at %v", usual.title(), usual.Fired))
		}
	}
	return problems
}

func firings(alerts []Alert) []time.Duration {
	times := []time.Duration{}
	for _, alert := range alerts {
		times = append(times, alert.Fired)
	}
	return times
}

// The properties prove nothing unless harm can be found.
func TestHarm(t *testing.T) {
	t.Parallel()
	s := &story.Story{
		Until:    time.Hour,
		Expect:   []story.Expectation{{Match: story.Match{Alert: "Stuck"}, Fires: minutes(10, 15), Resolves: new(minutes(30, 40))}},
		Tolerate: []story.Match{{Alert: "Slow"}},
	}
	alert := func(name, object string, fired, resolved time.Duration) Alert {
		return Alert{Labels: labels.FromStrings("alertname", name, "name", object), Fired: fired * time.Minute, Resolved: resolved * time.Minute}
	}
	usual := alert("Stuck", "a", 12, 35)
	for _, c := range []struct {
		want   string
		alerts []Alert
	}{
		{"", []Alert{usual, alert("Slow", "a", 1, 2)}},
		{"", []Alert{alert("Stuck", "a", 25, 31)}},
		{"early", []Alert{alert("Stuck", "a", 9, 35)}},
		{"false", []Alert{usual, alert("Other", "a", 20, 25)}},
		{"false", []Alert{alert("Stuck", "a", 45, 50)}},
		{"double", []Alert{usual, alert("Stuck", "a", 37, 39)}},
		{"double", []Alert{usual, alert("Stuck", "b", 12, 35)}},
		{"dropped", []Alert{alert("Stuck", "a", 12, 20)}},
		{"lost", nil},
	} {
		h := harm{s, []Alert{usual}, c.alerts}
		got := strings.Join(slices.Concat(h.added(), h.dropped(0), h.lost()), "\n")
		if kind, _, _ := strings.Cut(got, ":"); kind != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
