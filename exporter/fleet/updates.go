package fleet

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// retryGap is the longest that a failed update may show nothing, and still be the same one.
	retryGap = 15 * time.Minute
	// nearlyDue is how long before its alert a finding is given up if only a submission speaks for it.
	nearlyDue = 7 * time.Minute
	// lateEnd is how long an end that has not shown is still looked for. After that the update is not counted.
	lateEnd = 6 * time.Hour
)

type updateKey struct {
	object   resource.Key
	activity string
}

// ongoingUpdate is an update or rollout that the steps so far have shown. It counts as failed
// once, however often it is retried, and also as succeeded if a retry goes through.
type ongoingUpdate struct {
	alert *catalog.Alert
	began diagnose.Onset
	// first and pool are the records of the object and of its pool as it began.
	first, pool *resource.Object
	// attempt is the latest that AWS was seen to run, or nil.
	attempt *capa.Attempt
	// failed is set once an attempt has failed, and ran once one was seen to run, after that if it has.
	failed, ran bool
	// moved is set once a new Machine has worked, or an old one has begun to leave.
	moved bool
	// unconfirmed is set if its finding, should it go now, would go for want of evidence.
	unconfirmed bool
	// shownBy is the type of the condition that last said that it runs, if any.
	shownBy string
	seenAt  Time
}

// followUpdates reports the failures that have fallen due, and the updates and rollouts that have ended.
func (f *Fleet) followUpdates(report *diagnose.Report) {
	for finding := range report.Symptoms {
		switch finding.Alert.Activity {
		case catalog.RolloutStuck.Activity, catalog.NodegroupUpdateStuck.Activity, catalog.ControlPlaneUpdateStuck.Activity:
			f.followUpdate(finding, report.At)
		}
	}
	for key, u := range f.updates {
		if report.At.Sub(u.seenAt) > history.Step && f.conclude(u, report.At) {
			delete(f.updates, key)
		}
	}
}

func (f *Fleet) followUpdate(finding *diagnose.Finding, now Time) {
	key, n := updateKey{finding.Object.Key(), finding.Alert.Activity}, f.Graph.Find(finding.Object.Key())
	u, running := f.updates[key], finding.State == catalog.Progressing
	// A provider takes one update at a time, so the submission of another edit ends the one before.
	if u != nil && !u.failed && running && n.Role() == catalog.Nodegroup && u.seenAt != now && now.Sub(finding.Onset.At) <= diagnose.Settle &&
		finding.Onset.At.Sub(u.began.At) > diagnose.Settle && u.edited(n.Object) {
		f.finish(u.first, u.alert, f.outcome(u), u.began, finding.Onset.At)
		u = nil
	}
	if u == nil && !isUpdate(n, finding) {
		return
	}
	if u == nil {
		u = &ongoingUpdate{alert: finding.Alert, began: finding.Onset, first: n.Object, pool: f.versionHolder(n).Object}
		f.updates[key] = u
	}
	if answer := capa.AnswerAbout(f.History, n); answer != nil && answer.Running() != nil {
		u.attempt = answer.Running()
	}
	if u.seenAt = now; running {
		u.ran, u.shownBy = true, finding.Condition
	}
	u.unconfirmed = n.Role() == catalog.Nodegroup && capa.RestsOnSubmission(finding) && !finding.IsDue(now) && finding.Due.Sub(now) <= nearlyDue
	if s, first := n.Object.Scale, u.first.Scale; s != nil {
		u.moved = u.moved || s.Outdated() > 0 && s.Outdated() < first.Outdated() || s.Available > first.Available
	}
	// A provider retries for as long as the spec asks, so a failure may never end. It is counted as it falls due.
	if finding.State == catalog.Failed && finding.Cause == nil && finding.IsDue(now) {
		started := f.History.StartedAt()
		u.failed = u.failed || finding.Due <= started && now.Sub(started) <= diagnose.Settle // it is for the process before this one to count
		f.fail(u, now)
	}
}

func (f *Fleet) fail(u *ongoingUpdate, now Time) {
	if !u.failed {
		u.failed, u.ran = true, false
		f.finish(u.first, u.alert, Failed, u.began, now)
	}
}

