package diagnose

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
)

// health covers every cause that no other subject has claimed.
func (l *look) health(n *node, others []candidate) (candidates []candidate) {
	o := n.Object
	if s := o.Scale; s != nil && s.Desired == 0 && s.Current <= 0 && n.role() != catalog.MachinePool {
		return nil // an emptied set keeps its last conditions for ever
	}
	claimed := func(of catalog.Signal) bool {
		return slices.ContainsFunc(others, func(c candidate) bool { return c.signal == of })
	}
	for _, of := range []catalog.Signal{
		catalog.Cause, catalog.Unreachable, catalog.Update,
		catalog.MirrorsInfrastructure, catalog.MirrorsBootstrap, catalog.MirrorsControlPlane, catalog.MirrorsMembers,
	} {
		if claimed(of) {
			continue
		}
		c, found := l.trouble(n, catalog.ResourceUnhealthy, of)
		if !found {
			continue
		}
		switch {
		case of.IsMirror():
			l.holdMirror(n, &c)
		case n.role() == catalog.Machine:
			// Whatever is wrong with its instance shows on its Node too.
			c.holdBy(l.causeBelow(n, anyFinding))
			if l.nodeIsBooting(n, &c) {
				c.State = catalog.Progressing
			}
		case n.role() == catalog.Addon:
			c.holdBy(l.unreadyCluster(o.Namespace))
		}
		if of == catalog.Unreachable || of == catalog.MirrorsMembers {
			l.holdIfUnreachable(n, &c)
		}
		candidates = append(candidates, c)
	}
	return candidates
}

// nodeIsBooting reports whether a Machine's failure is only that its new Node is
// not ready yet, as every Node is at first.
func (l *look) nodeIsBooting(n *node, c *candidate) bool {
	evidence := n.Object.Condition(c.Condition)
	return evidence.Exists() && evidence.NormalEarly && c.Since.Sub(n.Object.Created) < birthWindow && l.now.Sub(c.Since) < slowToJoin
}

// trouble makes a candidate of a family's failure, or else of its slow work.
func (l *look) trouble(n *node, alert *catalog.Alert, of catalog.Signal) (c candidate, found bool) {
	if r := n.memory.failing(of); r != nil {
		c = l.failure(n, alert, r, n.Object.Created)
	} else if slow := n.evidence(of, catalog.Progressing, l.now); slow.Exists() && slowIsTrouble(n, of) {
		c = newCandidate(alert, catalog.Progressing, slow.Changed)
		c.signal = of
		c.cite(slow, "")
	} else {
		return c, false
	}
	// A flip between busy and failed does not restart the clock.
	l.date(n, &c, c.Since)
	if due := c.Since.Add(l.threshold(n, alert)); c.Due == 0 || due < c.Due {
		c.Due = due
	}
	return c, true
}

// slowIsTrouble tells the families in which work that goes on is itself suspect.
// A pool's members and a cluster's parts are busy for hours in a sound rollout.
func slowIsTrouble(n *node, of catalog.Signal) bool {
	switch n.role() {
	case catalog.Machine:
		return true
	case catalog.NodePool:
		return of == catalog.Cause || of == catalog.MirrorsNodeClass
	case catalog.Nodegroup, catalog.ControlPlane:
		return false // it counts as an update
	}
	return of == catalog.Cause
}

// holdMirror holds a candidate that repeats another object, as long as that
// object can be seen: its own class decides, and a mirror can be stale.
func (l *look) holdMirror(n *node, c *candidate) {
	// An instance also fails for want of its bootstrap data, and a control plane for want of its network.
	c.holdBy(l.causeBelow(n, func(member *node, _ *Finding) bool {
		return l.mirrors(n, c.signal, member) || member.owner == n && member.role().IsProvider()
	}))
	for _, child := range n.children() {
		if c.held {
			return
		}
		if !l.mirrors(n, c.signal, child) {
			continue
		}
		// etcd and the API server can be unwell as a whole, with no Machine to blame.
		if n.role() == catalog.ControlPlane && c.Condition != "MachinesReady" && !speaks(child.Object) {
			c.releasedAt(lastChange(child.Object), l.now)
		} else {
			c.holdBy(child)
		}
	}
}

// mirrors reports whether a descendant is among what the signal repeats.
func (l *look) mirrors(n *node, signal catalog.Signal, member *node) bool {
	role := member.role()
	switch signal {
	case catalog.MirrorsBootstrap:
		return role == catalog.Bootstrap && member.owner == n
	case catalog.MirrorsInfrastructure:
		// A managed control plane can be its Cluster's infrastructure too.
		return member.owner == n && (role == catalog.Infrastructure || role == catalog.Nodegroup ||
			role == catalog.ControlPlane && !hasMachines(member.Object))
	case catalog.MirrorsControlPlane:
		return l.inControlPlane(member)
	}
	return n.role() != catalog.Cluster || !l.inControlPlane(member) && role != catalog.Standalone && (!role.IsProvider() || member.owner != n)
}

// unreadyCluster returns a Cluster of the namespace that nothing can be applied to, or nil.
func (l *look) unreadyCluster(namespace string) *node {
	for n := range l.awake {
		if o := n.Object; n.role() == catalog.Cluster && o.Namespace == namespace &&
			(!n.beenUp() || o.Deletion != nil || o.Condition("RemoteConnectionProbe").Is("False")) {
			return n
		}
	}
	return nil
}
