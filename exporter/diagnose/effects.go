package diagnose

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
)

// linkEffects fills in each finding's HoldsUp, once every object has its verdict.
func (l *look) linkEffects() {
	for n := range l.awake {
		v := &n.memory.verdict
		for i := range v.candidates {
			if cause := l.rootCause(v.candidates[i].heldBy); cause != nil && cause != v.finding {
				cause.HoldsUp = append(cause.HoldsUp, n.Object)
			}
		}
		if v.finding == nil || v.finding.Alert == catalog.PausedTooLong {
			continue
		}
		// A parent is held by its worst member alone, but it waits for all of them.
		for ancestor := range l.ancestors(n) {
			if ancestor.memory != nil && slices.ContainsFunc(ancestor.memory.verdict.candidates, waitsForMembers) {
				v.finding.HoldsUp = append(v.finding.HoldsUp, ancestor.Object)
			}
		}
	}
	for n := range l.awake {
		if finding := n.memory.verdict.finding; finding != nil {
			slices.SortFunc(finding.HoldsUp, byName)
			finding.HoldsUp = slices.Compact(finding.HoldsUp)
		}
	}
}

func waitsForMembers(c candidate) bool {
	return c.Alert == catalog.RolloutStuck || c.Alert == catalog.ControlPlaneUpdateStuck || c.Alert == catalog.DeletionStuck && c.held
}

// rootCause follows holds from an object to the finding at their end, or nil.
func (l *look) rootCause(n *node) *Finding {
	for range maxDepth {
		if !n.exists() || n.memory == nil {
			break
		}
		v := &n.memory.verdict
		if v.finding != nil {
			return v.finding
		}
		i := slices.IndexFunc(v.candidates, func(c candidate) bool { return c.heldBy != nil })
		if i < 0 {
			break
		}
		n = v.candidates[i].heldBy
	}
	return nil
}
