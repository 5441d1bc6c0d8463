package history

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// LearnNode records whether a Node is ready. It is filed under its own name, since it may come before its NodeClaim.
func (h *History) LearnNode(node *resource.Node, now Time) {
	key := resource.NodeKey(node.Name)
	if node.Unready == nil {
		delete(h.facts, key)
		return
	}
	known := h.facts[key] != nil
	if h.Learn(key, node.Unready, now); known || h.startedAt == 0 {
		return
	}
	for n := range h.options.Graph.All(catalog.NodeClaim) {
		if n.Object.NodeName == node.Name {
			h.wake(n, n.Object, now)
		}
	}
}

// UnreadyNode returns what is wrong with a NodeClaim's Node, or nil. A Machine's Node is in another cluster.
func (h *History) UnreadyNode(n *graph.Node) *resource.Unready {
	if n.Role() == catalog.NodeClaim {
		for _, unready := range Facts[*resource.Unready](h, resource.NodeKey(n.Object.NodeName)) {
			return unready
		}
	}
	return nil
}
