package generic

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
)

// Reconcile covers a spec that its controller has not picked up.
func Reconcile(_ *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if !n.Object.Lagging {
		return nil
	}
	return []diagnose.Symptom{{
		Alert: catalog.ReconcileStalled, State: catalog.Progressing,
		// A controller that has moved at all is alive, so its clock starts anew.
		Attempt: n.Object.Edit.Observed, Onset: diagnose.Since(n.Object.Edit.At),
		Evidence: diagnose.Evidence{Message: "Its controller has not observed the latest change of the spec"},
	}}
}

// LagRepeatsTrouble inhibits a lag beside a failure, or a wait that blocks the
// reconcile: observedGeneration advances only after a reconcile without error.
var LagRepeatsTrouble = diagnose.Inhibition{
	Name: "its controller cannot finish a reconcile", Of: []*catalog.Alert{catalog.ReconcileStalled},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
		if s.Stands(n, func(f *diagnose.Finding) bool {
			return f.State == catalog.Failed || f.Alert == catalog.NodegroupUpdateStuck ||
				f.Alert == catalog.ControlPlaneUpdateStuck && !n.Object.Scale.HasMachines()
		}) {
			return diagnose.Cause{Node: n}
		}
		return s.WorstBelow(n, func(_ *graph.Node, f *diagnose.Finding) bool { return f.State == catalog.Failed })
	},
}
