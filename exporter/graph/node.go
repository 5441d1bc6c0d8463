package graph

import (
	"cmp"
	"iter"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// MaxDepth ends every walk along owners, which can form a cycle.
const MaxDepth = 8

// Node is an object among its owner and its children. One whose Object is nil
// stands in for an owner that has not been seen. Its methods accept a nil Node.
type Node struct {
	Entry
	// Up is set by the history once a record has shown that the object works.
	Up    bool
	owner *Node
	owned *[]*Node // nil for the many that own nothing
}

// Exists reports whether there is an object.
func (n *Node) Exists() bool { return n != nil && n.Object != nil }

// Role is 0 for an object that is not there.
func (n *Node) Role() catalog.Role {
	if !n.Exists() {
		return 0
	}
	return n.Object.Kind.Role
}

// Owner returns the owner, which can be a stand-in, or nil.
func (n *Node) Owner() *Node {
	if n == nil {
		return nil
	}
	return n.owner
}

// Children returns what the object owns, in no order.
func (n *Node) Children() []*Node {
	if n == nil || n.owned == nil {
		return nil
	}
	return *n.owned
}

// First returns the first by name of the children that fit, or nil.
func (n *Node) First(fits func(*Node) bool) (first *Node) {
	for _, child := range n.Children() {
		if fits(child) && (first == nil || ByName(child.Object, first.Object) < 0) {
			first = child
		}
	}
	return first
}

// Child returns a child of a role, or nil.
func (n *Node) Child(role catalog.Role) *Node {
	return n.First(func(child *Node) bool { return child.Role() == role })
}

// Machines yields the Machines that a pool owns, itself or through MachineSets.
func (n *Node) Machines() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, child := range n.Children() {
			members := []*Node{child}
			if child.Role() == catalog.MachineSet {
				members = child.Children()
			}
			for _, member := range members {
				if member.Role() == catalog.Machine && !yield(member) {
					return
				}
			}
		}
	}
}

// ByName orders objects by namespace, name and kind.
func ByName(a, b *resource.Object) int {
	if order := strings.Compare(a.Namespace, b.Namespace); order != 0 {
		return order
	}
	if order := strings.Compare(a.Name, b.Name); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Kind.Kind, b.Kind.Kind), cmp.Compare(a.Kind.Group, b.Kind.Group))
}

// Cluster returns the node of the object's Cluster, which can be a stand-in, or nil.
func (g *Graph) Cluster(n *Node) *Node {
	return g.nodes[g.cluster][n.Object.Namespace][n.Object.Cluster]
}

// Parent returns what the object belongs to: its owner or, where that cannot be
// seen, its pool or else its Cluster. It is nil if there is none.
func (g *Graph) Parent(n *Node) *Node {
	if n.owner.Exists() {
		return n.owner
	}
	if o := n.Object; n.Pool != "" && !n.Role().IsPool() {
		for _, kind := range g.kinds {
			if !kind.Role.IsPool() || (kind.Role == catalog.ControlPlane) != o.InControlPlane {
				continue
			}
			if pool := g.nodes[kind.ID][o.Namespace][n.Pool]; pool.Exists() && pool.Object.Cluster == o.Cluster {
				return pool
			}
		}
	}
	if cluster := g.Cluster(n); cluster.Exists() && cluster != n {
		return cluster
	}
	return nil
}

// Ancestors yields the object's Parent, that one's, and so on.
func (g *Graph) Ancestors(n *Node) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		ancestor := g.Parent(n)
		for depth := 0; depth < MaxDepth && ancestor != nil && ancestor != n && yield(ancestor); depth++ {
			ancestor = g.Parent(ancestor)
		}
	}
}

// Ancestor returns the nearest ancestor that fits, or nil.
func (g *Graph) Ancestor(n *Node, fits func(*Node) bool) *Node {
	for ancestor := range g.Ancestors(n) {
		if fits(ancestor) {
			return ancestor
		}
	}
	return nil
}

// Pool returns the pool among the object's ancestors, or nil.
func (g *Graph) Pool(n *Node) *Node {
	return g.Ancestor(n, func(a *Node) bool { return a.Role().IsPool() })
}

// InControlPlane reports whether the object is a control plane or part of one.
func (g *Graph) InControlPlane(n *Node) bool {
	belongs := func(a *Node) bool { return a.Role() == catalog.ControlPlane || a.Object.InControlPlane }
	return belongs(n) || g.Ancestor(n, belongs) != nil
}

// BelongsTo reports whether the object is top or lies below it. Karpenter's
// objects have no namespace and no Cluster owns them, so their cluster's name decides.
func (g *Graph) BelongsTo(n, top *Node) bool {
	if top.Role() == catalog.Cluster && n.Object.Namespace == "" && n.Object.Cluster == top.Object.Name {
		return true
	}
	return n == top || g.Ancestor(n, func(a *Node) bool { return a == top }) != nil
}
