package capa

import (
	"cmp"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// A condition says how the provider's last try went. Until the next, a refusal can outlive its cause, or be hidden while that lasts.

// refreshNotStarted is the refusal that is never tried again.
const refreshNotStarted = "PostLaunchTemplateUpdateOperationSuccess"

// untriedUntil returns by when the provider will have tried again, if a refusal's cause may have gone since its last try. Else it is 0.
func (u *update) untriedUntil(refusal resource.Condition) resource.Time {
	plane, unseen := u.Cluster(u.node).Child(catalog.ControlPlane), u.History.UnseenUntil(u.node, history.Step, u.Now) > refusal.Changed
	tried := u.memory.Episode(catalog.Update).TriedAt
	switch {
	case refusal.Type == refreshNotStarted:
		if unseen && u.History.RestartedAt() != 0 && u.node.Object.Writes.Listed > refusal.Changed {
			return u.Now.Add(diagnose.NotYet) // somebody may have run the refresh
		}
	case u.obstacle() != nil && u.Showing(u.node, catalog.Cause, catalog.Failed).Changed > refusal.Changed && (unseen || u.editedSince(tried)):
		return u.Now.Add(diagnose.NotYet) // an earlier step fails, such as one for its IAM role
	case !refusal.Retried:
	case u.mayHaveMended(refusal, tried), unseen && refusal.Changed.Sub(u.last().At).Abs() <= diagnose.Settle:
		return refusal.Changed.Add(longestWait) // the provider waits for an accepted update, of this pool or of others
	case plane != nil && refusal.Changed <= lastUpdateEnded(plane.Object) && cmp.Or(plane.Object.Scale.Oldest, plane.Object.Scale.Wanted) >= u.skew.wanted &&
		strings.Contains(refusal.Message, "should be equal to Cluster"):
		return refusal.Changed.Add(longestAttempt) // its control plane has caught up, and other pools can hold all of the provider's workers
	}
	return 0
}

// mayHaveMended reports whether an edit since a time has touched what the refused call asks for.
func (u *update) mayHaveMended(refusal resource.Condition, t resource.Time) bool {
	if refusal.Signal == catalog.Update && u.reconfiguredSince(t) || editedAt(u.node.Object) > t {
		return true
	}
	ofVersion := refusal.Signal == catalog.VersionUpdate || u.node.Role() == catalog.ControlPlane
	return ofVersion && u.changedSince(t, history.Retargeted)
}

// hiddenRefusal keeps the page for a refusal whose place another error has taken, under a spec that stands still, and until it is due anew.
func (u *update) hiddenRefusal() (s diagnose.Symptom, found bool) {
	s = new(u.failure(catalog.Update)).Doubt()
	hidden, e := u.Track(u.node, &s).Active(), u.Failing(u.node, catalog.Cause)
	if e == nil {
		return s, hidden && (u.Failing(u.node, catalog.Update) != nil || len(u.refusals()) > 0)
	}
	paged := u.memory.HasFired(func(id history.TrackID) bool {
		return id.Activity == u.failed.Activity && (id.Signal == catalog.Update && id.Attempt == 0 || id.Signal != catalog.UpdateAwaited && id.Attempt == byEvents)
	})
	return s, (hidden || paged || u.History.Fresh() && u.History.RestartedAt() != 0) && !u.editedSince(e.Onset.At.Add(-diagnose.Settle))
}

// RefreshedByHand inhibits a refresh that could not start, once it has nothing left to replace. Only the next template clears its condition.
var RefreshedByHand = diagnose.Inhibition{
	Name: "every instance has been replaced since", Of: []*catalog.Alert{catalog.NodegroupUpdateFailed},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if symptom.Condition != refreshNotStarted {
			return diagnose.Cause{}
		}
		emptied := len(n.Object.Scale.Instances) == 0 && n.Owner().Role() == catalog.MachinePool && n.Owner().Object.Scale.Desired == 0
		old := s.History.Memory(n).RevisionAt(n.Object.Condition(refreshNotStarted).Changed).Scale.Instances
		return diagnose.If(len(old) > 0 && !n.Object.Scale.ListsAnyOf(old) || emptied, n)
	},
}

// LeftByWait inhibits an error that is not retried while an update runs. The provider blocks
// in its wait before it can clear the condition. One that had lasted by then goes on alerting.
var LeftByWait = diagnose.Inhibition{
	Name: "its provider is waiting for an update, and has not tried again", Of: []*catalog.Alert{catalog.ResourceUnhealthy},
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		c := n.Object.Condition(symptom.Condition)
		if age := s.Now.Sub(c.Changed); !c.Exists() || age < history.EpisodeGap || age >= longestWait || c.Changed.Sub(symptom.Onset.At) >= s.Threshold(n, symptom.Alert) {
			return diagnose.Cause{}
		}
		if ended := idleSince(n.Object); n.Role() == catalog.ControlPlane && n.Object.AWS != nil && ended > c.Changed {
			return diagnose.Cause{Ended: ended}
		}
		return diagnose.If(s.Stands(n, func(f *diagnose.Finding) bool {
			after := c.Changed.Sub(f.Onset.At)
			if f.Alert == catalog.ControlPlaneUpdateStuck {
				return n.Object.AWS != nil && f.Condition != "" && after.Abs() <= diagnose.Settle // a later step of the reconcile that submitted it
			}
			return f.Alert == catalog.NodegroupUpdateStuck && c.Retried && after >= -diagnose.Settle
		}), n)
	},
}
