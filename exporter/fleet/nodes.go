package fleet

import "kube-condition-exporter/exporter/resource"

// LearnNode adds a Node or replaces it. One that is gone is like one that is ready.
func (f *Fleet) LearnNode(node *resource.Node, now Time) {
	f.History.Advance(now)
	f.History.LearnNode(node, now)
}
