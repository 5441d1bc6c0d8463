package replay

import (
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/test/story"
)

// The stories prove nothing unless the judge can fail them.
func TestJudge(t *testing.T) {
	t.Parallel()
	cluster := Cluster{Story: &story.Story{
		Until: time.Hour,
		Expect: []story.Expectation{{
			Match: story.Match{Alert: "Stuck", Labels: map[string]string{"name": "a"}},
			Fires: minutes(10, 15), Resolves: new(minutes(30, 35)), Mentions: "budget",
		}},
		Tolerate: []story.Match{{Alert: "Stuck", Labels: map[string]string{"name": "b"}}},
	}}
	alert := func(name string, fired, resolved time.Duration, message string, more ...string) Alert {
		return Alert{
			Labels: labels.FromStrings(append(more, "alertname", "Stuck", "name", name)...),
			Fired:  fired * time.Minute, Resolved: resolved * time.Minute,
			Annotations: []labels.Labels{labels.FromStrings("message", message)},
		}
	}
	right := alert("a", 10, 35, "a budget")
	for _, c := range []struct {
		want   string
		alerts []Alert
	}{
		{"", []Alert{right}},
		{"", []Alert{right, alert("b", 1, 0, "")}},
		{"missed", nil},
		{"false alarm", []Alert{right, alert("c", 1, 0, "")}},
		{"flapped", []Alert{right, alert("a", 40, 0, "budget")}},
		{"fired at 9m0s, outside", []Alert{alert("a", 9, 30, "budget")}},
		{"resolved at 36m0s, outside", []Alert{alert("a", 10, 36, "budget")}},
		{"never resolved", []Alert{alert("a", 10, 0, "budget")}},
		{"paged without", []Alert{alert("a", 10, 30, "")}},
		{"template error", []Alert{alert("a", 10, 30, "budget <no value>")}},
		{"has the label pod", []Alert{alert("a", 10, 30, "budget", "pod", "p")}},
	} {
		got := strings.Join(Judge(cluster, c.alerts), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
