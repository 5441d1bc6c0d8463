package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/test/story"
)

// Judge compares the alerts of a replay with what the cluster's story
// expects, and returns a sentence for each difference.
func Judge(cluster Cluster, all []Alert) []string {
	var problems []string
	unexplained := cluster.own(all)
	for _, alert := range unexplained {
		problems = append(problems, judgeForm(alert)...)
	}
	var explained []Alert
	for _, want := range cluster.Story.Expect {
		i := slices.IndexFunc(unexplained, func(a Alert) bool { return a.matches(want.Match) && want.Fires.Contains(a.Fired) })
		if i < 0 {
			i = slices.IndexFunc(unexplained, func(a Alert) bool { return a.matches(want.Match) })
		}
		if i < 0 {
			problems = append(problems, fmt.Sprintf("missed: %s %v, expected in %v", want.Alert, want.Labels, want.Fires))
			continue
		}
		problems = append(problems, judgeExpected(unexplained[i], want)...)
		explained = append(explained, unexplained[i])
		unexplained = slices.Delete(unexplained, i, i+1)
	}
	for _, alert := range unexplained {
		switch {
		case slices.ContainsFunc(explained, func(a Alert) bool { return labels.Equal(a.Labels, alert.Labels) }):
			problems = append(problems, fmt.Sprintf("flapped: %s also fired at %v", alert.title(), alert.Fired))
		case !slices.ContainsFunc(cluster.Story.Tolerate, alert.matches):
			problems = append(problems, fmt.Sprintf("false alarm: %s fired at %v", alert.title(), alert.Fired))
		}
	}
	return problems
}

// own returns the cluster's alerts as they stand at the end of its story, on
// its story's clock. An alert that names no cluster belongs to every cluster.
func (c Cluster) own(all []Alert) []Alert {
	var alerts []Alert
	for _, alert := range all {
		label, end := alert.Labels.Get("cluster"), c.Delay+c.Story.Until
		if label != "" && label != c.Label || alert.Fired > end {
			continue
		}
		alert.Fired -= c.Delay
		if alert.Resolved == 0 || alert.Resolved > end {
			alert.Resolved = 0
		} else {
			alert.Resolved -= c.Delay
		}
		alerts = append(alerts, alert)
	}
	return alerts
}

func judgeExpected(alert Alert, want story.Expectation) []string {
	var problems []string
	report := func(format string, args ...any) {
		problems = append(problems, alert.title()+" "+fmt.Sprintf(format, args...))
	}
	if !want.Fires.Contains(alert.Fired) {
		report("fired at %v, outside %v", alert.Fired, want.Fires)
	}
	switch {
	case want.Resolves == nil && alert.Resolved != 0:
		report("resolved at %v, and should fire to the end", alert.Resolved)
	case want.Resolves != nil && alert.Resolved == 0:
		report("never resolved, expected in %v", *want.Resolves)
	case want.Resolves != nil && !want.Resolves.Contains(alert.Resolved):
		report("resolved at %v, outside %v", alert.Resolved, *want.Resolves)
	}
	if !strings.Contains(text(alert.Annotations[0]), want.Mentions) {
		report("paged without the words %q", want.Mentions)
	}
	return problems
}

// judgeForm checks what must hold of every alert, expected or not.
func judgeForm(alert Alert) []string {
	var problems []string
	for _, name := range []string{"instance", "pod", "state", "reason", "message"} {
		if alert.Labels.Has(name) {
			problems = append(problems, fmt.Sprintf("%s has the label %s, which can change while it fires", alert.title(), name))
		}
	}
	for _, mark := range []string{"<error expanding template", "<no value>", "%!"} {
		i := slices.IndexFunc(alert.Annotations, func(a labels.Labels) bool { return strings.Contains(text(a), mark) })
		if i >= 0 {
			problems = append(problems, fmt.Sprintf("%s has a template error: %s", alert.title(), alert.Annotations[i]))
		}
	}
	return problems
}

func (a Alert) matches(m story.Match) bool {
	for name, value := range m.Labels {
		if a.Labels.Get(name) != value {
			return false
		}
	}
	return a.Labels.Get(labels.AlertName) == m.Alert
}

func (a Alert) title() string {
	return strings.TrimSpace(a.Labels.Get(labels.AlertName) + " " + objectOf(a.Labels))
}

func objectOf(l labels.Labels) string {
	key := story.Key{Kind: l.Get("kind"), Namespace: l.Get("namespace"), Name: l.Get("name")}
	return strings.TrimSpace(l.Get("cluster") + " " + key.String())
}

func text(annotations labels.Labels) string {
	var lines []string
	annotations.Range(func(a labels.Label) { lines = append(lines, a.Value) })
	return strings.Join(lines, "\n")
}
