package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const maxUsersNamed = 10

// nodeClass covers a Karpenter node class that a NodePool uses, and a NodePool
// whose class is not there to blame.
func (l *look) nodeClass(n *node) []candidate {
	switch {
	case n.role() == catalog.NodeClass && brokenClass(n):
		// Where NodePools cannot be seen, one is assumed.
		if users, seen := l.usersOf(n); len(users) > 0 || !seen {
			return l.classTrouble(n, users)
		}
	case n.role() == catalog.NodePool && n.Object.Deletion == nil:
		return l.poolWithoutClass(n)
	}
	return nil
}

func brokenClass(class *node) bool {
	return class.exists() && (class.Object.Deletion != nil || speaks(class.Object))
}

func (l *look) classTrouble(n *node, users []string) []candidate {
	c, found := l.trouble(n, catalog.NodeClassNotReady, catalog.Cause)
	if deletion := n.Object.Deletion; deletion != nil {
		c, found = newCandidate(catalog.NodeClassNotReady, catalog.Failed, 0), true
		c.signal, c.Message = catalog.Cause, "The node class is being deleted, so no node can be launched with it"
		l.date(n, &c, deletion.Requested)
	}
	if !found {
		return nil
	}
	if len(users) > 0 {
		c.Message += " (used by the NodePools: " + strings.Join(users[:min(len(users), maxUsersNamed)], ", ") + ")"
	}
	return []candidate{c}
}

func (l *look) poolWithoutClass(n *node) []candidate {
	class := l.classOf(n)
	c, found := l.trouble(n, catalog.NodeClassNotReady, catalog.MirrorsNodeClass)
	if !found && n.Object.ConditionCount() == 0 && n.Object.NodeClass != nil {
		// A NodePool of Karpenter 0.37 has no conditions.
		c, found = newCandidate(catalog.NodeClassNotReady, catalog.Failed, 0), brokenClass(class) || class == nil && l.seesClassKind(n.Object.NodeClass)
		c.signal, c.Message = catalog.MirrorsNodeClass, fmt.Sprintf("Its node class %s does not exist", n.Object.NodeClass.Name)
		if found {
			l.date(n, &c, 0)
		}
	}
	if !found {
		return nil
	}
	if brokenClass(class) {
		c.holdBy(class)
	} else if class != nil {
		c.releasedAt(lastChange(class.Object), l.now)
	}
	return []candidate{c}
}

// classKinds calls visit for each watched kind of node class that a reference can mean.
func (l *look) classKinds(ref *resource.Ref, visit func(*kindState)) {
	for id, state := range l.kinds {
		if state.kind != nil && state.kind.Role == catalog.NodeClass && cmp.Or(ref.Kind, id) == id {
			visit(state)
		}
	}
}

// classOf returns the node class of a NodePool or NodeClaim, or nil.
func (l *look) classOf(n *node) (class *node) {
	if ref := n.Object.NodeClass; ref != nil {
		l.classKinds(ref, func(state *kindState) {
			if found := state.nodes[""][ref.Name]; found.exists() {
				class = found
			}
		})
	}
	return class
}

func (l *look) seesClassKind(ref *resource.Ref) (seen bool) {
	l.classKinds(ref, func(state *kindState) { seen = seen || state.view("").listedAt != 0 })
	return seen
}

// usersOf returns the names of the NodePools that launch with a class, and whether NodePools can be seen.
func (l *look) usersOf(class *node) (users []string, seen bool) {
	for _, state := range l.kinds {
		if state.kind == nil || state.kind.Role != catalog.NodePool || state.view("").sight == Blind {
			continue
		}
		seen = true
		for _, pool := range state.nodes[""] {
			if pool.exists() && pool.Object.Deletion == nil && l.classOf(pool) == class {
				users = append(users, pool.Object.Name)
			}
		}
	}
	slices.Sort(users)
	return users, seen
}

// leavingClaim returns a NodeClaim whose deletion a deleted class waits for, or nil.
func (l *look) leavingClaim(class *node) *node {
	for n := range l.awake {
		if n.role() == catalog.NodeClaim && n.Object.Deletion != nil && l.classOf(n) == class {
			return n
		}
	}
	return nil
}
