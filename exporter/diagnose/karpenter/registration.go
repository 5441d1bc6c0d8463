package karpenter

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// slowToJoin is the age by which a sound node has registered.
	slowToJoin = 4 * time.Minute
	// lossLasts is how long a pool counts as failing after a loss with no claim left to tell.
	lossLasts = 30 * time.Minute
	// replacedWithin is the age by which Karpenter has given up a claim that does not register.
	replacedWithin = 15*time.Minute + diagnose.Settle
)

// joining sums up a pool's claims that have not registered.
type joining struct {
	oldest                    resource.Time // 0 if there is none
	struggling, failsToLaunch bool
}

func joiningClaims(v *diagnose.View, pool *graph.Node) (j joining) {
	for _, claim := range v.Below(pool) {
		if o := claim.Object; claim.Role() == catalog.NodeClaim && o.Deletion == nil && !registered(o) {
			j.oldest = min(cmp.Or(j.oldest, o.Created), o.Created)
			j.failsToLaunch = j.failsToLaunch || launchError(o).Exists()
			j.struggling = j.struggling || j.failsToLaunch || v.Now.Sub(o.Created) > slowToJoin
		}
	}
	return j
}

// Registration covers a NodePool whose nodes keep failing to join. Karpenter
// replaces such a claim before it could alert, so the pool is what fails.
// NodeRegistrationHealthy can start that, but stays False long after claims have joined.
func Registration(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if n.Role() != catalog.NodePool {
		return nil
	}
	members := cmp.Or(v.History.Memory(n).Members, &history.Members{})
	stated, claims := v.Showing(n, catalog.Registration, catalog.Failed), joiningClaims(v, n)
	lastJoin, lastLoss := last(members.Joins), last(members.Losses)
	lastFailure := max(lastLoss, min(stated.Changed, v.Now))
	recent := v.Now.Sub(lastFailure) <= lossLasts
	recovered := false
	if i, _ := slices.BinarySearch(members.Joins, lastFailure); lastFailure != 0 && i < len(members.Joins) {
		recovered = claims.oldest == 0 || claims.oldest >= members.Joins[i] // claims made since then are new business
	}

	s := diagnose.Symptom{Alert: catalog.ProvisioningFailed, State: catalog.Failed, Signal: catalog.Registration}
	doubt := s.Doubt()
	// Losses before start-up are recorded nowhere, so it is uncertain for as long as claims are joining and none has.
	var symptoms []diagnose.Symptom
	if v.FoundAtStartUp(n, &doubt) && (claims.oldest != 0 || recent && !recovered) && lastJoin < v.History.StartedAt().Add(-slowToJoin) {
		symptoms = append(symptoms, doubt)
	}
	switch losses := lossesInARow(members, lastJoin); {
	case recovered, !recent && !claims.struggling:
		return symptoms
	case v.Track(n, &s).Active():
	case stated.Exists() && lastJoin <= stated.Changed:
		s.Onset = diagnose.Since(stated.Changed)
	case losses >= 2 || losses == 1 && (stated.Exists() || claims.failsToLaunch):
		s.Onset = diagnose.Since(lastLoss)
	default:
		return symptoms
	}
	if s.Evidence = diagnose.Cite(stated, ""); !stated.Exists() {
		s.Message = "Its NodeClaims keep being replaced before a node joins"
		if lost := members.LastLost; lost != nil {
			if c := cmp.Or(launchError(lost), lost.Condition("Registered")); c.Exists() {
				s.Reason, s.Message = c.Reason, s.Message+": "+c.Message
			}
		}
	}
	s.Command = claimsCommand(n.Object.Name)
	return append(symptoms, s)
}

func last(times []resource.Time) resource.Time {
	if len(times) == 0 {
		return 0
	}
	return times[len(times)-1]
}

// lossesInARow counts the latest losses that neither a join nor a long calm divides.
func lossesInARow(members *history.Members, lastJoin resource.Time) (count int) {
	next := last(members.Losses)
	for _, at := range slices.Backward(members.Losses) {
		if at < lastJoin || next.Sub(at) > lossLasts+registrationTimeout {
			break
		}
		count, next = count+1, at
	}
	return count
}

// awaitLoss delays the error of a claim that a restart found, which may be the next of many. If so, its pool alerts once it is lost.
func awaitLoss(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	if o := n.Object; !registered(o) && o.Created < v.History.RestartedAt().Add(diagnose.Settle) && v.Pool(n) != nil {
		s.Await(o.Created.Add(replacedWithin), "its NodePool may have lost others before it")
	}
}

// FailingPool inhibits a claim that has not joined while its pool is the cause.
var FailingPool = diagnose.Inhibition{
	Name: "its whole NodePool cannot bring up nodes", Of: []*catalog.Alert{catalog.ProvisioningFailed, catalog.ProvisioningStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) (cause diagnose.Cause) {
		if n.Role() != catalog.NodeClaim || registered(n.Object) {
			return cause
		}
		pool := s.Pool(n)
		return diagnose.If(s.Shows(pool, func(shown *diagnose.Symptom) bool {
			return shown.Standing != diagnose.Unproven &&
				(shown.Alert == catalog.ProvisioningFailed || shown.Alert == catalog.NodeClassNotReady && !broken(s.NodeClass(pool)))
		}), pool)
	},
}
