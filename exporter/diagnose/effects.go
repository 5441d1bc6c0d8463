package diagnose

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
)

// linkEffects fills in each finding's HoldsUp.
func (e *Evaluation) linkEffects() {
	v := e.view
	for i := range e.verdicts {
		verdict := &e.verdicts[i]
		for j := range verdict.cases {
			if root := v.rootCause(verdict.cases[j].cause); root != nil && root != verdict.chosen {
				root.finding.HoldsUp = append(root.finding.HoldsUp, verdict.node.Object)
			}
		}
		if !slices.ContainsFunc(verdict.cases, waitsForMembers) {
			continue
		}
		// A parent is inhibited by its worst member alone, but it waits for all of them.
		for _, member := range verdict.below {
			if chosen := v.verdicts[member].chosen; chosen != nil && !chosen.finding.chronic {
				chosen.finding.HoldsUp = append(chosen.finding.HoldsUp, verdict.node.Object)
			}
		}
	}
	for i := range e.verdicts {
		if chosen := e.verdicts[i].chosen; chosen != nil {
			slices.SortFunc(chosen.finding.HoldsUp, graph.ByName)
			chosen.finding.HoldsUp = slices.Compact(chosen.finding.HoldsUp)
		}
	}
}

func waitsForMembers(c judged) bool {
	alert := c.symptom.Alert
	return alert == catalog.RolloutStuck || alert == catalog.ControlPlaneUpdateStuck || alert == catalog.DeletionStuck && c.cause != nil
}

// rootCause follows inhibitions from an object to the finding at their end, or nil.
func (v *View) rootCause(n *graph.Node) *judged {
	for range graph.MaxDepth {
		verdict := v.verdicts[n]
		if verdict == nil {
			break
		}
		if verdict.chosen != nil {
			return verdict.chosen
		}
		i := slices.IndexFunc(verdict.cases, func(c judged) bool { return c.cause != nil })
		if i < 0 {
			break
		}
		n = verdict.cases[i].cause
	}
	return nil
}
