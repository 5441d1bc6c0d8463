package journal

import (
	"time"

	"kube-condition-exporter/exporter/resource"
)

const (
	// Retention is how long an ended finding is kept, if there is room.
	Retention = 24 * time.Hour
	// shelfMessageBytes bounds the messages of each rank.
	shelfMessageBytes = 1 << 20
)

func (r rank) entriesKept() int {
	return [ranks]int{routine: 2000, warning: 10_000, critical: 2000}[r]
}

// archive holds the ended findings.
type archive [ranks]shelf

// shelf holds those of one rank, oldest first. Old ones lose their messages before they lose their place.
type shelf struct {
	entries []*Entry
	// The first bare entries have lost their messages, and those of the others take messageBytes.
	bare, messageBytes int
	// dropped is the end of the latest entry that is no longer here.
	dropped resource.Time
}

func (a *archive) add(e *Entry) {
	s := &a[e.rank()]
	if len(s.entries) == e.rank().entriesKept() {
		s.dropOldest()
	}
	s.entries = append(s.entries, e)
	for s.messageBytes += len(e.Message); s.messageBytes > shelfMessageBytes; s.bare++ {
		bare := *s.entries[s.bare] // a reader may hold the original
		s.messageBytes -= len(bare.Message)
		bare.Message = ""
		s.entries[s.bare] = &bare
	}
}

func (a *archive) expire(now resource.Time) {
	for r := range a {
		for s := &a[r]; len(s.entries) > 0 && now.Sub(s.entries[0].Ended) > Retention; {
			s.dropOldest()
		}
	}
}

func (a *archive) appendTo(entries []*Entry) []*Entry {
	for r := range a {
		entries = append(entries, a[r].entries...)
	}
	return entries
}

func (s *shelf) dropOldest() {
	oldest := s.entries[0]
	s.entries[0], s.entries = nil, s.entries[1:]
	s.bare, s.messageBytes, s.dropped = max(s.bare-1, 0), s.messageBytes-len(oldest.Message), oldest.Ended
}
