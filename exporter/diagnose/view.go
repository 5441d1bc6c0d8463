package diagnose

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// View is the fleet at one moment, for reading.
type View struct {
	*graph.Graph
	History *history.History
	Catalog *catalog.Catalog
	Rules   *Rules
	Now     Time

	verdicts map[*graph.Node]*verdict
	indexes  map[any]any // by *Index
	// cluster is the latest that was looked up, for the objects with these traits. Many rules ask for it in turn.
	cluster       *graph.Node
	clusterTraits *resource.Traits
}

// Cluster returns the node of the object's Cluster, which can be a stand-in, or nil.
func (v *View) Cluster(n *graph.Node) *graph.Node {
	if v.clusterTraits != n.Object.Traits {
		v.cluster, v.clusterTraits = v.Graph.Cluster(n), n.Object.Traits
	}
	return v.cluster
}

// Project returns what is known about the object's life.
func (v *View) Project(n *graph.Node) Project { return v.Rules.Project(n) }

// BeenUp reports whether the object has worked at least once.
func (v *View) BeenUp(n *graph.Node) bool { return v.Project(n).BeenUp(n) }

// Below returns the awake objects of which an awake one is an ancestor, in no order.
func (v *View) Below(n *graph.Node) []*graph.Node {
	if verdict := v.verdicts[n]; verdict != nil {
		return verdict.below
	}
	return nil
}

// Track returns what earlier steps have shown of a symptom. That is nothing if it began anew unseen, and no alert is firing.
func (v *View) Track(n *graph.Node, s *Symptom) *history.Track {
	track := v.History.Memory(n).Track(s.ID())
	if track.Fired == 0 && track.Active() && track.Onset.At < s.Onset.At && v.History.AfterUnseenBreak(n, s.Onset, v.Now) {
		return &history.Track{}
	}
	return track
}

// FoundAtStartUp reports whether the symptom has been there ever since the object could be seen.
func (v *View) FoundAtStartUp(n *graph.Node, s *Symptom) bool {
	track := v.Track(n, s)
	return track.AtStartUp && track.Active() || v.History.Fresh()
}

// Reading returns what a condition says of its object, in the light of its others.
func (v *View) Reading(n *graph.Node, c resource.Condition) catalog.State {
	return v.History.Reading(n, c, v.Now)
}

// Showing returns the condition of a family that best shows a state, if any does.
func (v *View) Showing(n *graph.Node, family catalog.Signal, state catalog.State) resource.Condition {
	return v.History.Showing(n, family, state, v.Now)
}

// Failing returns the family's episode if it is going on, else nil.
func (v *View) Failing(n *graph.Node, family catalog.Signal) *history.Episode {
	// An error can have gone stale since the latest step.
	if e := v.History.Memory(n).Episode(family); e != nil && (v.Showing(n, family, catalog.Failed).Exists() || family == catalog.Cause && n.Object.OwnFailure() != "") {
		return e
	}
	return nil
}

// Failure makes a symptom of an episode.
func (v *View) Failure(n *graph.Node, alert *catalog.Alert, e *history.Episode) Symptom {
	o, c := n.Object, v.Showing(n, e.Family, catalog.Failed)
	s := Symptom{Alert: alert, State: catalog.Failed, Signal: e.Family, Onset: e.Onset, Evidence: Cite(c, "")}
	if e.Family == catalog.Cause {
		s.Add(o.OwnFailure())
	}
	// Of a condition in both of Cluster API's lists, often only the older has the error's text.
	if c.Exists() && n.Role() != catalog.Machine {
		for twin := range o.Conditions {
			if twin.Type == c.Type && twin.Reading == catalog.Failed {
				s.Add(twin.Message)
			}
		}
	}
	if s.Message == "" {
		if events := v.History.Memory(n).Occurred(catalog.Cause, catalog.Update); len(events) > 0 && events[len(events)-1].At >= e.Onset.At.Add(-Settle) {
			s.Message = events[len(events)-1].Message
		}
	}
	if c.Exists() && c.NeverClears && c.Changed < e.Onset.At.Add(v.Threshold(n, alert)) {
		s.Delays = []Delay{{c.Changed.Add(history.StaleAfter + 2*Settle), "its controller never clears this error, so only a retry shows that it lasts"}}
	}
	return s
}

