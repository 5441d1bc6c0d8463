package generic

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// Health covers every cause that no other detector has claimed.
func Health(v *diagnose.View, n *graph.Node) (symptoms []diagnose.Symptom) {
	if s := n.Object.Scale; s != nil && s.Desired == 0 && s.Current <= 0 && n.Role() != catalog.MachinePool {
		return nil // an emptied set keeps its last conditions for ever
	}
	var room [16]catalog.Signal
	troubled := append(room[:0], catalog.Cause) // a failureMessage needs no condition
	for c := range n.Object.Conditions {
		if c.Reading.Troubled() {
			troubled = append(troubled, c.Signal.Family())
		}
	}
	for _, family := range [...]catalog.Signal{
		catalog.Cause, catalog.Unreachable, catalog.Update,
		catalog.MirrorsInfrastructure, catalog.MirrorsBootstrap, catalog.MirrorsControlPlane, catalog.MirrorsMembers,
	} {
		if !slices.Contains(troubled, family) {
			continue
		}
		if s, found := v.Trouble(n, catalog.ResourceUnhealthy, family, slowIsTrouble(n.Role(), family)); found {
			s.Standing = diagnose.Fallback
			awaitError(v, n, &s)
			symptoms = append(symptoms, s)
		}
	}
	return symptoms
}

// Unready covers a pool or control plane that says no more than that. It does so during a sound update too, so it gets as long as one.
func Unready(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if !n.Object.SilentlyUnready() {
		return nil
	}
	s := diagnose.Symptom{Alert: catalog.ResourceUnhealthy, State: catalog.Progressing, Signal: catalog.UpdateAwaited, Standing: diagnose.Fallback}
	s.Message = "It is not ready, and has no condition that says why. Look at the resources that it owns"
	began := cmp.Or(v.Track(n, &s).Onset.At, v.Now)
	s.Delays = []diagnose.Delay{{Until: began.Add(v.Threshold(n, catalog.NodegroupUpdateStuck)), Why: "it is not ready during a sound update either"}}
	return []diagnose.Symptom{s}
}

// slowIsTrouble tells the families in which work that goes on is itself suspect.
// A pool's members and a cluster's parts are busy for hours in a sound rollout.
func slowIsTrouble(role catalog.Role, family catalog.Signal) bool {
	switch role {
	case catalog.Machine:
		return true
	case catalog.Nodegroup, catalog.ControlPlane:
		return false // it counts as an update
	}
	return family == catalog.Cause
}

// RepeatsPart inhibits a machine while something that it owns has a finding.
// Whatever is wrong with an instance shows on its Node too, and some providers
// copy the conditions of an object of their own.
var RepeatsPart = diagnose.Inhibition{
	Name: "it repeats the trouble of a part of itself", Of: []*catalog.Alert{catalog.ResourceUnhealthy, catalog.ProvisioningFailed},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if role := n.Role(); symptom.Signal.IsMirror() || role != catalog.Machine && role != catalog.Infrastructure && !n.Object.SilentlyUnready() {
			return diagnose.Cause{}
		}
		return s.WorstBelow(n, func(_ *graph.Node, f *diagnose.Finding) bool {
			return f.State == catalog.Failed || symptom.Alert == catalog.ResourceUnhealthy && (n.Role() == catalog.Machine || symptom.State != catalog.Failed)
		})
	},
}
