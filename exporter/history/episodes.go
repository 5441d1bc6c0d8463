package history

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

const (
	// EpisodeGap is the shortest break that ends an episode.
	EpisodeGap = 3 * time.Minute
	// StaleAfter is how long an error that is never cleared counts without being
	// written again. A controller's longest back-off is 1,000 seconds.
	StaleAfter = 20 * time.Minute
	// clockSkew is how far ahead of ours a controller's clock is believed.
	clockSkew = 5 * time.Minute
)

// Onset is when something began. If it is not Known, it began then or earlier.
type Onset struct {
	At    Time
	Known bool
}

// Believable reports whether an object gives a time that can have passed.
func Believable(t, now Time) bool { return t > 0 && t <= now.Add(clockSkew) }

// Episode is a stretch of failure of one family of signals, short breaks included.
type Episode struct {
	Family catalog.Signal
	Onset  Onset
	// Ended is set during a break.
	Ended Time
	// FoundAs is set if the episode was under way when the object was listed, to the time on its condition.
	FoundAs Time
	// TriedAt is when a refusal was last written: by our clock if that was seen, so that it compares with revisions.
	TriedAt Time
}

// Episodes returns the object's episodes, those in a break too.
func (m *Memory) Episodes() []Episode { return m.episodes }

// Episode returns the episode of a family, which can be in a break, or nil.
func (m *Memory) Episode(family catalog.Signal) *Episode {
	if i := slices.IndexFunc(m.episodes, func(e Episode) bool { return e.Family == family }); i >= 0 {
		return &m.episodes[i]
	}
	return nil
}

// Reading returns what a condition says of its object, in the light of the object's other conditions.
func (h *History) Reading(n *graph.Node, c resource.Condition, now Time) catalog.State {
	o := n.Object
	switch {
	case !c.Reading.Troubled(), c.Signal == catalog.Silent,
		c.Signal == catalog.Summary && o.Has(func(other resource.Condition) bool { return accountsFor(other, c) }),
		c.NeverClears && now.Sub(c.Changed) > StaleAfter,
		c.Unless != "" && o.Condition(c.Unless).Exists():
		return catalog.OK
	case c.Reading != catalog.Failed:
	case c.ClearedBy != "" && cleared(n, c):
		return catalog.OK
	case c.NormalEarly && (!h.options.Lifecycle(n).BeenUp(n) || c.Derived() && o.Busy()):
		return catalog.Progressing
	}
	return c.Reading
}

// cleared reports whether the condition that ClearedBy names has recovered since a failure, or an object of that kind has been made.
func cleared(n *graph.Node, c resource.Condition) bool {
	return n.Object.Condition(c.ClearedBy).When("True") > c.Changed || slices.ContainsFunc(n.Children(), func(child *graph.Node) bool {
		return child.Object.Kind.Kind == c.ClearedBy && child.Object.Created >= c.Changed
	})
}

// accountsFor reports whether a condition is the trouble that a summary repeats,
// or was: an older-style summary keeps its input's reason after that has recovered.
func accountsFor(c, summary resource.Condition) bool {
	switch {
	case c.Signal == catalog.Summary || c.Signal == catalog.Silent:
		return false
	case c.State != catalog.OK:
		return true
	case summary.Severity == "" || c.Changed < summary.Changed:
		return false
	}
	countsInputs := strings.HasSuffix(summary.Message, " completed")
	return c.Changed > summary.Changed && countsInputs || strings.HasPrefix(summary.Reason, strings.TrimSuffix(c.Type, "Ready"))
}

// Showing returns the condition of a family that best shows a state, if any does.
func (h *History) Showing(n *graph.Node, family catalog.Signal, state catalog.State, now Time) resource.Condition {
	return n.Object.Best(func(c resource.Condition) bool { return c.Signal.Family() == family && h.Reading(n, c, now) == state })
}

