package diagnose

import (
	"cmp"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// provision covers an object that has never been up.
func (l *look) provision(n *node) []candidate {
	o := n.Object
	if (o.Kind.Role.IsProvider() || o.Kind.Role == catalog.Resource) && n.owner == nil && !speaks(o) {
		return nil // nothing refers to it, so no controller is meant to act
	}
	stuck := newCandidate(catalog.ProvisioningStuck, catalog.Progressing, o.Created)
	stuck.cite(l.firstObstacle(n), "Not up yet, and its controller gives no reason")
	stuck.Since = max(stuck.Since, l.holdWhileWaiting(n, &stuck))
	candidates := []candidate{stuck}

	for i := range n.memory.runs {
		r := &n.memory.runs[i]
		if r.family == catalog.Unreachable {
			continue
		}
		if l.awaitError(n, &candidates[0], r); r.ended != 0 {
			continue
		}
		failed := l.failure(n, catalog.ProvisioningFailed, r, o.Created)
		if r.family.IsMirror() {
			l.holdMirror(n, &failed)
		} else if n.role() == catalog.Machine {
			failed.holdBy(l.causeBelow(n, func(_ *node, f *Finding) bool { return f.State == catalog.Failed }))
		}
		candidates = append(candidates, failed)
	}
	if n.role() == catalog.NodeClaim {
		for i := range candidates {
			l.holdClaim(n, &candidates[i])
		}
	}
	return candidates
}

// speaks reports whether the object itself says that something is amiss or under way.
func speaks(o *resource.Object) bool {
	return o.Failure != "" || hasAny(o, func(c resource.Condition) bool { return c.Reading >= catalog.Progressing && c.Signal != catalog.Silent })
}

// firstObstacle returns the condition that best says what the object waits for, if any.
func (l *look) firstObstacle(n *node) resource.Condition {
	waiting := func(c resource.Condition) bool { return c.State != catalog.OK && c.Signal != catalog.Silent }
	// A Machine's Node conditions only repeat that its bootstrap or infrastructure is not there yet.
	for _, signal := range []catalog.Signal{catalog.MirrorsBootstrap, catalog.MirrorsInfrastructure, catalog.MirrorsControlPlane} {
		if c := n.best(func(c resource.Condition) bool { return c.Signal == signal && waiting(c) }); c.Exists() {
			return c
		}
	}
	return cmp.Or(
		n.best(func(c resource.Condition) bool { return c.Signal != catalog.Informs && !c.Derived() && waiting(c) }),
		n.best(waiting))
}

// holdWhileWaiting holds the candidate while the object only waits for another,
// and returns when its wait for its cluster ended, or 0.
func (l *look) holdWhileWaiting(n *node, c *candidate) Time {
	fits := anyFinding
	if n.memory.lostMembers >= 2 {
		fits = l.dueFinding // its members are replaced before they can alert
	}
	c.holdBy(l.causeBelow(n, fits))
	role, cluster := n.role(), l.cluster(n)
	if role == catalog.Infrastructure || role == catalog.Nodegroup {
		if bootstrap := n.owner.child(catalog.Bootstrap); l.finding(bootstrap) != nil {
			c.holdBy(bootstrap)
		}
	}
	switch {
	case role == catalog.Cluster || !cluster.exists():
		return 0
	case role == catalog.Infrastructure && n.owner == cluster:
		// A managed cluster's infrastructure object is a shell that waits for its control plane.
		if plane := cluster.child(catalog.ControlPlane); plane != nil && !plane.beenUp() && !speaks(n.Object) {
			c.holdBy(plane)
		}
		return 0
	case role == catalog.Machine:
		l.holdIfUnreachable(n, c)
	}
	if !l.inControlPlane(n) {
		return l.holdUntilClusterIsUp(n, c)
	}
	ready, infrastructure := cluster.Object.Condition("InfrastructureReady"), cluster.child(catalog.Infrastructure)
	switch {
	case cluster.beenUp():
		return 0
	case infrastructure != nil && !infrastructure.beenUp() && speaks(infrastructure.Object):
		c.holdBy(infrastructure)
	case infrastructure == nil && ready.Is("False") && role == catalog.ControlPlane && hasMachines(n.Object):
		c.holdBy(cluster)
	}
	if role == catalog.ControlPlane && !hasMachines(n.Object) {
		return 0 // a managed control plane builds its own infrastructure
	}
	return min(ready.When("True"), l.now)
}