// Trouble makes a symptom of a family's failure or, if slow is set, of its unfinished work.
func (v *View) Trouble(n *graph.Node, alert *catalog.Alert, family catalog.Signal, slow bool) (Symptom, bool) {
	if e := v.Failing(n, family); e != nil {
		return v.Failure(n, alert, e), true
	}
	if !slow {
		return Symptom{}, false
	}
	c := v.Showing(n, family, catalog.Progressing)
	if !c.Exists() {
		return Symptom{}, false
	}
	s := Symptom{Alert: alert, State: catalog.Progressing, Signal: family, Onset: Since(c.Changed), Evidence: Cite(c, "")}
	if v.ResetUnseen(n, c) || c.Severity != "" && v.FoundAtStartUp(n, &s) {
		s.Onset.Known = false
	}
	return s, true
}

// ResetUnseen reports whether a condition's time may have been reset unseen. In the style that has a severity, each new message does that.
func (v *View) ResetUnseen(n *graph.Node, c resource.Condition) bool {
	return c.Severity != "" && (v.History.Fresh() || c.Changed <= v.History.UnseenUntil(n, history.EpisodeGap, v.Now))
}

// teams returns what the object, its pool and its Cluster ask of its findings, nearest first.
func (v *View) teams(n *graph.Node) (teams []*resource.Team) {
	for _, holder := range [...]*graph.Node{n, v.Pool(n), v.Cluster(n)} {
		if holder.Exists() && holder.Object.Team != nil {
			teams = append(teams, holder.Object.Team)
		}
	}
	return teams
}

// Threshold returns how long an alert's trouble must last on an object. An annotation outranks the config file.
func (v *View) Threshold(n *graph.Node, alert *catalog.Alert) time.Duration {
	for _, team := range v.teams(n) {
		if threshold, set := team.Thresholds[alert]; set {
			return threshold
		}
	}
	return v.Catalog.Threshold(alert, Scope(n))
}

// Scope returns where an object stands, as the config file matches it.
func Scope(n *graph.Node) catalog.Scope {
	o := n.Object
	return catalog.Scope{Kind: o.Kind.Kind, Namespace: o.Namespace, ClusterName: o.Cluster, Pool: n.Pool}
}

// labels returns the object's value for each of the configured labels.
func (v *View) labels(n *graph.Node, configured []catalog.Label) (values []string) {
	if len(configured) == 0 {
		return nil
	}
	for _, label := range configured {
		values = append(values, label.Fixed)
	}
	for _, team := range slices.Backward(v.teams(n)) {
		for i, value := range team.Labels {
			values[i] = cmp.Or(value, values[i])
		}
	}
	return values
}

// Index is something about the whole fleet that many objects' detectors need.
// It is built at most once in an evaluation, so that none of them walks the fleet.
type Index[T any] struct{ Build func(*View) T }

// FirstBy makes an index of the first by name of the awake objects that fit, for each of their keys.
func FirstBy[K comparable](key func(*View, *graph.Node) K, fits func(*graph.Node) bool) *Index[map[K]*graph.Node] {
	return &Index[map[K]*graph.Node]{func(v *View) map[K]*graph.Node {
		first := map[K]*graph.Node{}
		for n := range v.History.Awake() {
			if !fits(n) {
				continue
			}
			if k := key(v, n); first[k] == nil || graph.ByName(n.Object, first[k].Object) < 0 {
				first[k] = n
			}
		}
		return first
	}}
}

// Of returns the index for a view.
func (i *Index[T]) Of(v *View) T {
	value, built := v.indexes[i].(T)
	if !built {
		value = i.Build(v)
		v.indexes[i] = value
	}
	return value
}
