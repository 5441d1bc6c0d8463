package diagnose

import (
	"cmp"
	"fmt"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// hasMachines tells a pool that Cluster API sizes from a managed control plane.
func hasMachines(o *resource.Object) bool { return o.Scale.Desired != resource.Unreported }

func outdated(s *resource.Scale) resource.Count {
	if s.UpToDate == resource.Unreported {
		return 0
	}
	return max(s.Current-s.UpToDate, 0)
}

// rollingCondition returns the condition that states a rollout, if any.
func rollingCondition(o *resource.Object) resource.Condition {
	if c := o.Condition("RollingOut"); c.Is("True") {
		return c
	}
	if c := o.Condition("MachinesSpecUpToDate"); c.Is("False") {
		return c
	}
	return resource.Condition{}
}

func rolling(o *resource.Object) bool { return outdated(o.Scale) > 0 || rollingCondition(o).Exists() }

// unsettled reports whether a pool's machines are not yet what its spec asks for.
func unsettled(o *resource.Object) bool {
	s, role := o.Scale, o.Kind.Role
	if role != catalog.MachineDeployment && role != catalog.MachinePool && role != catalog.ControlPlane || !hasMachines(o) {
		return false
	}
	counted := s.Current != resource.Unreported
	resizing := counted && s.Current != s.Desired && !s.Autoscaled || o.Condition("ScalingUp").Is("True")
	// An unavailable Machine of a control plane is a matter of health, not of an update.
	short := counted && s.Available != resource.Unreported && s.Available < min(s.Current, s.Desired) &&
		role != catalog.ControlPlane && !o.Condition("ReplicasReady").Is("True")
	return rolling(o) || resizing || short
}

// rollout covers a pool, or a control plane of Machines, that is on its way to its spec.
func (l *look) rollout(n *node) []candidate {
	o, m := n.Object, n.memory
	if o.Scale == nil {
		return nil
	}
	alert := catalog.RolloutStuck
	if n.role() == catalog.ControlPlane {
		alert = catalog.ControlPlaneUpdateStuck
	}
	nodegroup := n.child(catalog.Nodegroup)
	if !unsettled(o) && (n.role() != catalog.MachinePool || nodegroup != nil || !o.Scale.Behind()) {
		if m.progress != nil && !m.progress.undated {
			l.finished(n, alert, m.progress.began, l.now)
		}
		m.progress = nil
		return nil
	}
	p := l.trackProgress(n)
	c := newCandidate(alert, catalog.Progressing, p.began)
	c.Undated, c.fromCounts = p.undated, !rollingCondition(o).Exists()
	blocker := rolloutBlocker(n)
	c.cite(cmp.Or(blocker, rollingCondition(o)), describeCounts(o.Scale))
	if stated := rollingCondition(o); stated.Exists() {
		c.add(stated.Message)
	}

	// Time spent waiting for the cluster or its control plane does not count.
	if alert == catalog.RolloutStuck {
		p.at = max(p.at, l.holdUntilClusterIsUp(n, &c))
		if blocker.Exists() && blocker.Reason == "PreflightCheckFailed" {
			c.holdBy(l.updatingControlPlane(n))
		}
		if c.held {
			p.at = l.now
		}
	}
	c.Due = p.at.Add(l.threshold(n, alert))

	if o.Scale.Held {
		c.holdBy(n)
	}
	l.holdIfUnreachable(n, &c)
	// A stalled upgrade of a control plane pages even when a member has a warning of its own.
	if alert == catalog.RolloutStuck || !rolling(o) {
		c.holdBy(l.causeBelow(n, func(member *node, f *Finding) bool {
			return f.IsDue(l.now) || member == nodegroup && f.Alert.Activity == catalog.NodegroupUpdateStuck.Activity
		}))
	}
	return []candidate{c}
}

// rolloutBlocker returns the condition that says why no Machine is being made, if any.
func rolloutBlocker(n *node) resource.Condition {
	for _, witness := range append([]*node{n}, n.children()...) {
		if witness != n && (witness.role() != catalog.MachineSet || witness.Object.Scale.Desired == 0) {
			continue
		}
		if c := witness.best(func(c resource.Condition) bool {
			return c.State != catalog.OK && (c.Type == "MachinesCreated" || c.Reason == "PreflightCheckFailed")
		}); c.Exists() {
			return c
		}
		if c := witness.best(saysBlocked); c.Exists() {
			return c
		}
	}
	return resource.Condition{}
}

func describeCounts(s *resource.Scale) string {
	var parts []string
	for _, part := range []struct {
		count resource.Count
		words string
	}{{s.Desired, "wanted"}, {s.Current, "present"}, {s.UpToDate, "up to date"}, {s.Available, "available"}} {
		if part.count != resource.Unreported {
			parts = append(parts, fmt.Sprintf("%d %s", part.count, part.words))
		}
	}
	return "Replicas: " + strings.Join(parts, ", ")
}

func saysBlocked(c resource.Condition) bool {
	return (c.Type == "ScalingUp" || c.Type == "ScalingDown") && c.Status == "True" && strings.Contains(c.Message, "blocked")
}
