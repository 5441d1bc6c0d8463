// Package explain puts findings into the form that people and scripts read, for
// the findings page and the explain command. It also reads a cluster or files
// once, for that command.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// Object names an object. The keys here and below are the metrics' labels.
type Object struct {
	Group     string `json:"group"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// Finding is the JSON form of a diagnose.Finding.
type Finding struct {
	Alert    string `json:"alert"`
	Severity string `json:"severity"`
	Activity string `json:"activity"`
	State    string `json:"state"`
	Object
	ClusterName string `json:"cluster_name"`
	Pool        string `json:"pool"`
	NodeName    string `json:"node_name,omitempty"`
	// Labels are the configured ones that have a value. SetLabels fills them in.
	Labels map[string]string `json:"labels,omitempty"`

	Due   bool      `json:"due"`
	DueAt time.Time `json:"due_at"`
	Since time.Time `json:"since"`
	// Undated is set when it began at or before Since.
	Undated bool `json:"undated"`
	// Why completes "It is not due yet, because", where more than its threshold puts it off.
	Why string `json:"why,omitempty"`
	// Cause is the object that inhibits a symptom, and Inhibition completes "It raises no alert, because".
	Cause      *Object `json:"cause,omitempty"`
	Inhibition string  `json:"inhibition,omitempty"`

	Condition string `json:"condition,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Message   string `json:"message,omitempty"`
	// Command is the next useful one, if there is a better one than to describe the object.
	Command    string      `json:"command,omitempty"`
	Conditions []Condition `json:"conditions"`
	HoldsUp    []Effect    `json:"holds_up"`
}

// Condition is one status condition.
type Condition struct {
	Type     string    `json:"type"`
	Status   string    `json:"status"`
	State    string    `json:"state"`
	Severity string    `json:"severity,omitempty"`
	Reason   string    `json:"reason,omitempty"`
	Message  string    `json:"message,omitempty"`
	Changed  time.Time `json:"changed,omitzero"`
	// OlderList marks one from Cluster API's older list, whose type is in the newer list too.
	OlderList bool `json:"older_list,omitempty"`
}

// Effect is an object that a finding holds up, with its worst condition if any is not ok.
type Effect struct {
	Object
	Condition *Condition `json:"condition,omitempty"`
}

// Doubt is an alert that only history could confirm or rule out.
type Doubt struct {
	Alert string `json:"alert"`
	Object
}

// describedEffects is how many effects come with a condition. A paused cluster can have thousands.
const describedEffects = 20

// FindingOf converts a finding as it stands at a time. Every message goes through
// reword; the decoder has already vetted a condition's other fields.
func FindingOf(f *diagnose.Finding, now resource.Time, reword func(string) string) Finding {
	out := Finding{
		Alert: f.Alert.String(), Severity: string(f.Alert.Severity), Activity: f.Alert.Activity, State: f.State.String(),
		Object: named(f.Object), ClusterName: f.Object.Cluster, Pool: f.Pool, NodeName: f.NodeName,
		Due: f.IsDue(now), DueAt: moment(f.Due), Since: moment(f.Onset.At), Undated: !f.Onset.Known,
		Condition: f.Condition, Reason: f.Reason, Message: reword(f.Message), Command: f.Command, Inhibition: f.Inhibition,
		Conditions: make([]Condition, f.Object.ConditionCount()), HoldsUp: make([]Effect, len(f.HoldsUp)),
	}
	if f.Cause != nil {
		out.Cause, out.Due = new(named(f.Cause)), false
	} else if !out.Due {
		out.Why = f.Why
	}
	for i, c := range slices.SortedStableFunc(f.Object.Conditions, worstFirst) {
		out.Conditions[i] = conditionOf(c, reword)
	}
	for i, object := range f.HoldsUp {
		out.HoldsUp[i].Object = named(object)
		if object.ConditionCount() == 0 || i >= describedEffects {
			continue
		}
		if worst := slices.MinFunc(slices.Collect(object.Conditions), worstFirst); worst.State != catalog.OK {
			out.HoldsUp[i].Condition = new(conditionOf(worst, reword))
		}
	}
	return out
}

// SetLabels takes the catalog's LabelNames, and a finding's values for them.
func (f *Finding) SetLabels(names, values []string) { f.Labels = LabelsOf(names, values) }

// LabelsOf pairs the catalog's LabelNames with those of the values that are not empty.
func LabelsOf(names, values []string) (labels map[string]string) {
	for i, value := range values {
		if value == "" {
			continue
		}
		if labels == nil {
			labels = map[string]string{}
		}
		labels[names[i]] = value
	}
	return labels
}

func conditionOf(c resource.Condition, reword func(string) string) Condition {
	return Condition{
		Type: c.Type, Status: c.Status, State: c.State.String(), Severity: c.Severity, Reason: c.Reason,
		Message: reword(c.Message), Changed: moment(c.Changed), OlderList: c.Shadowed,
	}
}

// worstFirst puts, among conditions of one state, those first that say most.
func worstFirst(a, b resource.Condition) int {
	vagueness := func(c resource.Condition) (n int) {
		for _, vague := range [...]bool{c.Shadowed, c.Derived(), c.Message == ""} {
			if vague {
				n++
			}
		}
		return n
	}
	return cmp.Or(b.State.Badness()-a.State.Badness(), cmp.Compare(vagueness(a), vagueness(b)))
}

// DoubtOf converts a doubt.
func DoubtOf(d diagnose.Doubt) Doubt { return Doubt{d.Alert.String(), named(d.Object)} }

// Title gives the kind, the namespace and the name.
func (o Object) Title() string {
	return o.Kind + " " + strings.TrimPrefix(o.Namespace+"/"+o.Name, "/")
}

// Title names an object as Object's does.
func Title(o *resource.Object) string { return named(o).Title() }

func named(o *resource.Object) Object { return Object{o.Kind.Group, o.Kind.Kind, o.Namespace, o.Name} }

// lastMoment is the end of the year 9999, past which a time has no JSON form.
const lastMoment = 253402300799

func moment(t resource.Time) time.Time {
	if t == 0 {
		return time.Time{}
	}
	return min(t, lastMoment).UTC()
}

// Span writes the time between two moments in its two largest units, such as 3h 5m.
func Span(from, to time.Time) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch s := max(to.Unix()-from.Unix(), 0); {
	case s < minute:
		return fmt.Sprintf("%ds", s)
	case s < hour:
		return fmt.Sprintf("%dm", s/minute)
	case s < day:
		return fmt.Sprintf("%dh %dm", s/hour, s%hour/minute)
	default:
		return fmt.Sprintf("%dd %dh", s/day, s%day/hour)
	}
}

// Clock writes a moment for people.
func Clock(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

// Doing names the activity in words, for a finding that has not earned its alert's name.
func (f Finding) Doing() string {
	words := strings.ReplaceAll(f.Activity, "_", " ")
	return strings.ToUpper(words[:1]) + words[1:]
}
