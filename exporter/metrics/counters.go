package metrics

import (
	"maps"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

const (
	// MaxCountedTypes is how many condition types of one kind have a transition counter.
	MaxCountedTypes = 128
	// activityRetention is how long the series of a kind in a cluster outlast its last object.
	activityRetention = 24 * time.Hour

	lostTransition resource.Loss = "uncounted_transition"
)

var (
	transitionCount  = family{"kube_condition_transitions_total", "How often conditions were seen to change to a status."}
	activityCount    = family{"kube_condition_activities_total", "How many activities were seen to end, by how they ended."}
	activityDuration = family{"kube_condition_activity_duration_seconds", "How long activities took, of those that were seen to succeed."}

	durationBounds = [...]float64{30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 43200}
)

// counters are the families that count what happens to the fleet.
type counters struct {
	transitions, activities tally[int64]
	durations               tally[histogram]
	countedTypes            map[catalog.KindID]map[string]bool
	// present counts the objects that keep a scope's series, and emptied says when the last of them went.
	present map[scope]int
	emptied map[scope]resource.Time
	// lean is set where series are scarce, so that only the likeliest are made ahead of their time.
	lean    bool
	dropped func(resource.Loss)
}

// scope is the objects whose activities are counted together.
type scope struct{ cluster, namespace, kind string }

func scopeOf(o *resource.Object) scope { return scope{o.Cluster, o.Namespace, o.Kind.Kind} }

func (s scope) labels(activity string, outcome fleet.Outcome) labelValues {
	return labelValues{s.cluster, s.namespace, s.kind, activity, string(outcome)}
}

func counterTally(f family, labels ...string) tally[int64] {
	return tally[int64]{family: f, metricType: "counter", labels: labels, metric: func(desc *prometheus.Desc, n int64, labels []string) prometheus.Metric {
		return prometheus.MustNewConstMetric(desc, prometheus.CounterValue, float64(n), labels...)
	}}
}

func newCounters(lean bool, dropped func(resource.Loss)) *counters {
	return &counters{
		transitions:  counterTally(transitionCount, "kind", "group", "condition", "status"),
		activities:   counterTally(activityCount, "cluster_name", "namespace", "kind", "activity", "outcome"),
		durations:    tally[histogram]{family: activityDuration, metricType: "histogram", labels: []string{"kind", "activity"}, metric: durationMetric},
		countedTypes: map[catalog.KindID]map[string]bool{},
		present:      map[scope]int{},
		emptied:      map[scope]resource.Time{},
		lean:         lean,
		dropped:      dropped,
	}
}

// changed takes an object's earlier record and its new one. Either can be nil.
func (c *counters) changed(before, after *resource.Object, at moment) {
	if before == nil || after == nil || scopeOf(before) != scopeOf(after) {
		c.addPresence(before, -1, at)
		c.addPresence(after, 1, at)
	}
	if after == nil {
		return
	}
	c.countTransitions(before, after, at)
	if !c.sparing(after.Kind.Role) {
		return
	}
	if state := after.State(); after.Deletion != nil || state == catalog.Progressing || state == catalog.Unknown {
		c.expectActivities(scopeOf(after), fleet.Activities(after.Kind.Role), at)
	}
}

func (c *counters) countTransitions(before, after *resource.Object, at moment) {
	kind := after.Kind
	if c.countedTypes[kind.ID] == nil {
		c.countedTypes[kind.ID] = map[string]bool{}
		if !c.sparing(kind.Role) {
			for conditionType := range kind.Listed {
				c.expectTransitions(kind, conditionType, at)
			}
		}
	}
	for condition := range after.Conditions {
		if condition.Shadowed || before != nil && before.Condition(condition.Type).Is(condition.Status) {
			continue
		}
		if counted := c.expectTransitions(kind, condition.Type, at); before != nil && counted {
			*c.transitions.edit(labelValues{kind.Kind, kind.Group, condition.Type, condition.Status}, at)++
		} else if before != nil {
			c.dropped(lostTransition)
		}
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
	}
	counted[conditionType] = true
	for _, status := range [...]string{"True", "False", "Unknown"} {
		c.transitions.expect(labelValues{kind.Kind, kind.Group, conditionType, status}, at)
	}
	return true
}

// sparing reports whether a role's series wait until they are likely to be needed. Machines come and go all day, so theirs never do.
func (c *counters) sparing(role catalog.Role) bool {
	return c.lean && role != catalog.Machine && role != catalog.NodeClaim
}

// addPresence makes the series of a scope's first object. A pool stands for its machines too, since it may have none yet.
func (c *counters) addPresence(o *resource.Object, n int, at moment) {
	if o == nil {
		return
	}
	add := func(kind string, role catalog.Role) {
		s := scope{o.Cluster, o.Namespace, kind}
		switch c.present[s] += n; {
		case c.present[s] == 0:
			delete(c.present, s)
			c.emptied[s] = at.now
		case c.present[s] == n && c.sparing(role):
			c.expectActivities(s, fleet.Updates(role), at)
		case c.present[s] == n:
			c.expectActivities(s, fleet.Activities(role), at)
		}
	}
	add(o.Kind.Kind, o.Kind.Role)
	switch o.Kind.Role {
	case catalog.NodePool:
		add("NodeClaim", catalog.NodeClaim)
	case catalog.MachineDeployment:
		add("Machine", catalog.Machine)
	}
}

func (c *counters) expectActivities(s scope, activities []string, at moment) {
	for _, name := range activities {
		for _, outcome := range fleet.Outcomes(name) {
			c.activities.expect(s.labels(name, outcome), at)
		}
		c.durations.expect(labelValues{s.kind, name}, at)
	}
}

func (c *counters) finished(a fleet.Activity, at moment) {
	s := scopeOf(a.Object)
	*c.activities.edit(s.labels(a.Name, a.Outcome), at)++
	if a.Outcome == fleet.Succeeded && a.Took >= 0 {
		c.durations.edit(labelValues{s.kind, a.Name}, at).observe(a.Took.Seconds())
	}
}

func (c *counters) addTo(p *plan, now resource.Time) {
	gone := map[scope]bool{}
	maps.DeleteFunc(c.emptied, func(s scope, at resource.Time) bool {
		if now.Sub(at) > activityRetention && c.present[s] == 0 {
			gone[s] = true
		}
		return gone[s] || c.present[s] > 0
	})
	if len(gone) > 0 {
		c.activities.forget(func(l labelValues) bool { return gone[scope{l[0], l[1], l[2]}] })
	}
	c.transitions.addTo(p, now)
	c.activities.addTo(p, now)
	c.durations.addTo(p, now)
}

// histogram is of seconds. within is cumulative, as the exposition is.
type histogram struct {
	within [len(durationBounds)]uint64
	count  uint64
	sum    float64
}

func (h *histogram) observe(seconds float64) {
	for i, bound := range durationBounds {
		if seconds <= bound {
			h.within[i]++
		}
	}
	h.sum, h.count = h.sum+seconds, h.count+1
}

func durationMetric(desc *prometheus.Desc, h histogram, labels []string) prometheus.Metric {
	buckets := map[float64]uint64{}
	for i, bound := range durationBounds {
		buckets[bound] = h.within[i]
	}
	return prometheus.MustNewConstHistogram(desc, h.count, h.sum, buckets, labels...)
}
