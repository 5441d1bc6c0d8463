package diagnose

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
)

// memory is what no object records, kept on the object that it concerns for as
// long as it matters.
type memory struct {
	wokeAt   Time
	lookedAt Time // 0 until the first look
	runs     []run
	tracks   []track
	// dueAlert is the alert that was due at the last look, or 0.
	dueAlert *catalog.Alert

	progress *progress
	updates  *updateHistory
	claims   *claimOutcomes
	// lostMembers counts a control plane's Machines that went before they came up.
	lostMembers int

	verdict verdict // of the look in progress
}

// trackID tells one candidate of an object from the others, look after look.
type trackID struct {
	activity string
	signal   catalog.Signal
}

// track is what earlier looks learnt about a candidate.
type track struct {
	trackID
	// since is the earliest start seen, and seenAt the last look that asked for it.
	since, seenAt Time
	undated       bool
	// heldAt is the last look at which it was held or, once holding is off, the
	// first at which it was not. heldBy is what held it.
	holding bool
	heldAt  Time
	heldBy  *node
}

func (f *Fleet) wake(n *node, now Time) *memory {
	if n.memory == nil {
		n.memory = &memory{wokeAt: now}
		f.awake[n] = struct{}{}
	}
	return n.memory
}

// track returns a candidate's track, which lasts until the next call.
func (m *memory) track(id trackID) *track {
	if t := m.findTrack(id); t != nil {
		return t
	}
	m.tracks = append(m.tracks, track{trackID: id})
	return &m.tracks[len(m.tracks)-1]
}

func (m *memory) findTrack(id trackID) *track {
	if i := slices.IndexFunc(m.tracks, func(t track) bool { return t.trackID == id }); i >= 0 {
		return &m.tracks[i]
	}
	return nil
}

// tidy drops what has run out, and reports whether anything is left.
func (m *memory) tidy(now Time) bool {
	for i := range m.tracks {
		t := &m.tracks[i]
		if t.seenAt != now {
			t.since, t.undated = 0, false
		}
		if t.holding && t.heldAt != now {
			t.holding, t.heldAt = false, now
		}
	}
	m.tracks = slices.DeleteFunc(m.tracks, func(t track) bool { return t.since == 0 && now.Sub(t.heldAt) > grace })
	if m.updates != nil && m.updates.expired(now) {
		m.updates = nil
	}
	return len(m.runs) > 0 || len(m.tracks) > 0 || m.progress != nil || m.updates != nil
}

// startUp is how long after a kind's first list something new counts as having been there.
const startUp = 2 * time.Minute

// foundAtStartUp reports whether this is the first look at the object's kind, or nearly.
func (l *look) foundAtStartUp(n *node) bool {
	listedAt := l.viewOf(n).listedAt
	return n.memory.lookedAt == 0 && (listedAt == 0 || n.memory.wokeAt <= listedAt && l.now.Sub(listedAt) <= startUp)
}

// date sets a candidate's start to the earliest that the object has claimed
// while the candidate lasted, or else to when it was first seen.
func (l *look) date(n *node, c *candidate, claimed Time) {
	t := n.memory.track(c.id())
	if t.since == 0 {
		t.since, t.undated = l.now, l.foundAtStartUp(n)
	}
	if believable(claimed, l.now) {
		t.since, t.undated = min(t.since, claimed), false
	}
	t.seenAt = l.now
	c.Since, c.Undated = t.since, t.undated
}
