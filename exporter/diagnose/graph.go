package diagnose

import (
	"cmp"
	"iter"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// maxDepth ends every walk along owners, which can form a cycle.
const maxDepth = 8

// node is an object among its owner and its children. One whose Object is nil
// stands in for an owner that has not been seen.
type node struct {
	Entry
	up     bool // it has been seen up
	owner  *node
	owned  *[]*node // nil for the many that own nothing
	memory *memory
}

func (n *node) children() []*node {
	if n.owned == nil {
		return nil
	}
	return *n.owned
}

func (n *node) exists() bool { return n != nil && n.Object != nil }

// role is 0 for an object that is not there.
func (n *node) role() catalog.Role {
	if !n.exists() {
		return 0
	}
	return n.Object.Kind.Role
}

// child returns a child of a role, or nil.
func (n *node) child(role catalog.Role) *node {
	if n != nil {
		for _, child := range n.children() {
			if child.role() == role {
				return child
			}
		}
	}
	return nil
}

// machines returns the Machines that a pool owns, itself or through MachineSets.
func (n *node) machines() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for _, child := range n.children() {
			members := []*node{child}
			if child.role() == catalog.MachineSet {
				members = child.children()
			}
			for _, member := range members {
				if member.role() == catalog.Machine && !yield(member) {
					return
				}
			}
		}
	}
}

// kindState is the nodes of one kind, and how well it is watched.
type kindState struct {
	kind  *catalog.Kind               // nil while objects only refer to it
	nodes map[string]map[string]*node // by namespace, then name
	views map[string]view             // by namespace; "" is all
}

func (f *Fleet) kindState(kind catalog.KindID) *kindState {
	if f.kinds[kind] == nil {
		f.kinds[kind] = &kindState{nodes: map[string]map[string]*node{}, views: map[string]view{}}
	}
	return f.kinds[kind]
}

func (f *Fleet) find(key resource.Key) *node {
	if state := f.kinds[key.Kind]; state != nil {
		return state.nodes[key.Namespace][key.Name]
	}
	return nil
}

// place returns the node of a key, making it if need be.
func (f *Fleet) place(key resource.Key) *node {
	nodes := f.kindState(key.Kind).nodes
	if nodes[key.Namespace] == nil {
		nodes[key.Namespace] = map[string]*node{}
	}
	n := nodes[key.Namespace][key.Name]
	if n == nil {
		n = &node{}
	}
	nodes[key.Namespace][key.Name] = n // also lets go of the name of an earlier record
	return n
}

// prune drops a node that is no object and stands in for none.
func (f *Fleet) prune(key resource.Key, n *node) {
	state := f.kinds[key.Kind]
	if n.exists() || len(n.children()) > 0 || state == nil {
		return
	}
	if delete(state.nodes[key.Namespace], key.Name); len(state.nodes[key.Namespace]) == 0 {
		delete(state.nodes, key.Namespace)
	}
	if len(state.nodes) == 0 && state.kind == nil {
		delete(f.kinds, key.Kind)
	}
}

func ownerKey(object *resource.Object) resource.Key {
	return resource.Key{Kind: object.Owner.Kind, Namespace: object.Namespace, Name: object.Owner.Name}
}

// adopt moves a node from the owner of its earlier record to its present one.
func (f *Fleet) adopt(n *node, before *resource.Object) {
	f.disown(n, before)
	if key := ownerKey(n.Object); key.Name != "" && key != n.Object.Key() {
		n.owner = f.place(key)
		n.index = int32(len(n.owner.children()))
		n.owner.owned = new(append(n.owner.children(), n))
	}
}

func (f *Fleet) disown(n *node, record *resource.Object) {
	owner := n.owner
	if owner == nil {
		return
	}
	siblings := owner.children()
	last := len(siblings) - 1
	siblings[n.index], siblings[last].index = siblings[last], n.index
	siblings[last] = nil
	*owner.owned, n.owner = siblings[:last], nil
	f.prune(ownerKey(record), owner)
}

func (n *node) findPool() string {
	var inherited string
	if n.owner != nil {
		inherited = n.owner.Pool
	}
	return cmp.Or(n.Object.Pool, inherited, n.Pool)
}

func (f *Fleet) handDownPool(n *node, depth int) {
	for _, child := range n.children() {
		before := child.Entry
		if child.Pool = child.findPool(); child.Pool != before.Pool && depth > 0 {
			f.options.Listener.Changed(&child.Entry, before)
			f.handDownPool(child, depth-1)
		}
	}
}

// cluster returns the node of the object's Cluster, which may be a stand-in or nil.
func (f *Fleet) cluster(n *node) *node {
	return f.find(resource.Key{Kind: f.clusterKind, Namespace: n.Object.Namespace, Name: n.Object.Cluster})
}

// parent returns the object's owner or, where that cannot be seen, its pool or
// else its Cluster; nil if there is none.
func (f *Fleet) parent(n *node) *node {
	if n.owner.exists() {
		return n.owner
	}
	if n.Pool != "" && !n.role().IsPool() {
		for _, state := range f.kinds {
			if state.kind == nil || !state.kind.Role.IsPool() || (state.kind.Role == catalog.ControlPlane) != n.Object.InControlPlane {
				continue
			}
			if pool := state.nodes[n.Object.Namespace][n.Pool]; pool.exists() && pool.Object.Cluster == n.Object.Cluster {
				return pool
			}
		}
	}
	if cluster := f.cluster(n); cluster.exists() && cluster != n {
		return cluster
	}
	return nil
}

// ancestors returns the object's parent, that one's parent, and so on.
func (f *Fleet) ancestors(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		ancestor := f.parent(n)
		for depth := 0; depth < maxDepth && ancestor != nil && ancestor != n && yield(ancestor); depth++ {
			ancestor = f.parent(ancestor)
		}
	}
}

// ancestor returns the nearest ancestor that fits, or nil.
func (f *Fleet) ancestor(n *node, fits func(*node) bool) *node {
	for ancestor := range f.ancestors(n) {
		if fits(ancestor) {
			return ancestor
		}
	}
	return nil
}

func (f *Fleet) pool(n *node) *node {
	return f.ancestor(n, func(a *node) bool { return a.role().IsPool() })
}

// inControlPlane reports whether the object is a control plane or part of one.
func (f *Fleet) inControlPlane(n *node) bool {
	belongs := func(a *node) bool { return a.role() == catalog.ControlPlane || a.Object.InControlPlane }
	return belongs(n) || f.ancestor(n, belongs) != nil
}
