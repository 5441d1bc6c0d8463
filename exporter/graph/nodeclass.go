package graph

import (
	"cmp"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// NodeClass returns the node class of a NodePool or NodeClaim, or nil. Before Karpenter 1.0 a reference need not give a kind.
func (g *Graph) NodeClass(n *Node) *Node {
	ref := n.Object.NodeClass
	if ref == nil {
		return nil
	}
	for _, kind := range g.kinds {
		if kind.Role == catalog.NodeClass && cmp.Or(ref.Kind, kind.ID) == kind.ID {
			if class := g.Find(resource.Key{Kind: kind.ID, Name: ref.Name}); class != nil {
				return class
			}
		}
	}
	return nil
}
