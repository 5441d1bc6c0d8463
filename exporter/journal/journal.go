// Package journal records what became of each finding: a log line when it
// begins, falls due and ends, and a day of those that have ended.
package journal

import (
	"log/slog"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

// Outcome is how a finding ended.
type Outcome string

// The outcomes.
const (
	// Cleared is an object that is still there, and has no finding.
	Cleared Outcome = "cleared"
	Deleted Outcome = "deleted"
	// Superseded is an object whose finding is now of another activity.
	Superseded Outcome = "superseded"
	// Inhibited is trouble that goes on, and that something else now explains.
	Inhibited Outcome = "inhibited"
	// Unwatched is an object whose kind is no longer watched.
	Unwatched Outcome = "unwatched"
)

// Entry is one activity of one object, for as long as it was the object's finding.
// It holds no record, which would keep all of the object's messages in memory.
type Entry struct {
	*resource.Traits
	Name, Pool, NodeName string
	// Labels has a value for each of the catalog's Labels.
	Labels []string

	// Alert, State, Reason and Message are the latest, but one that was due gives way to nothing milder.
	Alert *catalog.Alert
	// Message is unmasked. It is empty if messages are switched off, or there was no room for it.
	Reason, Message string
	Onset           diagnose.Onset
	// Due is when it first fell due, or 0 if it never did.
	Due resource.Time
	// Ending is nil while it lasts.
	*Ending

	uid   uint64
	pass  uint32 // the latest pass that found it going on
	State catalog.State
	// loggedDue has a bit for each State in which it was due, as an activity can have an alert for each.
	loggedDue uint8
}

// Ending is when and how a finding ended.
type Ending struct {
	Ended   resource.Time
	Outcome Outcome
	// Successor is the activity that superseded it, or the kind and name of what inhibits it.
	Successor string
}

// Key returns the identity of its object.
func (e *Entry) Key() resource.Key {
	return resource.Key{Kind: e.Kind.ID, Namespace: e.Namespace, Name: e.Name}
}

// rank says how much an entry matters. Each rank has its own share of the log and of
// memory, so that a flood of one takes nothing from the others.
type rank int

const (
	routine rank = iota
	warning
	critical
	ranks
)

func (e *Entry) rank() rank {
	switch {
	case e.Due == 0:
		return routine
	case e.Alert.Critical():
		return critical
	}
	return warning
}

// openMessageBytes bounds the messages kept for findings that last. The worst findings get them.
const openMessageBytes = 2 << 20

// Journal has no lock of its own: call its methods under the one that guards the fleet.
type Journal struct {
	messages bool
	open     map[resource.Key]*Entry
	pass     uint32
	archive  archive
	log      *logbook
}

// New returns an empty Journal.
func New(known *catalog.Catalog, logger *slog.Logger) *Journal {
	return &Journal{messages: known.Messages, open: map[resource.Key]*Entry{}, log: newLogbook(logger, known.LabelNames())}
}

// Step takes the report of each step of the history. It neither masks nor waits for the log.
func (j *Journal) Step(held *fleet.Fleet, report *diagnose.Report) {
	for _, e := range j.ending(held, report) {
		delete(j.open, e.Key())
		j.archive.add(e)
		j.log.add(ended, e, report.At)
	}
	room := openMessageBytes
	for _, f := range report.Findings {
		e := j.follow(f, report.At)
		if room -= len(e.Message); room < 0 {
			e.Message = ""
		}
	}
	j.archive.expire(report.At)
	j.log.flush()
}

// follow brings a finding's entry up to date, and logs what is new.
func (j *Journal) follow(f *diagnose.Finding, now resource.Time) *Entry {
	o, due := f.Object, f.IsDue(now)
	e, known := j.open[o.Key()]
	if !known {
		e = &Entry{Name: o.Name, uid: o.UID, Onset: f.Onset}
		j.open[o.Key()] = e
	}
	e.Traits, e.Pool, e.NodeName, e.Labels = o.Traits, f.Pool, f.NodeName, f.Labels
	if f.Onset.At <= e.Onset.At {
		e.Onset = f.Onset
	}
	if e.Due == 0 || due && f.State.Badness() >= e.State.Badness() {
		j.describe(e, f)
	}
	if !known {
		j.log.add(began, e, now)
	}
	if bit := uint8(1) << f.State; due && e.loggedDue&bit == 0 {
		e.loggedDue |= bit
		if e.Due == 0 {
			e.Due = f.Due
		}
		asNow := *e
		asNow.Due = f.Due
		j.describe(&asNow, f)
		j.log.add(fellDue, &asNow, now)
	}
	return e
}

func (j *Journal) describe(e *Entry, f *diagnose.Finding) {
	e.Alert, e.State, e.Reason = f.Alert, f.State, f.Reason
	if j.messages {
		e.Message = f.Message
	}
}

// Past is what has ended in the last day.
type Past struct {
	// Entries are in no order. Nothing changes them.
	Entries []*Entry
	// Since is when the record begins. DueSince and RoutineSince are later if
	// findings that were due, or that were not, had to make room.
	Since, DueSince, RoutineSince resource.Time
}

// Past includes what has ended between the latest step and a report, so that no finding is ever neither present nor past.
func (j *Journal) Past(held *fleet.Fleet, report *diagnose.Report) Past {
	since := max(held.History.StartedAt(), report.At.Add(-Retention))
	return Past{
		Entries: j.archive.appendTo(j.ending(held, report)), Since: since,
		DueSince:     max(since, j.archive[warning].dropped, j.archive[critical].dropped),
		RoutineSince: max(since, j.archive[routine].dropped),
	}
}
