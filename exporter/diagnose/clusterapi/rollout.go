package clusterapi

import (
	"cmp"
	"fmt"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// rollingCondition returns the condition that states a rollout, if any.
func rollingCondition(o *resource.Object) resource.Condition {
	return cmp.Or(diagnose.Having(o, "RollingOut", "True"), diagnose.Having(o, "MachinesSpecUpToDate", "False"))
}

func rolling(o *resource.Object) bool { return o.Scale.Outdated() > 0 || rollingCondition(o).Exists() }

// Unsettled reports whether a pool's machines are not yet what its spec asks for.
func Unsettled(o *resource.Object) bool {
	s, role := o.Scale, o.Kind.Role
	if role != catalog.MachineDeployment && role != catalog.MachinePool && role != catalog.ControlPlane || !s.HasMachines() {
		return false
	}
	counted := s.Current != resource.Unreported
	resizing := counted && s.Current != s.Desired && !s.Autoscaled || o.Condition("ScalingUp").Is("True")
	// An unavailable Machine of a control plane is a matter of health, not of an update.
	short := counted && s.Available != resource.Unreported && s.Available < min(s.Current, s.Desired) &&
		role != catalog.ControlPlane && !o.Condition("ReplicasReady").Is("True")
	return rolling(o) || resizing || short
}

// Rollout covers a pool, or a control plane of Machines, that is on its way to its spec.
func Rollout(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	o := n.Object
	// A provider's pool answers for its own versions.
	if !Unsettled(o) && (n.Role() != catalog.MachinePool || !o.Scale.Behind() || n.Child(catalog.Nodegroup) != nil) {
		return nil
	}
	s := diagnose.Symptom{Alert: catalog.RolloutStuck, State: catalog.Progressing, Signal: catalog.Informs}
	if n.Role() == catalog.ControlPlane {
		s.Alert = catalog.ControlPlaneUpdateStuck
	}
	stated := rollingCondition(o)
	s.Evidence = diagnose.Cite(cmp.Or(rolloutBlocker(n), stated), describeCounts(o.Scale))
	if stated.Exists() {
		s.Add(stated.Message)
	}
	measureProgress(v, n, &s)
	if awaitedControlPlane(v, n, &s) != nil {
		s.Progress = v.Now // time spent waiting for it does not count
	}
	return []diagnose.Symptom{s}
}

// MissingTemplate covers a control plane that is asked for Machines and lacks their template. It then
// gives up before it marks any as outdated, and says so only in the message of a condition that is at rest.
func MissingTemplate(_ *diagnose.View, n *graph.Node) []diagnose.Symptom {
	o, c := n.Object, n.Object.Condition("ScalingUp")
	if n.Role() != catalog.ControlPlane || !c.Exists() || !strings.Contains(c.Message, "Template does not exist") || !o.Lagging && !Unsettled(o) {
		return nil
	}
	return []diagnose.Symptom{{Alert: catalog.ControlPlaneUpdateFailed, State: catalog.Failed, Signal: catalog.VersionUpdate, Evidence: diagnose.Cite(c, "")}}
}

// rolloutBlocker returns the condition that says why no Machine is being made, if any.
func rolloutBlocker(n *graph.Node) resource.Condition {
	blocker := func(witness *graph.Node) resource.Condition {
		return cmp.Or(
			witness.Object.Best(func(c resource.Condition) bool {
				return c.State != catalog.OK && (c.Type == "MachinesCreated" || c.Reason == "PreflightCheckFailed")
			}),
			witness.Object.Best(func(c resource.Condition) bool {
				return (c.Type == "ScalingUp" || c.Type == "ScalingDown") && c.Status == "True" && strings.Contains(c.Message, "blocked")
			}))
	}
	set := n.First(func(child *graph.Node) bool {
		return child.Role() == catalog.MachineSet && child.Object.Scale.Desired != 0 && blocker(child).Exists()
	})
	if own := blocker(n); own.Exists() || set == nil {
		return own
	}
	return blocker(set)
}

func describeCounts(s *resource.Scale) string {
	var parts []string
	for _, part := range []struct {
		count resource.Count
		words string
	}{{s.Desired, "wanted"}, {s.Current, "present"}, {s.UpToDate, "up to date"}, {s.Available, "available"}} {
		if part.count != resource.Unreported {
			parts = append(parts, fmt.Sprintf("%d %s", part.count, part.words))
		}
	}
	return "Replicas: " + strings.Join(parts, ", ")
}

// UpdatingControlPlane returns the control plane of the object's cluster if an
// update of it is under way or refused, else nil.
func UpdatingControlPlane(v *diagnose.View, n *graph.Node) *graph.Node {
	plane := v.Cluster(n).Child(catalog.ControlPlane)
	if plane == nil || plane == n || !v.BeenUp(plane) || !updating(v, plane) {
		return nil
	}
	return plane
}

func updating(v *diagnose.View, plane *graph.Node) bool {
	o := plane.Object
	return Unsettled(o) || !o.Scale.HasMachines() && o.Scale.Behind() || o.Has(func(c resource.Condition) bool {
		reading, family := v.Reading(plane, c), c.Signal.Family()
		return family == catalog.Update && reading.Troubled() || family == catalog.Cause && reading == catalog.Progressing
	})
}

func awaitedControlPlane(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) *graph.Node {
	if s.Alert != catalog.RolloutStuck || s.Reason != "PreflightCheckFailed" {
		return nil
	}
	return UpdatingControlPlane(v, n)
}

var rollouts = []*catalog.Alert{catalog.RolloutStuck, catalog.ControlPlaneUpdateStuck}

// The inhibitions of a rollout.
var (
	RolloutWaitsForControlPlane = diagnose.Inhibition{
		Name: "it waits for its control plane's update", Of: rollouts,
		Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
			return diagnose.Cause{Node: awaitedControlPlane(s.View, n, symptom)}
		},
	}
	RolloutOnRequest = diagnose.Inhibition{
		Name: "its owner has asked that nothing be rolled for now", Of: rollouts,
		Cause: func(_ *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
			scale := n.Object.Scale
			return diagnose.If(scale != nil && scale.Held && scale.HasMachines(), n)
		},
	}
	RolloutWaitsForMember = diagnose.Inhibition{
		Name: "it waits for a member that has an alert of its own", Of: rollouts,
		Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
			// A stalled upgrade of a control plane pages even when a member has a warning.
			if n.Role() == catalog.ControlPlane && (rolling(n.Object) || !n.Object.Scale.HasMachines()) {
				return diagnose.Cause{}
			}
			// After a restart, a member's alert may be hidden for a moment by a passing error.
			restarted := s.History.RestartedAt() != 0 && s.History.JustListed(s.Now)
			return s.WorstBelow(n, func(member *graph.Node, f *diagnose.Finding) bool {
				return s.MayFire(member) || restarted && f.State == catalog.Failed || member.Owner() == n && f.Alert.Activity == catalog.NodegroupUpdateStuck.Activity
			})
		},
	}
	// StaleCounts needs the detector of a lag to come before that of a rollout.
	StaleCounts = diagnose.Inhibition{
		Name: "its counts mean nothing while its controller stands still", Of: rollouts,
		Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
			o := n.Object
			return diagnose.If(o.Scale != nil && o.Scale.HasMachines() && !rollingCondition(o).Exists() &&
				s.Stands(n, func(f *diagnose.Finding) bool { return f.Alert == catalog.ReconcileStalled }), n)
		},
	}
)
