package capa

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// An alert needs proof that an update goes wrong, and a gate needs proof that it
// has ended well. So a gate follows each pool's Course beside its findings.
const (
	// earliestRunOut is the soonest after a write that the provider's wait can run out.
	earliestRunOut = 29 * time.Minute
	// standstill is how long EKS lets a node take to join or to drain, and then the provider to submit again.
	standstill = 15*time.Minute + diagnose.Settle
)

// Gap is what the cluster has yet to show of a pool's update.
type Gap uint8

// The gaps.
const (
	NoGap Gap = iota
	// NoEnd is for an update that replaces instances, and may still run or have failed.
	NoEnd
	// NoProgress is for an instance refresh that seems to stand still, and is never tried again.
	NoProgress
	// NoSubmission is for an edit from before the first sight that no Event has followed. It may be one that gets none.
	NoSubmission
	// NoTrace is for a change of labels, taints or limits, of which CAPA shows nothing.
	NoTrace
)

// Course follows the updates of one of CAPA's pools. Its records must have a Description.
type Course struct {
	last, lastPool *resource.Object
	// edit is the latest that no submission has followed, as the roll that it may have begun.
	edit roll
	// rolls is set once an edit was seen that does replace instances, and configured for one that does not.
	rolls, configured bool
	// listed and listedBefore are the last two writes of the list of instances, each 0 where unknown.
	listed, listedBefore resource.Time
	startedAt            resource.Time
	roll                 roll
}

// roll is the latest update that replaces instances.
type roll struct {
	began resource.Time
	// old are the instances that were listed when it was first seen.
	old []uint64
	// version is the one that it raises the nodes to, if that is known.
	version resource.Minor
	ended   bool
}

// Observe takes in the pool as it is now. raised says that its version is known to have been raised.
func (c *Course) Observe(h *history.History, n *graph.Node, raised bool, now resource.Time) Gap {
	u := &update{node: n}
	o, pool := n.Object, u.machinePool()
	if pool == nil {
		return NoGap
	}
	if c.last == nil || c.last.UID != o.UID {
		*c = Course{startedAt: now, listed: o.Writes.Listed}
		c.recall(u, raised, now)
	} else {
		c.compare(u, now)
	}
	c.last, c.lastPool = o, pool
	for _, s := range h.Memory(n).Occurred(catalog.UpdateSubmitted) {
		if s.At > c.roll.began {
			c.roll = roll{began: s.At, old: o.Scale.Instances, version: targetOf(s.Message).Version}
		}
		if s.At >= c.edit.began.Add(-diagnose.Settle) {
			c.edit = roll{}
		}
	}
	if len(c.edit.old) > 0 && !o.Scale.ListsAnyOf(c.edit.old) { // a run of refusals can cost a submission its Event
		c.roll, c.edit = c.edit, roll{}
	}
	if isGroup(o) && pool.Scale.Behind() {
		c.roll.version = pool.Scale.Wanted
	}
	c.roll.ended = c.roll.ended || c.roll.began != 0 && c.rollHasEnded(u, now)
	switch open := c.roll.began != 0 && !c.roll.ended; {
	case open && isGroup(o) && now.Sub(max(c.roll.began, c.listed)) >= standstill:
		return NoProgress
	case open, c.edit.began != 0 && c.rolls:
		return NoEnd
	case c.configured:
		return NoTrace
	case c.edit.began != 0:
		return NoSubmission
	}
	return NoGap
}

// Ended reports whether the update that began at a time is known to have ended.
func (c *Course) Ended(began resource.Time) bool { return c.roll.ended && began <= c.roll.began }

// RestsOnSubmission reports whether a finding is of an update that neither a condition nor AWS confirms.
func RestsOnSubmission(f *diagnose.Finding) bool {
	return f.Alert == catalog.NodegroupUpdateStuck && f.Condition == "" && f.Reason == ""
}

// isGroup tells an Auto Scaling group, whose refresh CAPA starts with each new launch template and then forgets.
func isGroup(o *resource.Object) bool { return o.AWS.AutoScalingGroup != "" }

// recall finds the edits from before the first sight. Past an Event's life, one that was submitted looks like one that was not.
func (c *Course) recall(u *update, raised bool, now resource.Time) {
	o, pool := u.node.Object, u.machinePool()
	edited, poolEdited := editedAt(o), editedAt(pool)
	// A MachinePool is also edited to resize it, and where it lists versions they show what is unfinished.
	if pool.Scale.Oldest == 0 && (raised || u.autoscaled() && now.Sub(poolEdited) >= eventLife) {
		edited = max(edited, poolEdited)
	}
	if isGroup(o) {
		c.recallRefresh(u, edited, raised, now)
		return
	}
	if age := now.Sub(edited); age < eventLife {
		c.edit = roll{began: edited, old: o.Scale.Instances}
	} else if age < longestAttempt && u.autoscaled() {
		c.roll = roll{began: edited, old: o.Scale.Instances} // no condition shows a long update of such a pool
	}
	if pool.Scale.Oldest != 0 && !u.allListed() && now.Sub(poolEdited) < longestAttempt {
		c.roll = roll{began: poolEdited, old: o.Scale.Instances, version: pool.Scale.Wanted} // the Nodes that are missing may be the old ones
	}
	c.configured = queuesConfig(u)
}

