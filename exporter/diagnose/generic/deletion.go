package generic

import (
	"cmp"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// pastDeadline is how long a controller may take to move on once a drain's deadline has come.
const pastDeadline = 5 * time.Minute

// Drain covers the draining of an object's Node.
func Drain(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	o, drain := n.Object, v.Project(n).Drain(n.Object)
	if !drain.Running {
		return nil
	}
	stuck := diagnose.Symptom{Alert: catalog.NodeDrainStuck, State: catalog.Progressing, Error: v.History.Memory(n).Episode(catalog.Drain)}
	stuck.Evidence = diagnose.Cite(
		cmp.Or(o.Best(func(c resource.Condition) bool { return c.Signal == catalog.Drain && v.Reading(n, c) != catalog.OK }), v.Project(n).DeletionStage(o)),
		"The Node is still draining. The controller does not say which Pod holds it: look for a PodDisruptionBudget or a karpenter.sh/do-not-disrupt Pod")
	if drain.Ended == 0 { // else a finished drain is being run again, and the recorded start is the first one's
		stuck.Onset = diagnose.Since(drain.Began)
	}
	if deadline := o.Deletion.DrainDeadline(drain.Began); deadline != 0 {
		stuck.Delays = []diagnose.Delay{{Until: deadline.Add(pastDeadline), Why: "its owner lets the drain run until a deadline"}}
	}
	if e := v.Failing(n, catalog.Drain); e != nil {
		return []diagnose.Symptom{stuck, v.Failure(n, catalog.NodeDrainFailed, e)}
	}
	return []diagnose.Symptom{stuck}
}

// Deletion covers every stage of a deletion but the drain.
func Deletion(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	o, drain := n.Object, v.Project(n).Drain(n.Object)
	if drain.Running && drain.Ended == 0 {
		return nil
	}
	s := diagnose.Symptom{
		Alert: catalog.DeletionStuck, State: catalog.Failed, Signal: catalog.Cause, Standing: diagnose.Fallback,
		Onset: diagnose.Since(max(drain.Ended, o.Deletion.Requested)),
	}
	events := v.History.Memory(n).Occurred(catalog.Deletion)
	switch failed := o.Best(func(c resource.Condition) bool { return c.Signal == catalog.Deletion }); {
	case failed.Exists():
		s.Evidence = diagnose.Cite(failed, blockers(o))
	case strings.Contains(o.OwnFailure(), "DELETE_FAILED"):
		s.Message = o.Failure
	case len(events) > 0:
		s.Reason, s.Message = events[len(events)-1].Reason, events[len(events)-1].Message
	default:
		s.State, s.Evidence = catalog.Progressing, diagnose.Cite(v.Project(n).DeletionStage(o), blockers(o))
	}
	return []diagnose.Symptom{s}
}

// blockers names what keeps the object, for when no condition does.
func blockers(o *resource.Object) string {
	switch {
	case len(o.Deletion.Hooks) > 0:
		return "Waiting for the hooks " + strings.Join(o.Deletion.Hooks, ", ")
	case len(o.Deletion.Finalizers) > 0:
		return "Waiting for the finalizers " + strings.Join(o.Deletion.Finalizers, ", ")
	}
	return "Waiting to be deleted"
}

func leaving(n *graph.Node) bool { return n.Object.Deletion != nil }

// OwnerIsLeaving inhibits whatever is wrong with an object that is about to be deleted.
var OwnerIsLeaving = diagnose.Inhibition{
	Name: "what it belongs to is being deleted",
	Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) diagnose.Cause {
		if leaving(n) || symptom.Alert == catalog.PausedTooLong {
			return diagnose.Cause{}
		}
		return diagnose.Cause{Node: s.Ancestor(n, leaving)}
	},
}

// WaitsForDeletion inhibits a deletion that waits for others.
var WaitsForDeletion = diagnose.Inhibition{
	Name: "its deletion waits for another", Of: []*catalog.Alert{catalog.DeletionStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
		cause := s.WorstBelow(n, func(member *graph.Node, _ *diagnose.Finding) bool { return leaving(member) })
		// These outlast the cluster's Machines, also when everything is deleted at once.
		if role := n.Role(); cause.Node == nil && (role == catalog.ControlPlane || role == catalog.Infrastructure && n.Owner().Role() == catalog.Cluster) {
			return s.WorstBelow(s.Cluster(n), func(member *graph.Node, _ *diagnose.Finding) bool {
				return leaving(member) && (member.Role() == catalog.Machine || member.Owner().Role() == catalog.Machine)
			})
		}
		return cause
	},
}
