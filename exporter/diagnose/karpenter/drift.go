package karpenter

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// blockerLasts is how long an Event's blocker counts. client-go's rate limit can hold back its repeats for over 10 minutes.
	blockerLasts = 20 * time.Minute
	// thaw is how long a pool gets to replace a node once a scheduled freeze has ended.
	thaw = time.Hour
	// mostWindows bounds the search for the end of a freeze whose windows follow each other.
	mostWindows = 1000
)

// drifted returns a claim's Drifted condition if it is true.
func drifted(n *graph.Node) resource.Condition { return diagnose.Having(n.Object, "Drifted", "True") }

// Drift covers a NodePool with drifted claims. It is making progress while they get fewer.
func Drift(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if n.Role() != catalog.NodePool {
		return nil
	}
	freezes := *cmp.Or(n.Object.Freezes, new([]resource.Freeze))
	if slices.ContainsFunc(freezes, func(f resource.Freeze) bool { return f.Schedule == nil }) {
		return nil
	}
	d := readDrift(v, n)
	if len(d.waiting) == 0 {
		return nil
	}
	s := diagnose.Symptom{
		Alert: catalog.DriftStuck, State: catalog.Progressing, Standing: diagnose.Chronic,
		Onset: diagnose.Since(drifted(d.waiting[0]).Changed), Progress: d.lastLeft, Evidence: d.evidence(),
		Marks: &history.Marks{LastOutdated: resource.Count(len(d.waiting))},
	}
	track := v.Track(n, &s)
	moved := track.Marks != nil && s.Marks.LastOutdated < track.Marks.LastOutdated
	if moved {
		s.Progress = v.Now
	}
	switch {
	case track.Active():
	case v.History.Fresh():
		// No object records a replacement, so any newer claim may have been one. An edit, which may have lifted a budget, resets Ready.
		// The status is written whenever a node goes.
		s.Progress = max(s.Progress, newestClaim(n), n.Object.Condition("Ready").When("True"), n.Object.Writes.Status)
	default:
		s.Progress = v.Now // drift that is older has been waiting on purpose
	}
	threshold := v.Threshold(n, s.Alert)
	began := min(s.Onset.At, cmp.Or(track.Onset.At, s.Onset.At))
	if due := max(began, s.Progress, track.Progress).Add(threshold); len(freezes) > 0 {
		s.Delays = []diagnose.Delay{{Until: thawed(freezes, due), Why: "a scheduled disruption budget lets no node be replaced"}}
	}
	doubt := s.Doubt()
	if !moved && v.FoundAtStartUp(n, &doubt) && v.Now.Sub(max(began, d.lastLeft)) >= threshold {
		return []diagnose.Symptom{s, doubt}
	}
	return []diagnose.Symptom{s}
}

// drift is the state of a pool's drifted claims.
type drift struct {
	// waiting are those that should be replaced, the oldest drift first.
	waiting []*graph.Node
	// lastLeft is when the latest of those that are leaving began to.
	lastLeft resource.Time
	blockers map[string]*resource.Event // by claim
}

func readDrift(v *diagnose.View, pool *graph.Node) (d drift) {
	for _, claim := range v.Below(pool) {
		switch {
		case !drifted(claim).Exists():
		case claim.Object.Deletion != nil:
			d.lastLeft = max(d.lastLeft, claim.Object.Deletion.Requested)
		default:
			d.waiting = append(d.waiting, claim)
		}
	}
	if len(d.waiting) == 0 {
		return d
	}
	d.blockers = map[string]*resource.Event{}
	for _, event := range claimEvents(v, pool, catalog.DisruptionBlocked, catalog.DisruptionRefused) {
		if v.Now.Sub(event.Last) <= blockerLasts {
			d.blockers[event.About.Name] = event
		}
	}
	d.waiting = slices.DeleteFunc(d.waiting, func(claim *graph.Node) bool {
		event := d.blockers[claim.Object.Name]
		return event != nil && claimKind.Of(v).EventSignal(event.Reason, event.Message) == catalog.DisruptionRefused
	})
	slices.SortFunc(d.waiting, func(a, b *graph.Node) int {
		return cmp.Or(cmp.Compare(drifted(a).Changed, drifted(b).Changed), graph.ByName(a.Object, b.Object))
	})
	return d
}

func (d drift) evidence() diagnose.Evidence {
	c := drifted(d.waiting[0])
	e := diagnose.Evidence{Reason: c.Reason, Message: fmt.Sprintf("Drifted NodeClaims waiting to be replaced: %d. ", len(d.waiting))}
	for _, claim := range d.waiting {
		if event := d.blockers[claim.Object.Name]; event != nil {
			e.Message += claim.Object.Name + " is blocked: " + event.Message
			e.Command = eventsCommand("reason=" + event.Reason + ",involvedObject.kind=NodeClaim")
			return e
		}
	}
	e.Message += "No Event names a blocker. Nodes that are leaving or not ready use up the pool's disruption budget"
	e.Command = claimsCommand(d.waiting[0].Pool)
	return e
}

// newestClaim returns when the pool's latest claim that has not drifted was made, or 0.
func newestClaim(pool *graph.Node) (created resource.Time) {
	for _, claim := range pool.Children() {
		if !drifted(claim).Exists() && registered(claim.Object) {
			created = max(created, claim.Object.Created)
		}
	}
	return created
}

// thawed returns the first time from t on at which no freeze has been in force for a while.
func thawed(freezes []resource.Freeze, t resource.Time) resource.Time {
	for range mostWindows {
		before := t
		for _, f := range freezes {
			// A schedule that never comes gives the zero time.
			if opened := f.Schedule.Next(t.Add(-f.Duration - thaw).UTC()); !opened.IsZero() && resource.TimeOf(opened) <= t {
				t = resource.TimeOf(opened).Add(f.Duration + thaw)
			}
		}
		if t == before {
			return t
		}
	}
	return t.Add(10 * 365 * 24 * time.Hour) // the windows leave no gap
}

func claimsCommand(pool string) string {
	return "kubectl get nodeclaims -o wide -l karpenter.sh/nodepool=" + diagnose.Quote(pool)
}

// DriftWaitsForMember inhibits drift while a claim alerts: one that is stuck or dead uses up the pool's budget.
var DriftWaitsForMember = diagnose.Inhibition{
	Name: "one of its NodeClaims is in trouble", Of: []*catalog.Alert{catalog.DriftStuck},
	Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
		return s.WorstBelow(n, func(member *graph.Node, _ *diagnose.Finding) bool { return s.MayFire(member) })
	},
}
