package diagnose

import (
	"cmp"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Karpenter replaces a NodeClaim that does not join before the claim could
// alert, so the pool is what fails. Its timeouts are 15 minutes to register
// and, since 1.7, 5 to launch; a claim that goes sooner met a lack of capacity.
const (
	registrationTimeout = 14 * time.Minute
	launchTimeout       = 4*time.Minute + 30*time.Second
	// slowToJoin is the age by which a sound node has registered.
	slowToJoin = 4 * time.Minute
	// lossLasts is how long a pool counts as failing after a loss with no claim left to tell.
	lossLasts = 30 * time.Minute
)

// claimOutcomes is what a NodePool remembers of claims that have gone.
type claimOutcomes struct {
	// losses counts the claims that timed out since the pool last recovered.
	losses                 int
	failingSince, lastLoss Time
	evidence               resource.Condition // of the last loss
	// joinedAt is the first registration after the last loss.
	joinedAt Time
	// lastJoined is the latest registration.
	lastJoined Time
	// unproven is set from start-up for as long as claims are joining and none has.
	unproven bool
}

func (m *memory) outcomes() *claimOutcomes {
	if m.claims == nil {
		m.claims = &claimOutcomes{}
	}
	return m.claims
}

func registeredAt(claim *resource.Object) Time { return claim.Condition("Registered").When("True") }

func registered(claim *resource.Object) bool { return claim.Condition("Registered").Is("True") }

// launchError returns the claim's Launched condition if it shows an error.
func launchError(claim *resource.Object) resource.Condition {
	if c := claim.Condition("Launched"); c.Exists() && c.State == catalog.Failed {
		return c
	}
	return resource.Condition{}
}

// noteOutcome records on its pool that a claim has joined or been given up. before can be nil.
func (f *Fleet) noteOutcome(claim *node, before *resource.Object, now Time) {
	o := claim.Object
	if o.Deletion != nil && (before == nil || before.Deletion == nil) {
		f.noteLostClaim(claim, min(o.Deletion.Requested, now), now)
	}
	if registered(o) && (before == nil || !registered(before)) {
		if pool := f.pool(claim); pool != nil {
			f.wake(pool, now).outcomes().joined(min(cmp.Or(registeredAt(o), now), now))
		}
	}
}

func (c *claimOutcomes) joined(at Time) {
	c.lastJoined = max(c.lastJoined, at)
	if at >= c.lastLoss {
		c.joinedAt = min(cmp.Or(c.joinedAt, at), at)
	}
}

func (f *Fleet) noteLostClaim(claim *node, at, now Time) {
	o, pool := claim.Object, f.pool(claim)
	timeout := registrationTimeout
	if launchError(o).Exists() {
		timeout = launchTimeout
	}
	if pool == nil || registered(o) || at.Sub(o.Created) < timeout {
		return
	}
	c := f.wake(pool, now).outcomes()
	c.losses++
	c.lastLoss, c.joinedAt = at, 0
	if evidence := cmp.Or(launchError(o), o.Condition("Registered")); evidence.Exists() {
		c.evidence = evidence
	}
}

// registration covers a NodePool whose nodes keep failing to join.
func (l *look) registration(n *node) []candidate {
	if n.role() != catalog.NodePool {
		return nil
	}
	outcomes := n.memory.outcomes()
	stated := n.evidence(catalog.Registration, catalog.Failed, l.now)
	l.judgeOutcomes(n, outcomes, stated)
	if outcomes.failingSince == 0 {
		if outcomes.unproven {
			l.doubt(n, catalog.ProvisioningFailed, catalog.Failed)
		}
		return nil
	}
	c := newCandidate(catalog.ProvisioningFailed, catalog.Failed, outcomes.failingSince)
	c.signal, c.Undated = catalog.Registration, outcomes.unproven
	c.cite(stated, "")
	if !stated.Exists() {
		c.Message = "Its NodeClaims keep being replaced before a node joins"
		if last := outcomes.evidence; last.Exists() {
			c.Reason, c.Message = last.Reason, c.Message+": "+last.Message
		}
	}
	if class := l.classOf(n); brokenClass(class) {
		c.holdBy(class)
	} else if class == nil && len(l.poolWithoutClass(n)) > 0 {
		c.holdBy(n)
	}
	return []candidate{c}
}

// judgeOutcomes starts and ends the pool's failure. NodeRegistrationHealthy
// can start it, but stays False long after the claims have joined.
func (l *look) judgeOutcomes(n *node, c *claimOutcomes, stated resource.Condition) {
	lastFailure := c.lastLoss
	if stated.Exists() {
		lastFailure = max(lastFailure, min(stated.Changed, l.now))
	}
	if n.memory.lookedAt == 0 {
		c.unproven = l.foundAtStartUp(n)
		l.recallJoins(n, c)
	}
	if c.joinedAt < lastFailure {
		c.joinedAt = 0
		if c.lastJoined > lastFailure {
			c.joinedAt = c.lastJoined
		}
	}
	var pending, awaited, struggling, failsToLaunch bool
	for _, claim := range n.memory.verdict.below {
		if o := claim.Object; claim.role() == catalog.NodeClaim && o.Deletion == nil && !registered(o) {
			pending = true
			awaited = awaited || o.Created < c.joinedAt
			failsToLaunch = failsToLaunch || launchError(o).Exists()
			struggling = struggling || failsToLaunch || l.now.Sub(o.Created) > slowToJoin
		}
	}
	recent := l.now.Sub(lastFailure) <= lossLasts
	c.unproven = c.unproven && (pending || recent && c.joinedAt == 0) && c.lastJoined <= n.memory.wokeAt
	switch {
	case c.joinedAt != 0 && !awaited, !recent && !struggling:
		c.losses, c.failingSince = 0, 0
	case c.failingSince != 0:
	case stated.Exists() && c.lastJoined <= stated.Changed:
		c.failingSince = cmp.Or(stated.Changed, l.now)
	case c.losses >= 2 || c.losses == 1 && (stated.Exists() || failsToLaunch):
		c.failingSince = c.lastLoss
	}
}

// recallJoins takes the registrations that the pool's claims record.
func (l *look) recallJoins(n *node, c *claimOutcomes) {
	for _, claim := range n.children() {
		if at := registeredAt(claim.Object); believable(at, l.now) {
			c.lastJoined = max(c.lastJoined, at)
		}
	}
}

// holdClaim holds a claim that has not joined while its class or its pool is the cause.
func (l *look) holdClaim(n *node, c *candidate) {
	if registered(n.Object) {
		return
	}
	if class := l.classOf(n); !n.Object.Condition("Launched").Is("True") && brokenClass(class) && l.finding(class) != nil {
		c.holdBy(class)
	}
	pool := l.pool(n)
	if finding := l.finding(pool); finding != nil && (finding.Alert == catalog.ProvisioningFailed || finding.Alert == catalog.NodeClassNotReady) {
		c.holdBy(pool)
	}
}