// recallRefresh goes by the status, which has the launch template's version, and a condition that dates only its first change.
func (c *Course) recallRefresh(u *update, edited resource.Time, raised bool, now resource.Time) {
	o, pool := u.node.Object, u.machinePool()
	if o.Writes.Status < edited {
		edited = 0
	}
	began := max(edited, idleSince(o))
	if now.Sub(began) >= longestAttempt || now.Sub(max(began, c.listed)) >= eventLife || began.Sub(o.Created) <= resync {
		return
	}
	c.refresh(o, began)
	if before := began.Add(-diagnose.Settle); editedAt(pool) >= before && (raised || edited < before) {
		c.roll.version = pool.Scale.Wanted
	}
}

// queuesConfig reports whether a change other than of size waits behind the update that runs.
func queuesConfig(u *update) bool {
	pool := u.machinePool().Scale
	return (pool.Autoscaled || pool.Desired == pool.Current) && u.node.Object.Has(func(c resource.Condition) bool {
		return c.Awaits() && strings.HasPrefix(c.Message, "failed to reconcile nodegroup config:")
	})
}

func (c *Course) compare(u *update, now resource.Time) {
	o, before, pool := u.node.Object, c.last, u.machinePool().Scale
	if !slices.Equal(o.Scale.Instances, before.Scale.Instances) {
		c.listedBefore, c.listed = c.listed, now
	}
	newTemplate := o.Scale.Template != before.Scale.Template && before.Scale.Template != ""
	switch {
	case isGroup(o) && newTemplate:
		c.refresh(o, now)
	case isGroup(o):
	case newTemplate, o.Scale.Image != before.Scale.Image && o.Scale.Image != "",
		pool.Oldest == 0 && (pool.Wanted > c.lastPool.Scale.Wanted || o.Has(refusesVersion)):
		c.edit, c.rolls = roll{began: now, old: o.Scale.Instances}, true
	}
	c.configured = c.configured || o.AWS.Config != before.AWS.Config
}

func refusesVersion(c resource.Condition) bool {
	return c.Signal == catalog.VersionUpdate && c.Reading == catalog.Failed
}

func (c *Course) refresh(o *resource.Object, began resource.Time) {
	if !o.Scale.Held {
		c.roll = roll{began: began, old: o.Scale.Instances}
	}
}

func (c *Course) rollHasEnded(u *update, now resource.Time) bool {
	o, pool, r := u.node.Object, u.machinePool(), c.roll
	replaced := !o.Scale.ListsAnyOf(r.old)
	switch {
	case o.Has(awaits):
		return false
	case r.version != 0 && pool.Scale.Oldest != 0:
		// An autoscaled pool has enough Nodes while the surge is still being taken down.
		return pool.Scale.Oldest >= min(r.version, pool.Scale.Wanted) && u.allListed() && !pool.Condition("ReplicasReady").Is("False")
	case isGroup(o):
		return replaced
	}
	// CAPA submits until the spec is in force. So an update has ended well once CAPA is out of its wait, and submits nothing.
	since := func(t resource.Time, long time.Duration) bool {
		return t > r.began.Add(diagnose.Settle) && now.Sub(t) >= long
	}
	switch {
	case since(max(o.Condition("Ready").When("True"), idleSince(o)), diagnose.Settle):
		return true
	case len(r.old)+len(o.Scale.Instances) == 0:
		return now.Sub(r.began) >= resubmitsWithin // it has no node to replace
	case u.nodesUnsettled():
		return false
	}
	// The list of instances is written when the wait ends. Had the wait run out instead, a condition would say so.
	outOfWait, quietSince := !clusterapi.Surging(u.node), r.began
	if u.autoscaled() {
		// Here only the list is written then, and instances also go by themselves.
		if c.listed <= r.began && (c.listed != 0 || r.began >= c.startedAt.Add(-diagnose.Settle)) {
			return false // the list is still that of before the update
		}
		outOfWait = c.listed.Sub(max(r.began, c.listedBefore)) < earliestRunOut
		quietSince = max(r.began, cmp.Or(c.listed, c.startedAt))
	}
	afterWait := c.listed.Sub(r.began) > resync && since(c.listed, resubmitsWithin) // an earlier write may be from before it
	return outOfWait && (replaced || afterWait) || replaced && since(c.listed, standstill) || now.Sub(quietSince) >= resync+longestWait
}

// Unapplied reports whether AWS says that a nodegroup is not what its spec asks for.
func (a *Answer) Unapplied(n *graph.Node) bool {
	u := &update{node: n, answer: a}
	pool := u.machinePool()
	return n.Role() == catalog.Nodegroup && (a.InForce.dropped(n.Object.Scale) || u.configDiffers() ||
		pool != nil && a.InForce.Version != 0 && a.InForce.Version < pool.Scale.Wanted)
}
