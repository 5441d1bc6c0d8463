package capa

import (
	"fmt"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// newsFor is how long after it is learnt a failure can start a page. A later edit does not bring it back.
	newsFor = 5 * time.Minute
	// oldFailure is the age past which CAPA would have tried again, had the spec gone on asking for the update.
	oldFailure = 24 * time.Hour
	// retriedWithin is the longest from the start of an attempt to that of its retry.
	retriedWithin = longestAttempt + resync
	// awaitsAWS is the Attempt of a doubt that only AWS can settle.
	awaitsAWS = -2
)

// answered reports whether AWS's answer decides. One that is overdue still does if nothing has happened since.
func (u *update) answered() bool {
	a := u.answer
	if a == nil || a.At == 0 {
		return false
	}
	return u.Now <= a.Until || len(a.Attempts) == 0 && len(u.submissions) > 0 && a.At > u.last().At.Add(diagnose.Settle) && !u.skew.behind()
}

// runningInAWS covers an update that is under way, from its true start.
func (u *update) runningInAWS() (diagnose.Symptom, bool) {
	attempt := u.answer.Running()
	if attempt == nil {
		// What the cluster shows may be newer than the answer, or be an update that was never submitted.
		s, found := u.running()
		return s, found && (s.Onset.At.Add(diagnose.Settle) > u.answer.At || u.skew.behind() && u.answer.InForce.Version < u.skew.wanted)
	}
	return diagnose.Symptom{
		Alert: u.stuck, State: catalog.Progressing, Signal: catalog.UpdateAwaited, Attempt: int64(attempt.Created),
		Onset: diagnose.Since(attempt.Created), Error: u.memory.Episode(catalog.Update),
		Evidence: diagnose.Evidence{Reason: "InProgress", Message: fmt.Sprintf("AWS says that the %s is still in progress", attempt)},
	}, true
}

func (a *Attempt) String() string {
	switch t := a.Target; {
	case a.Type == InstanceRefresh:
		return "instance refresh"
	case a.Type != VersionUpdate:
		return a.Type
	case t.Template != "":
		return "update to launch template version " + t.Template
	case t.Image != "":
		return "update to AMI version " + t.Image
	case t.Version != 0:
		return "update to version " + t.Version.String()
	}
	return "version update"
}

// failedInAWS covers an update that AWS has failed. That stands until a later one
// of its type succeeds, or the spec no longer needs it.
func (u *update) failedInAWS() (s diagnose.Symptom, found bool) {
	if u.answer == nil {
		return s, false
	}
	var types []string
	for _, failed := range slices.Backward(u.answer.Attempts) {
		if failed.State != catalog.Failed || slices.Contains(types, failed.Type) {
			continue
		}
		if types = append(types, failed.Type); !u.stands(failed) {
			continue
		}
		// It has the track of a resubmission, so that either can take over from the other.
		failure := u.failure(catalog.UpdateSubmitted)
		if !u.Track(u.node, &failure).Active() && !u.startsPage(failed) {
			s, found = u.doubt(u.failed, failed.LearntAt)
			continue
		}
		first := u.firstAttempt(failed)
		failure.Onset, failure.DueAt = diagnose.Since(first), min(first, u.Now)
		failure.Reason, failure.Message = failed.Code, fmt.Sprintf("AWS failed the %s: %s", &failed, failed.Errors)
		return failure, true
	}
	return s, found
}

// retry returns the attempt that is under way after a failed one, or nil.
func (u *update) retry(failed Attempt) *Attempt {
	return u.answer.latest(func(a Attempt) bool {
		return a.Type == failed.Type && a.State == catalog.Progressing && a.Created >= failed.Created
	})
}

func (u *update) stands(failed Attempt) bool {
	retry := u.retry(failed)
	switch {
	case failed.Type == InstanceRefresh:
		return true // CAPA never tries again, and nothing shows which instances are old
	case failed.Type == VersionUpdate && !u.answered() && u.over():
		return false
	case retry != nil && u.asksFor(retry.Target):
		return true
	case failed.Type == VersionUpdate:
		if differs, known := u.versionsDiffer(failed.Target); known {
			return differs
		}
	case failed.Type == ConfigUpdate && u.configDiffers():
		return true
	case u.reconfiguredSince(failed.Created):
		return false // the edit was taken back
	}
	// For as long as the provider sees a difference, it submits again within its resync.
	return min(u.Now, u.answer.Until) <= max(failed.Created.Add(resync), failed.Ended).Add(resync)
}

func (u *update) asksFor(target Target) bool {
	return !target.dropped(u.node.Object.Scale) && (u.skew.wanted == 0 || u.skew.wanted >= target.Version)
}