// trackEpisodes opens and closes episodes. before is the previous record, or nil.
func (h *History) trackEpisodes(n *graph.Node, m *Memory, before *resource.Object, now Time) {
	m.episodes = slices.DeleteFunc(m.episodes, func(e Episode) bool { return e.Ended != 0 && now.Sub(e.Ended) >= EpisodeGap })
	var room [4]catalog.Signal
	failing := room[:0]
	for c := range n.Object.Conditions {
		if family := c.Signal.Family(); family != catalog.Informs && h.Reading(n, c, now) == catalog.Failed {
			failing = append(failing, family)
		}
	}
	if n.Object.OwnFailure() != "" {
		failing = append(failing, catalog.Cause)
	}
	for _, family := range failing {
		if e := m.Episode(family); e == nil {
			m.episodes = append(m.episodes, h.open(n, family, before, now))
		} else if before != n.Object && h.WatchOf(n).State == Lost {
			if listed := h.open(n, family, nil, now); h.AfterUnseenBreak(n, listed.Onset, now) {
				*e = listed
			}
		}
	}
	for i := range m.episodes {
		switch e := &m.episodes[i]; {
		case slices.Contains(failing, e.Family):
			e.Ended = 0
			if e.Family == catalog.Update {
				h.noteTry(n, e, before, now)
			}
		case e.Ended != 0:
		case before != nil && before != n.Object && h.WatchOf(n).State == Lost && now.Sub(n.Object.LastChange()) >= EpisodeGap && before.OwnFailure() == "":
			// It ended unseen, and too long ago for a return to be the same trouble.
			e.Ended = n.Object.LastChange()
			m.tracks = slices.DeleteFunc(m.tracks, func(t Track) bool { return t.Signal == e.Family })
		default:
			e.Ended = now
		}
	}
}

func (h *History) noteTry(n *graph.Node, e *Episode, before *resource.Object, now Time) {
	switch c := h.Showing(n, e.Family, catalog.Failed, now); {
	case before == nil || h.WatchOf(n).State == Lost:
		e.TriedAt = max(e.TriedAt, c.Changed)
	case e.TriedAt == 0 || before.Condition(c.Type).Changed != c.Changed:
		e.TriedAt = now
	}
}

func (h *History) open(n *graph.Node, family catalog.Signal, before *resource.Object, now Time) Episode {
	o, c := n.Object, h.Showing(n, family, catalog.Failed, now)
	found := before == nil || h.WatchOf(n).State == Lost // in a list, not as it changed
	seenToBegin := !found && !h.JustListed(now) || before == nil && o.Created >= h.listedAt
	e := Episode{Family: family, Onset: Onset{now, seenToBegin}}
	if found {
		e.FoundAs = o.LastChange()
		if c.Exists() {
			e.FoundAs = c.Changed
		}
	}
	if !c.Exists() {
		// A failureMessage has no time of its own. A failed creation is the last thing that happens to its object.
		at := o.FailedAt
		if !n.Up {
			at = max(at, o.LastChange())
		}
		if found && Believable(at, now) {
			e.Onset = Onset{min(at, now), true}
		}
		return e
	}
	// In the style that has a severity, each new message resets a condition's time.
	// Ready takes its worst input's reason but not its message, so it keeps the onset.
	ready := o.Condition("Ready")
	steady := ready.Exists() && ready.Reason == c.Reason && ready.Message != c.Message
	clocks := []resource.Condition{c}
	if steady && c.Severity != "" && ready.Changed < c.Changed && c.Signal != catalog.Degraded {
		clocks = []resource.Condition{ready, c}
	}
	for _, clock := range clocks {
		// A time that the previous record had too is older than this failure.
		carried := before != nil && before.Has(func(b resource.Condition) bool { return b.Type == clock.Type && b.Changed == clock.Changed })
		if !carried && Believable(clock.Changed, now) {
			e.Onset.At = min(clock.Changed, now)
			e.Onset.Known = seenToBegin || found && (steady || c.Severity == "")
			break
		}
	}
	return e
}
