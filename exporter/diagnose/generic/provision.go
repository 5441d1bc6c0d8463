// Package generic holds the detectors and inhibitions that apply to any kind,
// by the roles and signals that the catalog gives.
package generic

import (
	"cmp"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Provision covers an object that has never been up.
func Provision(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	o := n.Object
	if (o.Kind.Role.IsProvider() || o.Kind.Role == catalog.Resource) && n.Owner() == nil && !o.Speaks() {
		return nil // nothing refers to it, so no controller is meant to act
	}
	symptoms := []diagnose.Symptom{{
		Alert: catalog.ProvisioningStuck, State: catalog.Progressing, Onset: diagnose.Since(o.Created),
		Evidence: diagnose.Cite(firstObstacle(o), "Not up yet, and its controller gives no reason"),
	}}
	episodes := v.History.Memory(n).Episodes()
	for i := range episodes {
		e := &episodes[i]
		if e.Family == catalog.Unreachable {
			continue
		}
		if stuck := &symptoms[0]; stuck.Error == nil || e.Onset.At < stuck.Error.Onset.At {
			stuck.Error = e
		}
		if v.Failing(n, e.Family) != nil {
			symptoms = append(symptoms, v.Failure(n, catalog.ProvisioningFailed, e))
		}
	}
	if n.Up && o.Kind.Role == catalog.Nodegroup {
		return symptoms[1:] // it is being made again, so its age says nothing
	}
	return symptoms
}

// firstObstacle returns the condition that best says what the object waits for, if any.
func firstObstacle(o *resource.Object) resource.Condition {
	waiting := func(c resource.Condition) bool { return c.State != catalog.OK && c.Signal != catalog.Silent }
	// A Machine's Node conditions only repeat that its bootstrap or infrastructure is not there yet.
	for _, signal := range [...]catalog.Signal{catalog.MirrorsBootstrap, catalog.MirrorsInfrastructure, catalog.MirrorsControlPlane} {
		if c := o.Best(func(c resource.Condition) bool { return c.Signal == signal && waiting(c) }); c.Exists() {
			return c
		}
	}
	return cmp.Or(o.Best(func(c resource.Condition) bool { return c.Signal != catalog.Informs && !c.Derived() && waiting(c) }), o.Best(waiting))
}

// WaitsForPart inhibits a new object while something that it consists of has a finding.
var WaitsForPart = diagnose.Inhibition{
	Name: "it waits for a part of itself", Of: []*catalog.Alert{catalog.ProvisioningStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
		if members := s.History.Memory(n).Members; members != nil && len(members.Losses) >= 2 {
			// Its members are replaced before they can alert.
			return s.WorstBelow(n, func(member *graph.Node, _ *diagnose.Finding) bool { return s.MayFire(member) })
		}
		return s.WorstBelow(n, nil)
	},
}
