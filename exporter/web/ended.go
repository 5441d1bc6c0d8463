package web

import (
	"strings"
	"time"

	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/journal"
)

// endedFinding is the JSON form of a journal's entry. What it shares with a finding has the same key.
type endedFinding struct {
	Alert    string `json:"alert"`
	Severity string `json:"severity"`
	Activity string `json:"activity"`
	State    string `json:"state"`
	explain.Object
	ClusterName string            `json:"cluster_name"`
	Pool        string            `json:"pool"`
	NodeName    string            `json:"node_name,omitempty"`
	Labels      map[string]string `json:"labels,omitempty"`

	Since     time.Time       `json:"since"`
	Undated   bool            `json:"undated"`
	WasDue    bool            `json:"was_due"`
	DueAt     time.Time       `json:"due_at,omitzero"`
	EndedAt   time.Time       `json:"ended_at"`
	Outcome   journal.Outcome `json:"outcome"`
	Successor string          `json:"successor,omitempty"`

	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
}

func (a *answer) describeEnded(e *journal.Entry) endedFinding {
	out := endedFinding{
		Alert: e.Alert.Name, Severity: string(e.Alert.Severity), Activity: e.Alert.Activity, State: e.State.String(),
		Object:      explain.Object{Group: e.Kind.Group, Kind: e.Kind.Kind, Namespace: e.Namespace, Name: e.Name},
		ClusterName: e.Cluster, Pool: e.Pool, NodeName: e.NodeName, Labels: explain.LabelsOf(a.query.labelNames, e.Labels),
		Since: e.Onset.At.UTC(), Undated: !e.Onset.Known, WasDue: e.Due != 0, EndedAt: e.Ended.UTC(),
		Outcome: e.Outcome, Successor: e.Successor, Reason: e.Reason, Message: a.mask(e.Message),
	}
	if out.WasDue {
		out.DueAt = e.Due.UTC()
	}
	return out
}

// recentlyEnded returns the first few for a view whose own pages are of something else, and how many there are.
func (a *answer) recentlyEnded(limit int) ([]endedFinding, int) {
	entries, p := paginate(a.ended(), endedPosition, &query{filter: a.query.filter}, limit, a.At)
	return convert(entries, a.describeEnded), p.Total
}

// Heading is the alert's name if it earned that.
func (e endedFinding) Heading() string {
	if e.WasDue {
		return e.Alert
	}
	return explain.Finding{Activity: e.Activity}.Doing()
}

// Because says how it ended.
func (e endedFinding) Because() string {
	switch e.Outcome {
	case journal.Deleted:
		return "The object was deleted."
	case journal.Superseded:
		return "A finding of the activity " + strings.ReplaceAll(e.Successor, "_", " ") + " took its place."
	case journal.Inhibited:
		return "The trouble went on, inhibited by " + e.Successor + "."
	case journal.Unwatched:
		return "Its kind is no longer watched."
	}
	return "It cleared."
}

// record says how far back the ended findings go.
type record struct {
	Since time.Time `json:"recorded_since,omitzero"`
	// DueSince and RoutineSince are later than Since where older ones had to make room.
	DueSince     time.Time `json:"due_recorded_since,omitzero"`
	RoutineSince time.Time `json:"routine_recorded_since,omitzero"`
}

func (a *answer) record() record {
	if !a.synced {
		return record{}
	}
	return record{a.past.Since.UTC(), a.past.DueSince.UTC(), a.past.RoutineSince.UTC()}
}

// convert never returns nil, which JSON would write as null.
func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}
