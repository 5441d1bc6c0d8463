// Package graph keeps the watched objects by name, each among its owner and its children.
package graph

import (
	"cmp"
	"iter"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Entry is an object's place in the graph. It outlives the object's updates.
type Entry struct {
	Object *resource.Object
	// Pool is the pool that the object is or belongs to. Once known it stays.
	Pool string
	// Slot is the Listener's to use.
	Slot int32

	index int32 // among its owner's children; here, where it takes no room
}

// Listener is told of each change of an entry. Object is nil in before for a
// new one, and in entry for one that is gone.
type Listener func(entry *Entry, before Entry)

// Graph is not safe for concurrent use.
type Graph struct {
	changed Listener
	nodes   map[catalog.KindID]map[string]map[string]*Node // by kind, namespace and name
	kinds   []*catalog.Kind                                // of all objects so far, by name
	cluster catalog.KindID
}

// New returns an empty Graph.
func New(changed Listener) *Graph {
	return &Graph{
		changed: changed,
		nodes:   map[catalog.KindID]map[string]map[string]*Node{},
		cluster: catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: "Cluster"}.ID(),
	}
}

// Put adds an object or replaces its record.
func (g *Graph) Put(object *resource.Object) *Node {
	n := g.place(object.Key())
	before := n.Entry
	n.Object = object
	if before.Object == nil {
		g.noteKind(object.Kind)
	}
	if before.Object == nil || before.Object.Owner != object.Owner {
		g.adopt(n, before.Object)
	}
	n.Pool = n.findPool()
	g.changed(&n.Entry, before)
	if n.Pool != before.Pool {
		g.handDownPool(n, MaxDepth)
	}
	return n
}

// Remove takes a node's object out.
func (g *Graph) Remove(n *Node) {
	before := n.Entry
	g.disown(n, before.Object)
	n.Object, n.Pool, n.Up = nil, "", false
	g.changed(&n.Entry, before)
	g.prune(before.Object.Key(), n)
}

// Find returns the node of an object, or nil.
func (g *Graph) Find(key resource.Key) *Node {
	if n := g.nodes[key.Kind][key.Namespace][key.Name]; n.Exists() {
		return n
	}
	return nil
}

// Kinds returns the kinds of which there have been objects, by name.
func (g *Graph) Kinds() []*catalog.Kind { return g.kinds }

// OfKind yields the objects of a kind in no order. The caller may Remove them as it goes.
func (g *Graph) OfKind(kind catalog.KindID) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, inNamespace := range g.nodes[kind] {
			for _, n := range inNamespace {
				if n.Exists() && !yield(n) {
					return
				}
			}
		}
	}
}

// All yields the objects of the given roles in no order, or with no role given, all objects.
func (g *Graph) All(roles ...catalog.Role) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, kind := range g.kinds {
			if len(roles) > 0 && !slices.Contains(roles, kind.Role) {
				continue
			}
			for n := range g.OfKind(kind.ID) {
				if !yield(n) {
					return
				}
			}
		}
	}
}

func (g *Graph) noteKind(kind *catalog.Kind) {
	if !slices.ContainsFunc(g.kinds, func(k *catalog.Kind) bool { return k.ID == kind.ID }) {
		g.kinds = append(g.kinds, kind)
		slices.SortFunc(g.kinds, func(a, b *catalog.Kind) int { return cmp.Compare(a.String(), b.String()) })
	}
}

// place returns the node of a key, making it if need be.
func (g *Graph) place(key resource.Key) *Node {
	nodes := g.nodes[key.Kind]
	if nodes == nil {
		nodes = map[string]map[string]*Node{}
		g.nodes[key.Kind] = nodes
	}
	if nodes[key.Namespace] == nil {
		nodes[key.Namespace] = map[string]*Node{}
	}
	n := nodes[key.Namespace][key.Name]
	if n == nil {
		n = &Node{}
	}
	nodes[key.Namespace][key.Name] = n // also lets go of the name of an earlier record
	return n
}

// prune drops a node that is no object and stands in for none.
func (g *Graph) prune(key resource.Key, n *Node) {
	if n.Exists() || len(n.Children()) > 0 {
		return
	}
	nodes := g.nodes[key.Kind]
	if delete(nodes[key.Namespace], key.Name); len(nodes[key.Namespace]) == 0 {
		delete(nodes, key.Namespace)
	}
	if len(nodes) == 0 {
		delete(g.nodes, key.Kind)
	}
}

func ownerKey(object *resource.Object) resource.Key {
	return resource.Key{Kind: object.Owner.Kind, Namespace: object.Namespace, Name: object.Owner.Name}
}

// adopt moves a node from the owner of its earlier record to its present one.
func (g *Graph) adopt(n *Node, before *resource.Object) {
	g.disown(n, before)
	if key := ownerKey(n.Object); key.Name != "" && key != n.Object.Key() {
		n.owner = g.place(key)
		n.index = int32(len(n.owner.Children()))
		n.owner.owned = new(append(n.owner.Children(), n))
	}
}

func (g *Graph) disown(n *Node, record *resource.Object) {
	owner := n.owner
	if owner == nil {
		return
	}
	siblings := owner.Children()
	last := len(siblings) - 1
	siblings[n.index], siblings[last].index = siblings[last], n.index
	siblings[last] = nil
	*owner.owned, n.owner = siblings[:last], nil
	g.prune(ownerKey(record), owner)
}

func (n *Node) findPool() string {
	var inherited string
	if n.owner != nil {
		inherited = n.owner.Pool
	}
	return cmp.Or(n.Object.Pool, inherited, n.Pool)
}

func (g *Graph) handDownPool(n *Node, depth int) {
	for _, child := range n.Children() {
		before := child.Entry
		if child.Pool = child.findPool(); child.Pool != before.Pool && depth > 0 {
			g.changed(&child.Entry, before)
			g.handDownPool(child, depth-1)
		}
	}
}
