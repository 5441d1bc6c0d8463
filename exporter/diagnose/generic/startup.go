package generic

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// awaitError times an error that was found at start-up from when it is certain, if the time on its condition may be that of earlier work.
func awaitError(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	c := n.Object.Condition(s.Condition)
	if s.State != catalog.Failed || !c.Exists() || !c.MayHaveBeenBusy {
		return
	}
	certain := min(n.Object.Restated(c), v.History.StartedAt())
	if c.Severity == "" {
		certain = v.History.RestartedAt()
	}
	if s.Onset.At < certain {
		s.Await(certain.Add(v.Threshold(n, s.Alert)), "the error may be newer than the time on its condition")
	}
}

// outlivedParts reports whether an object is of a kind whose deletion waits for its parts, and has none left.
func outlivedParts(n *graph.Node) bool {
	role := n.Role()
	return len(n.Children()) == 0 && (role.IsPool() || role == catalog.Cluster || role == catalog.MachineSet || role == catalog.NodeClass ||
		role == catalog.Machine && n.Object.Condition("InfrastructureReady").Is("False"))
}

// MovedBeforeStartUp keeps a restart from cutting a grace short. What explained a
// symptom is forgotten then, but its end has left a time on the object or on a part of it.
var MovedBeforeStartUp = diagnose.Inhibition{
	Of: []*catalog.Alert{
		catalog.ProvisioningStuck, catalog.ProvisioningFailed, catalog.NodeDrainStuck, catalog.DeletionStuck, catalog.ResourceUnhealthy, catalog.ReconcileStalled,
	},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
		started := s.History.StartedAt()
		if s.Now.Sub(started) > history.Grace || symptom.Onset.At.Add(diagnose.Settle) >= started {
			return cause
		}
		note := func(t resource.Time) {
			if t <= started && t > symptom.Onset.At.Add(diagnose.Settle) {
				cause.Ended = max(cause.Ended, t)
			}
		}
		if symptom.Alert == catalog.DeletionStuck && outlivedParts(n) {
			note(s.History.RestartedAt()) // nothing records when the last one went
		}
		noteChanges := func(o *resource.Object) {
			for c := range o.Conditions {
				// Only slow work is explained by an error, which may have given way to more work.
				if c.Signal != catalog.Silent && (c.Reading == catalog.OK || c.Reading == catalog.Progressing && symptom.State == catalog.Progressing) {
					note(c.Changed)
				}
			}
		}
		if symptom.State == catalog.Progressing && symptom.Alert != catalog.ResourceUnhealthy {
			noteChanges(n.Object)
		}
		if symptom.State == catalog.Progressing || n.Role() == catalog.Machine || n.Role() == catalog.Infrastructure {
			for _, part := range n.Children() {
				noteChanges(part.Object)
				if part.Object.Deletion != nil {
					note(part.Object.Deletion.Requested)
				}
			}
		}
		return cause
	},
}
