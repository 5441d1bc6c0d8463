package metrics

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// objectFamily is a family with series for each object.
type objectFamily struct {
	family
	// render appends an object's lines. With abnormalOnly it leaves out what is ok.
	render func(t text, e *graph.Entry, abnormalOnly bool) text
}

var objectFamilies = [...]objectFamily{
	{conditionStatus, func(t text, e *graph.Entry, abnormalOnly bool) text {
		return eachCondition(t, conditionStatus, e.Object, abnormalOnly, func(t text, c resource.Condition) text {
			return t.word("status", c.Status).word("reason", c.Reason).word("condition_severity", c.Severity).word("state", c.State.String()).value(1)
		})
	}},
	{lastTransition, func(t text, e *graph.Entry, abnormalOnly bool) text {
		return eachCondition(t, lastTransition, e.Object, abnormalOnly, func(t text, c resource.Condition) text {
			if c.Changed == 0 {
				return nil
			}
			return t.value(int64(c.Changed))
		})
	}},
	{objectState, func(t text, e *graph.Entry, abnormalOnly bool) text {
		state := e.Object.State()
		if abnormalOnly && state == catalog.OK {
			return t
		}
		return t.series(objectState).object(e.Object).label("pool", e.Pool).label("state", state.String()).value(1)
	}},
	{poolReplicas, func(t text, e *graph.Entry, _ bool) text {
		s := e.Object.Scale
		if !e.Object.Kind.Role.IsPool() {
			return t
		}
		upToDate := s.UpToDate
		if e.Object.Kind.Role == catalog.MachinePool {
			upToDate = s.Versions.OnDesired // its own count is only a copy of its replicas
		}
		for i, count := range [...]resource.Count{s.Desired, s.Current, upToDate, s.Available} {
			if count != resource.Unreported {
				t = t.series(poolReplicas).object(e.Object).label("replicas", replicaNames[i]).value(int64(count))
			}
		}
		return t
	}},
}

var replicaNames = [...]string{"desired", "current", "up_to_date", "available"}

// eachCondition begins a line for each exported condition. finish ends it, or returns nil to drop it.
func eachCondition(t text, f family, o *resource.Object, abnormalOnly bool, finish func(text, resource.Condition) text) text {
	var start text // of the object's first line, which the others copy
	for c := range o.Conditions {
		if c.Shadowed || abnormalOnly && c.State == catalog.OK {
			continue
		}
		line := append(t, start...) //nolint:gocritic // t is kept as it is, in case the line is dropped
		if start == nil {
			line = t.series(f).object(o)
		}
		end := len(line)
		if line = finish(line.label("condition", c.Type), c); line != nil {
			start, t = line[len(t):end], line
		}
	}
	return t
}
