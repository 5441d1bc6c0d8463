package karpenter

import (
	"fmt"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Node covers a claim whose Node is not ready. The claim itself stays Ready.
func Node(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	unready := v.History.UnreadyNode(n)
	if unready == nil {
		return nil
	}
	s := diagnose.Symptom{Alert: catalog.ResourceUnhealthy, State: catalog.Failed, Signal: catalog.Cause, Onset: diagnose.Since(unready.Since)}
	s.Reason, s.Message = unready.Reason, fmt.Sprintf("Its Node %s is not ready (Ready=%s): %s", n.Object.NodeName, unready.Status, unready.Message)
	s.Command = "kubectl describe node " + diagnose.Quote(n.Object.NodeName)
	if watch := v.History.Watch(resource.NodeKind.ID(), ""); watch.State == history.Lost && unready.Since.Add(v.Threshold(n, s.Alert)) > watch.Since {
		s.Delays = []diagnose.Delay{{Until: v.Now.Add(diagnose.NotYet), Why: "Nodes are not being watched, so what is known may be out of date"}}
	}
	return []diagnose.Symptom{s}
}

// firstAnswerTakes is how long a drain that is found in a list may wait to be told its blocker.
const firstAnswerTakes = 2 * time.Minute

// Blocker is the fact, about a claim, of what holds up its drain. Message is empty if that could not be found out.
type Blocker struct{ Reason, Message string }

// ID implements history.Fact.
func (Blocker) ID() string { return "blocker" }

// Alarming implements history.Fact.
func (Blocker) Alarming() bool { return false }

// Watched implements history.Fact.
func (Blocker) Watched() bool { return false }

// BlockersAreSought is the fact, about the zero key, that a source will give each slow drain its Blocker.
type BlockersAreSought struct{ Blocker }

// Watched implements history.Fact.
func (BlockersAreSought) Watched() bool { return true }

// AnnotateClaim adds what Karpenter's own ways say about a claim's symptom.
func AnnotateClaim(v *diagnose.View, n *graph.Node, s *diagnose.Symptom) {
	switch {
	case n.Role() != catalog.NodeClaim:
	case s.Alert == catalog.ProvisioningFailed:
		awaitLoss(v, n, s)
	case s.Alert == catalog.NodeDrainStuck && n.Object.NodeName != "":
		nameBlocker(v, n.Object, s)
	}
}

// nameBlocker names the Pod that holds up a claim's drain.
func nameBlocker(v *diagnose.View, o *resource.Object, s *diagnose.Symptom) {
	s.Command = "kubectl " + diagnose.PodsOn + diagnose.Quote(o.NodeName)
	switch blockers := history.Facts[Blocker](v.History, o.Key()); {
	case len(blockers) > 0 && blockers[0].Message != "":
		s.Reason, s.Message = blockers[0].Reason, blockers[0].Message
	case len(blockers) == 0 && history.Facts[BlockersAreSought](v.History, resource.Key{}) != nil:
		// A drain that is found overdue would else go out without the Pod's name.
		listed := max(v.History.StartedAt(), v.History.Watch(o.Kind.ID, "").Since)
		s.Delays = append(s.Delays, diagnose.Delay{Until: listed.Add(firstAnswerTakes), Why: "its Node's Pods are still being listed"})
	}
}
