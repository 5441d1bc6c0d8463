package diagnose

import (
	"cmp"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
)

// NotYet is how far ahead a delay lies that lasts for as long as something else
// does. It is more than a ruler's clock may be ahead of ours.
const NotYet = 4 * time.Minute

// judge inhibits and dates an object's symptoms, and picks its finding.
func (s *Scene) judge(verdict *verdict) {
	n := verdict.node
	for i := range verdict.cases {
		c := &verdict.cases[i]
		s.judging, c.track = i, s.Track(n, c.symptom)
		s.date(n, c)
		s.delay(n, c, s.inhibit(n, c))
		if c.cause == nil && c.symptom.Standing != Unproven && (verdict.chosen == nil || WorstFirst(&c.finding, &verdict.chosen.finding, s.Now) < 0) {
			verdict.chosen = c
		}
	}
	for i := range verdict.cases {
		c, chosen := &verdict.cases[i], verdict.chosen
		covered := chosen != nil && chosen.finding.IsDue(s.Now) && moreSevereFirst(&chosen.finding, &c.finding) <= 0
		if c.symptom.Standing == Unproven {
			// If it is firing, the rules keep another warning from starting beside it.
			covered = covered && (chosen.finding.Alert.Critical() || chosen.finding.Alert == c.finding.Alert)
		}
		c.uncertain = !covered && s.uncertain(c)
		// An error that alerts hides the object's slower work, which then gets its grace.
		if covered && c.cause == nil && chosen.finding.State == catalog.Failed && c.finding.State == catalog.Progressing {
			c.cause, c.finding.Inhibition = n, "the object's own error says more"
		}
	}
}

// date gives a symptom its onset, and the time at which its own age makes it due.
func (s *Scene) date(n *graph.Node, c *judged) {
	symptom := c.symptom
	onset := c.track.Onset
	if symptom.State == catalog.Failed {
		onset = cmp.Or(onset, c.track.Resumed(s.Now))
	}
	if onset.At == 0 {
		onset = Onset{At: s.Now, Known: !s.History.Fresh()}
	}
	// The earliest start that was claimed stands, so a flip between busy and failed does not restart the clock.
	if history.Believable(symptom.Onset.At, s.Now) {
		onset = Onset{At: min(onset.At, symptom.Onset.At), Known: symptom.Onset.Known}
	} else if symptom.State == catalog.Failed && c.track.Fired == 0 {
		// No object dates it, so it may have had a break while its watch was lost.
		if back := s.History.LostUntil(n, history.Grace, s.Now); onset.At < back {
			onset = Onset{At: back}
		}
	}
	symptom.Progress = max(min(symptom.Progress, s.Now), c.track.Progress)
	c.finding = Finding{
		Object: n.Object, Pool: n.Pool, Alert: symptom.Alert, State: symptom.State, Onset: onset, Due: symptom.DueAt,
		Evidence: symptom.Evidence, NodeName: n.Object.NodeName, chronic: symptom.Standing == Chronic,
	}
	f := &c.finding
	if n.Owner().Role() == catalog.Machine {
		f.NodeName = n.Owner().Object.NodeName
	}
	if f.Due == 0 {
		threshold := s.Threshold(n, f.Alert)
		f.Due = onset.At.Add(threshold)
		f.put(Delay{symptom.Progress.Add(threshold), "its threshold counts from its latest progress"})
	}
	if c.track.Fired == 0 {
		for _, delay := range symptom.Delays {
			f.put(delay)
		}
	}
	c.ripe = f.Due
}

func (f *Finding) put(delay Delay) {
	if delay.Until > f.Due {
		f.Due, f.Why = delay.Until, delay.Why
	}
}

// inhibit finds the first cause that explains a symptom, and returns when the last one ended.
func (s *Scene) inhibit(n *graph.Node, c *judged) (released Time) {
	for _, inhibition := range s.Rules.Inhibitions {
		if inhibition.Of != nil && !slices.Contains(inhibition.Of, c.symptom.Alert) {
			continue
		}
		cause := inhibition.Cause(s, n, c.symptom)
		if cause.Node != nil {
			c.cause, c.finding.Inhibition = cause.Node, inhibition.Name
			return 0
		}
		if history.Believable(cause.Ended, s.Now) {
			released = max(released, cause.Ended)
		}
	}
	if c.track.InhibitedAt != 0 {
		return s.Now
	}
	return max(released, c.track.ReleasedAt)
}

// delay puts off a symptom whose alert is not firing yet. Nothing but its own end stops one that is.
func (s *Scene) delay(n *graph.Node, c *judged, released Time) {
	f := &c.finding
	if c.track.Fired != 0 {
		f.Due = max(f.Due, c.track.Fired)
		return
	}
	// What has been shown anew since the release needs no time to clear up.
	if released != 0 && c.symptom.DueAt <= released {
		grace := history.Grace
		if cause := c.track.Cause; f.State == catalog.Failed && cause != nil && !cause.Exists() {
			grace = Settle // the cause was deleted, and the trouble goes on
		}
		// Only time by which an alert is put off uses up the grace.
		spent := max(c.ripe, s.History.NextStep()).Add(history.Grace - c.track.GraceUsed)
		f.put(Delay{min(released.Add(grace), spent), "what explained it has just ended, and it may clear up by itself"})
		c.inGrace = c.ripe <= s.Now && !f.IsDue(s.Now)
	}
	// An error that began too late to be awaited is not, or a string of short ones would put the alert off for good.
	if e := c.symptom.Error; e != nil && (e.Onset.At <= f.Due || e.FoundAs != 0 || !e.Onset.Known) {
		until := s.Now.Add(NotYet)
		if e.Ended != 0 {
			until = e.Ended.Add(history.EpisodeGap)
		}
		f.put(Delay{until, "an error in the same work may raise its own alert"})
	}
	if watch := s.History.WatchOf(n); watch.State == history.Lost && f.Due > watch.Since {
		f.put(Delay{s.Now.Add(NotYet), "its kind is not being watched, so what is known may be out of date"})
	}
	if s.listing {
		f.put(Delay{s.Now.Add(NotYet), "a kind is still being listed, and may hold its cause"})
	}
}

// uncertain reports whether a symptom's alert may be firing although it is not due here.
func (s *Scene) uncertain(c *judged) bool {
	atStartUp := c.track.AtStartUp || s.History.Fresh()
	switch {
	case c.cause == nil && c.symptom.Standing == Unproven:
		return true
	case c.cause == nil:
		return !c.finding.IsDue(s.Now) && (!c.finding.Onset.Known || atStartUp && c.ripe <= s.Now)
	case c.track.Fired != 0:
		return c.justInhibited(s.Now)
	}
	// What explains it may itself be new.
	cause := s.Finding(c.cause)
	return atStartUp && c.ripe <= s.Now && cause != nil && !cause.IsDue(s.Now) && s.MayFire(c.cause)
}

// justInhibited holds for long enough that, with the rules' own patience, an alert outlasts a blip.
func (c *judged) justInhibited(now Time) bool {
	return c.track.InhibitedAt == 0 || now.Sub(c.track.InhibitedAt) < Settle
}

// mayRecur reports whether a symptom found at start-up may be in, or just past, a short break of a trouble that alerts.
func (c *judged) mayRecur(v *View) bool {
	if !c.track.AtStartUp && !v.History.Fresh() {
		return false
	}
	if c.cause != nil {
		return !c.symptom.Signal.IsMirror() && c.justInhibited(v.Now)
	}
	return c.finding.State == catalog.Failed && !c.finding.IsDue(v.Now)
}