// versionsDiffer compares the version, image and launch template of the spec with those in force, as CAPA does.
func (u *update) versionsDiffer(target Target) (differs, known bool) {
	inForce, wanted, scale := u.answer.InForce, u.skew.wanted, u.node.Object.Scale
	if u.node.Role() == catalog.ControlPlane {
		if u.skew.oldest == 0 { // before CAPA 2.8
			return wanted >= target.Version, wanted != 0 && target.Version != 0
		}
		inForce.Version = u.skew.oldest
	}
	known = wanted != 0 && inForce.Version != 0 || scale.Image != "" && inForce.Image != "" || scale.Template != "" && inForce.Template != ""
	return inForce.Version != 0 && inForce.Version < wanted || inForce.dropped(scale), known
}

func (u *update) configDiffers() bool {
	inForce, wanted := u.answer.Config, u.node.Object.AWS.Config
	if inForce == nil {
		return false
	}
	differs := func(spec, actual resource.Count) bool { return spec != resource.Unreported && spec != actual }
	pool := u.machinePool()
	return wanted.Labels != inForce.Labels || wanted.Taints != inForce.Taints || differs(wanted.Min, inForce.Min) || differs(wanted.Max, inForce.Max) ||
		pool != nil && !u.autoscaled() && differs(pool.Scale.Desired, u.answer.Desired)
}

// startsPage tells a failure from an old one whose edit was taken back, and has been made again.
func (u *update) startsPage(failed Attempt) bool {
	ended, next := max(failed.Created, failed.Ended), u.retry(failed)
	switch age := u.Now.Sub(ended); {
	case u.Now.Sub(failed.LearntAt) >= newsFor:
		return false
	case next != nil:
		// An attempt that asks for something else, or comes long after it, is no retry of it.
		return next.Target == failed.Target && next.Created.Sub(ended) <= retriedWithin
	case u.answer.Trouble != "" && failed.Target != Target{} && u.asksFor(failed.Target):
		return true // CAPA sends nothing to a degraded nodegroup
	case failed.Ended != 0:
		return age < oldFailure
	case failed.Type == ConfigUpdate && u.node.Role() == catalog.Nodegroup && !u.configDiffers():
		return false // it may have been taken back, or else it is about to be retried
	case age > retriedWithin:
		// The edit may be new, with its update yet to be submitted.
		settled := u.Now.Sub(failed.LearntAt) >= diagnose.Settle && u.memory.RevisionAt(u.Now).At <= failed.LearntAt
		return age < oldFailure && settled && u.asksFor(failed.Target)
	}
	return u.asksFor(failed.Target)
}

// firstAttempt returns when the row of failures began that ends with one.
func (u *update) firstAttempt(failed Attempt) resource.Time {
	first := failed.Created
	for _, earlier := range slices.Backward(u.answer.Attempts) {
		if earlier.Type != failed.Type || earlier.Created > first {
			continue
		}
		if earlier.Target != failed.Target || first.Sub(earlier.Created) > oldFailure {
			break
		}
		first = earlier.Created
	}
	return first
}

// doubt keeps an alert firing that only AWS can have shown, from a moment on and until it is once ruled out.
func (u *update) doubt(alert *catalog.Alert, since resource.Time) (diagnose.Symptom, bool) {
	s := diagnose.Symptom{Alert: alert, State: alert.State, Signal: catalog.UpdateSubmitted, Standing: diagnose.Unproven, Attempt: awaitsAWS}
	if alert == u.stuck {
		s.Signal = catalog.UpdateAwaited
	}
	return s, u.Track(u.node, &s).Active() || u.Now.Sub(since) <= 2*history.Step
}

// withDoubts adds those of a silence of AWS. An alert that the cluster shows by itself also ends when the cluster says so.
func (u *update) withDoubts(symptoms []diagnose.Symptom) []diagnose.Symptom {
	if a := u.answer; a != nil && !u.answered() && u.Now.Sub(a.Until) < longestAttempt && !u.over() {
		if s, found := u.doubt(u.failed, a.Until); found && a.At == 0 {
			symptoms = append(symptoms, s)
		}
		if s, found := u.doubt(u.stuck, a.Until); found && (a.At == 0 || a.Running() != nil) {
			symptoms = append(symptoms, s)
		}
	}
	var shown []*catalog.Alert
	for i := range symptoms {
		if u.Track(u.node, &symptoms[i]).Fired != 0 {
			shown = append(shown, symptoms[i].Alert)
		}
	}
	return slices.DeleteFunc(symptoms, func(s diagnose.Symptom) bool { return s.Attempt == awaitsAWS && slices.Contains(shown, s.Alert) })
}
