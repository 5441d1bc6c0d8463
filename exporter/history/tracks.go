package history

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

const (
	// Grace is the most time that one trouble gets, in all, to clear up by itself after whatever inhibited it.
	Grace = 10 * time.Minute
	// Blip is how long an inhibition must last before a firing alert has to fall due anew.
	Blip = 5 * time.Minute
)

// TrackID tells one symptom of an object from the others, step after step.
type TrackID struct {
	Activity string
	Signal   catalog.Signal
	Attempt  int64
}

// Marks are the best that a pool's counts have been while a symptom lasted.
type Marks struct {
	Desired, Outdated, Surplus, Updated, Renewed resource.Count
	Oldest                                       resource.Minor
	// MostOutdated is the highest count that lasted from one step to the next, and LastOutdated the latest.
	MostOutdated, LastOutdated resource.Count
}

// Observation is a symptom as one step found it.
type Observation struct {
	Node *graph.Node
	TrackID
	Onset    Onset
	Progress Time
	Marks    *Marks
	// Due is set if it is the object's finding and is due.
	Due Time
	// InhibitedBy is its cause, or nil.
	InhibitedBy *graph.Node
	// InGrace is set if nothing but the grace keeps it from being due.
	InGrace bool
	// AtStartUp is set if it may have been there before it could be seen.
	AtStartUp bool
}

// Track is what the steps so far have shown of a symptom.
type Track struct {
	TrackID
	// Onset is the zero value once the symptom has been absent at a step.
	Onset    Onset
	Progress Time
	Marks    *Marks
	// Fired is when it fell due, for as long as its alert may be firing.
	Fired Time
	// AtStartUp is set until it is clear whether its alert was firing before start-up.
	AtStartUp bool

	// Cause is what inhibited it last: since InhibitedAt, or else until ReleasedAt.
	Cause                   *graph.Node
	InhibitedAt, ReleasedAt Time
	GraceUsed               time.Duration

	// last is the onset that it had at seenAt.
	last   Onset
	seenAt Time
}

// Resumed returns the onset of a symptom that is back after a short break, or the zero value.
func (t *Track) Resumed(now Time) Onset {
	if now.Sub(t.seenAt) >= EpisodeGap {
		return Onset{}
	}
	return t.last
}

// Active reports whether the symptom was there at the latest step.
func (t *Track) Active() bool { return t.Onset.At != 0 }

// Track returns a symptom's track, which is the zero value if it has none.
func (m *Memory) Track(id TrackID) *Track {
	if i := slices.IndexFunc(m.tracks, func(t Track) bool { return t.TrackID == id }); i >= 0 {
		return &m.tracks[i]
	}
	return &Track{}
}

// HasFired reports whether the alert of a symptom that fits may be firing.
func (m *Memory) HasFired(fits func(TrackID) bool) bool {
	return slices.ContainsFunc(m.tracks, func(t Track) bool { return t.Fired != 0 && fits(t.TrackID) })
}

func (h *History) record(s Observation, now Time) {
	m := h.awake[s.Node]
	if m.Track(s.TrackID).seenAt == 0 {
		// One symptom can take over from another that was keeping its alert firing.
		atStartUp := s.AtStartUp || slices.ContainsFunc(m.tracks, func(t Track) bool {
			return t.AtStartUp && t.Activity == s.Activity && t.Signal == s.Signal
		})
		m.tracks = append(m.tracks, Track{TrackID: s.TrackID, AtStartUp: atStartUp})
	}
	t := m.Track(s.TrackID)
	t.Onset, t.last, t.Progress, t.Marks, t.seenAt = s.Onset, s.Onset, s.Progress, s.Marks, now
	if s.InGrace {
		t.GraceUsed += Step
	}
	if s.InhibitedBy == nil {
		t.release(now)
		t.Fired = s.Due
		t.AtStartUp = t.AtStartUp && s.Due == 0
		return
	}
	if t.Cause = s.InhibitedBy; t.InhibitedAt == 0 {
		t.InhibitedAt = now
	}
	// While the watch is lost, the cause may have ended.
	if now.Sub(t.InhibitedAt) >= Blip && h.WatchOf(s.Node).State != Lost {
		t.Fired = 0
	}
}

func (t *Track) release(now Time) {
	if t.InhibitedAt != 0 {
		t.InhibitedAt, t.ReleasedAt = 0, now
	}
}

// expireTracks keeps of an absent symptom only what a quick return needs.
func (m *Memory) expireTracks(now Time) {
	for i := range m.tracks {
		if t := &m.tracks[i]; t.seenAt != now {
			t.Onset, t.Progress, t.Marks = Onset{}, 0, nil
			t.release(now)
		}
	}
	m.tracks = slices.DeleteFunc(m.tracks, func(t Track) bool {
		return now.Sub(t.seenAt) >= EpisodeGap && now.Sub(t.ReleasedAt) > Grace
	})
}
