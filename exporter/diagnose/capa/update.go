// Package capa holds what is known about the updates that a provider submits to
// a cloud service, for a nodegroup or a control plane. CAPA reports none of their
// outcomes, so they are inferred unless AWS is asked. Other providers' are read
// by the same signals.
package capa

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Update covers an update that is refused, has failed after it was accepted, or is slow.
func Update(v *diagnose.View, n *graph.Node) (symptoms []diagnose.Symptom) {
	u := readUpdate(v, n)
	if u == nil {
		return nil
	}
	// AWS keeps no record of a refusal. For the rest its answer decides, and the inferences are the fallback.
	failed, failing := u.failedInAWS()
	detectors := []func() (diagnose.Symptom, bool){u.refused, u.refusedByEvents, u.hiddenRefusal}
	switch {
	case u.answered():
		detectors = append(detectors, u.runningInAWS)
	case failing && failed.Standing != diagnose.Unproven:
		detectors = append(detectors, u.running)
	default:
		detectors = append(detectors, u.degraded, u.resubmitted, u.running, u.awaitedByEvents)
	}
	if failing {
		symptoms = append(symptoms, failed)
	}
	for _, detect := range detectors {
		if s, found := detect(); found {
			symptoms = append(symptoms, s)
		}
	}
	return u.withDoubts(symptoms)
}

// update is what an object and its history say about its latest update.
type update struct {
	*diagnose.View
	node          *graph.Node
	memory        *history.Memory
	failed, stuck *catalog.Alert

	// submissions are those of the latest update, oldest first.
	submissions []history.Occurrence
	skew        skew
	// awaited is the condition that says that the provider waits for an update to end, if any.
	awaited resource.Condition
	// answer is the latest from AWS, or nil if that is not asked.
	answer *Answer
}

// readUpdate returns nil for an object that is not updated in this way.
func readUpdate(v *diagnose.View, n *graph.Node) *update {
	failed, stuck := catalog.NodegroupUpdateFailed, catalog.NodegroupUpdateStuck
	if n.Role() == catalog.ControlPlane {
		failed, stuck = catalog.ControlPlaneUpdateFailed, catalog.ControlPlaneUpdateStuck
	} else if n.Role() != catalog.Nodegroup {
		return nil
	}
	u := &update{View: v, node: n, memory: v.History.Memory(n), failed: failed, stuck: stuck, answer: AnswerAbout(v.History, n)}
	u.awaited = n.Object.Best(awaits)
	if e := u.obstacle(); e != nil && !u.awaited.Exists() {
		// An error has taken the wait's place, and says nothing of the update.
		u.awaited = u.memory.RevisionAt(e.Onset.At.Add(-diagnose.Settle)).Best(awaits)
	}
	u.skew = u.readSkew()
	u.submissions = u.latestSubmissions()
	return u
}

// obstacle returns the episode of an error that keeps the provider from following the update, or nil.
func (u *update) obstacle() *history.Episode {
	if u.node.Object.Has(saysDegraded) || u.node.Object.Failure != "" {
		return nil
	}
	return u.Failing(u.node, catalog.Cause)
}

func saysDegraded(c resource.Condition) bool { return c.Signal == catalog.Degraded }

// stated returns the condition that says that an update is running, if any.
func (u *update) stated() resource.Condition {
	return u.node.Object.Best(func(c resource.Condition) bool {
		family := c.Signal.Family()
		return (family == catalog.Update || family == catalog.Cause) && u.Reading(u.node, c) == catalog.Progressing && !c.Awaits()
	})
}

func awaits(c resource.Condition) bool { return c.Awaits() }

// failure returns a symptom of the update's failure, without its times.
func (u *update) failure(signal catalog.Signal) diagnose.Symptom {
	return diagnose.Symptom{Alert: u.failed, State: catalog.Failed, Signal: signal}
}

// unproven returns a failure that can be neither shown nor ruled out.
func (u *update) unproven() diagnose.Symptom { return new(u.failure(catalog.UpdateSubmitted)).Doubt() }

// idleSince returns when a condition that speaks of updates last turned healthy, or 0.
func idleSince(o *resource.Object) (since resource.Time) {
	for c := range o.Conditions {
		if c.Signal == catalog.Update && c.State == catalog.OK {
			since = max(since, c.Changed)
		}
	}
	return since
}

// lastUpdateEnded is like idleSince, but also knows of an update that another followed at once.
func lastUpdateEnded(o *resource.Object) resource.Time {
	return max(idleSince(o), o.Best(updating).Changed)
}

func updating(c resource.Condition) bool {
	return c.Signal == catalog.Update && c.Reading == catalog.Progressing && !c.Awaits()
}

// machinePool returns the record of the MachinePool that owns a nodegroup, or nil.
func (u *update) machinePool() *resource.Object {
	if owner := u.node.Owner(); owner.Role() == catalog.MachinePool {
		return owner.Object
	}
	return nil
}

func (u *update) autoscaled() bool { return u.machinePool() != nil && u.machinePool().Scale.Autoscaled }

// nodesUnsettled reports whether the nodegroup's Nodes are not what its MachinePool asks for.
func (u *update) nodesUnsettled() bool {
	return u.machinePool() != nil && clusterapi.Unsettled(u.machinePool())
}
