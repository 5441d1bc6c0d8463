package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

const (
	// MaxCountedTypes is how many condition types of one kind have a transition counter.
	MaxCountedTypes = 128
	// activityRetention ends the series of clusters that have gone, or have long been idle.
	activityRetention = 24 * time.Hour

	lostTransition resource.Loss = "uncounted_transition"
)

// counters are the families that count what happens to the fleet.
type counters struct {
	transitions, activities *tally[prometheus.Counter]
	durations               *tally[prometheus.Observer]
	countedTypes            map[catalog.KindID]map[string]bool
	dropped                 func(resource.Loss)
}

func newCounters(dropped func(resource.Loss)) *counters {
	counter := func(name, help string, labels ...string) *tally[prometheus.Counter] {
		return newTally(labels, func(labels []string) vector[prometheus.Counter] {
			return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
		})
	}
	return &counters{
		transitions: counter("kube_condition_transitions_total", "How often conditions were seen to change to a status.",
			"group", "kind", "condition", "status"),
		activities: counter("kube_condition_activities_total", "How many activities were seen to end, by how they ended.",
			"kind", "namespace", "cluster_name", "activity", "outcome"),
		durations: newTally([]string{"kind", "activity"}, func(labels []string) vector[prometheus.Observer] {
			return prometheus.NewHistogramVec(prometheus.HistogramOpts{
				Name:    "kube_condition_activity_duration_seconds",
				Help:    "How long activities took, of those that were seen to succeed.",
				Buckets: []float64{30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 43200},
			}, labels)
		}),
		countedTypes: map[catalog.KindID]map[string]bool{},
		dropped:      dropped,
	}
}

// changed takes an object's new record, and its earlier one or nil.
func (c *counters) changed(before, after *resource.Object, at moment) {
	kind := after.Kind
	for condition := range after.Conditions {
		if condition.Shadowed || before != nil && before.Condition(condition.Type).Is(condition.Status) {
			continue
		}
		if counted := c.expectTransitions(kind, condition.Type, at); before != nil && counted {
			c.transitions.count(labelValues{kind.Group, kind.Kind, condition.Type, condition.Status}, at, prometheus.Counter.Inc)
		} else if before != nil {
			c.dropped(lostTransition)
		}
	}
	// Series for every cluster and kind would outnumber all others of a healthy fleet, so only a busy object gets them.
	if state := after.State(); after.Deletion != nil || state == catalog.Progressing || state == catalog.Unknown {
		c.expectActivities(after, at)
	}
}

// expectTransitions reports whether the type is counted.
func (c *counters) expectTransitions(kind *catalog.Kind, conditionType string, at moment) bool {
	counted := c.countedTypes[kind.ID]
	switch {
	case counted[conditionType]:
		return true
	case len(counted) >= MaxCountedTypes && !kind.Lists([]byte(conditionType)):
		return false
	case counted == nil:
		counted = map[string]bool{}
		c.countedTypes[kind.ID] = counted
	}
	counted[conditionType] = true
	for _, status := range [...]string{"True", "False", "Unknown"} {
		c.transitions.expect(labelValues{kind.Group, kind.Kind, conditionType, status}, at)
	}
	return true
}

func (c *counters) expectActivities(o *resource.Object, at moment) {
	for _, name := range fleet.Activities(o.Kind.Role) {
		outcomes := []fleet.Outcome{fleet.Succeeded, fleet.Failed, fleet.Abandoned}
		if name == catalog.DeletionStuck.Activity || name == catalog.NodeDrainStuck.Activity {
			if o.Deletion == nil {
				continue
			}
			outcomes = outcomes[:1] // these end only by succeeding
		}
		for _, outcome := range outcomes {
			c.activities.expect(activityLabels(o, name, outcome), at)
		}
		c.durations.expect(labelValues{o.Kind.Kind, name}, at)
	}
}

func activityLabels(o *resource.Object, name string, outcome fleet.Outcome) labelValues {
	return labelValues{o.Kind.Kind, o.Namespace, o.Cluster, name, string(outcome)}
}

func (c *counters) finished(a fleet.Activity, at moment) {
	c.activities.count(activityLabels(a.Object, a.Name, a.Outcome), at, prometheus.Counter.Inc)
	if took := a.Took.Seconds(); a.Outcome == fleet.Succeeded && took >= 0 {
		c.durations.count(labelValues{a.Object.Kind.Kind, a.Name}, at, func(h prometheus.Observer) { h.Observe(took) })
	}
}

func (c *counters) addTo(p *plan, now resource.Time) {
	c.activities.forget(now.Add(-activityRetention))
	c.transitions.addTo(p, now)
	c.activities.addTo(p, now)
	c.durations.addTo(p, now)
}