// conclude takes an update that has had no symptom for two steps, and reports whether it is over.
func (f *Fleet) conclude(u *ongoingUpdate, now Time) bool {
	outcome, quiet, latest := f.outcome(u), now.Sub(u.seenAt), u.first
	if outcome != Abandoned {
		latest = f.Graph.Find(u.first.Key()).Object
	}
	shown := latest.Condition(u.shownBy)
	switch {
	case outcome == Abandoned && u.failed:
	case outcome == Failed:
		f.fail(u, now)
		return quiet >= retryGap
	case outcome == Succeeded && !u.ran: // a refusal has gone, perhaps only for a moment
		return quiet >= retryGap
	case outcome == Succeeded && shown.Exists() && shown.Reading == catalog.Failed: // an error hides whether it goes on
		return quiet >= lateEnd
	case outcome == Abandoned, !u.unconfirmed:
		f.finish(u.first, u.alert, outcome, u.began, u.seenAt.Add(history.Step))
	case len(u.first.Scale.Instances) == 0:
		f.finish(u.first, u.alert, outcome, diagnose.Onset{}, now) // nothing tells how long it took
	case u.keepsOldInstances(latest):
		return quiet >= lateEnd
	default:
		f.finish(u.first, u.alert, outcome, u.began, now)
	}
	return true
}

// isUpdate tells a rollout from a resize, and from the update of a nodegroup that its MachinePool only shows.
func isUpdate(n *graph.Node, finding *diagnose.Finding) bool {
	s := n.Object.Scale
	if s == nil || n.Role() == catalog.Nodegroup || !s.HasMachines() || finding.State == catalog.Failed {
		return true
	}
	return n.Child(catalog.Nodegroup) == nil && (s.Outdated() > 0 || s.Behind())
}

func (f *Fleet) versionHolder(n *graph.Node) *graph.Node {
	if n.Role() == catalog.Nodegroup && n.Owner().Role() == catalog.MachinePool {
		return n.Owner()
	}
	return n
}

func (f *Fleet) outcome(u *ongoingUpdate) Outcome {
	n := f.Graph.Find(u.first.Key())
	if n == nil || n.Object.Deletion != nil {
		return Abandoned
	}
	if answer := capa.AnswerAbout(f.History, n); answer != nil && u.attempt != nil {
		// An answer leaves out the attempts before the last that succeeded.
		i := slices.IndexFunc(answer.Attempts, func(a capa.Attempt) bool { return a.Type == u.attempt.Type && a.Created == u.attempt.Created })
		switch {
		case i < 0 || answer.Attempts[i].State == catalog.OK:
			return Succeeded
		case answer.Attempts[i].State == catalog.Failed:
			return Failed
		case answer.Attempts[i].State != catalog.Progressing:
			return Abandoned
		}
	}
	if n.Object.Scale == nil {
		return Succeeded
	}
	// An update or a rollout that ends with its old machines still there was taken back.
	if f.versionHolder(n).Object.Scale.Wanted < u.pool.Scale.Wanted || u.edited(n.Object) && u.keepsOldInstances(n.Object) ||
		u.first.Scale.Outdated() > 0 && !u.moved && outlasted(n, u.began.At) {
		return Abandoned
	}
	return Succeeded
}

// edited reports whether a provider's pool asks for something else than the update did. Only a failed one can have been of its config.
func (u *ongoingUpdate) edited(o *resource.Object) bool {
	first := u.first
	return o.Scale.Image != first.Scale.Image || o.Scale.Template != first.Scale.Template || u.failed && o.AWS != nil && first.AWS != nil && o.AWS.Config != first.AWS.Config
}

func (u *ongoingUpdate) keepsOldInstances(o *resource.Object) bool {
	return len(u.first.Scale.Instances) == 0 && !u.ran || o.Scale.ListsAnyOf(u.first.Scale.Instances)
}

func outlasted(pool *graph.Node, began Time) bool {
	for machine := range pool.Machines() {
		if machine.Object.Created < began && machine.Object.Deletion == nil {
			return true
		}
	}
	return false
}
