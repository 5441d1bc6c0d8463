package replay

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/story"
)

// A rolling restart takes the next replica only once the one before serves again.
const restartStagger = 3 * scrapeInterval

// slot is one replica of a Deployment: the pods that fill it one after another.
// Replicas share nothing, so each is played from start to end by itself.
type slot struct {
	script  *script
	setup   Setup
	cluster Cluster
	index   int
	lists   listing
	aws     *awsmock.Server // nil unless AWS is asked
	// afterWrite, if set, runs after each write that the replica sees.
	afterWrite func() error

	now      time.Duration // from the story's minute 0
	objects  []change
	arrivals []event  // of the lists that are on their way
	pods     int      // how many have started
	running  *replica // nil while there is no process
	removed  bool     // whether Prometheus has lost the last pod as a target
	outages  int      // reasons for which no process runs
	cuts     int      // reasons for which the API server is out of reach
}

type event struct {
	at   time.Duration
	play func() error
}

func sortEvents(events []event) {
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
}

func every(interval, from, through time.Duration, play func() error) []event {
	var events []event
	for at := from; at <= through; at += interval {
		events = append(events, event{at, play})
	}
	return events
}

// play runs the story and the cluster's faults, with the reads in between.
func (s *slot) play(reads []event) error {
	defer s.startAWS()()
	s.outages = 1 // until it starts, after the writes of minute 0
	events := slices.Concat(s.storyEvents(), []event{{0, s.revive}}, s.faultEvents(), reads)
	sortEvents(events)
	for _, e := range events {
		err := s.advance(e.at)
		if err == nil {
			err = e.play()
		}
		if err != nil {
			return fmt.Errorf("%s, replica %d, at %v: %w", s.script.Name, s.index, e.at, err)
		}
	}
	return nil
}

func (s *slot) storyEvents() []event {
	var events []event
	restarts := 0
	for _, c := range s.script.changes {
		switch c.Action {
		case story.Put, story.Delete:
			events = append(events, event{c.At, func() error { return s.write(c) }})
		case story.Restart:
			missedScrapes := time.Duration(2 - (restarts+s.index)%2)
			killed := c.At + time.Duration(s.index)*restartStagger
			events = append(events, event{killed, s.kill}, event{killed + missedScrapes*scrapeInterval, s.revive})
			restarts++
		case story.Disconnect:
			events = append(events, event{c.At, s.cut})
		case story.Reconnect:
			events = append(events, event{c.At, s.mend})
		case story.Stop:
			events = append(events, event{c.At, s.kill})
		case story.Start:
			events = append(events, event{c.At, s.revive})
		}
	}
	return events
}

func (s *slot) faultEvents() []event {
	var events []event
	for _, fault := range s.cluster.Faults {
		if fault.Replica != s.index {
			continue
		}
		switch fault.Kind {
		case CutOff:
			events = append(events, event{fault.From, s.cut}, event{fault.To, s.mend})
		case Crashed:
			events = append(events, event{fault.From, s.kill}, event{fault.To, s.revive})
		case Removed:
			events = append(events, event{fault.From, s.remove}, event{fault.To, s.revive})
		}
	}
	return events
}

func (s *slot) write(c change) error {
	s.objects = slices.DeleteFunc(s.objects, func(held change) bool { return held.Key == c.Key })
	if c.Action == story.Put {
		s.objects = append(s.objects, c)
	}
	if s.running == nil || s.cuts > 0 {
		return nil
	}
	if err := s.running.write(c); err != nil || s.afterWrite == nil {
		return err
	}
	return s.afterWrite()
}

func (s *slot) kill() error {
	s.outages++
	s.running, s.arrivals = nil, nil
	return nil
}

func (s *slot) remove() error {
	s.removed = true
	return s.kill()
}

// revive starts a new pod.
func (s *slot) revive() error {
	if s.outages--; s.outages > 0 {
		return nil
	}
	s.pods++
	s.removed = false
	s.running = startReplica(s.script, s.setup, func() time.Time { return s.time().Add(s.cluster.ClockError) })
	if err := s.addSources(); err != nil {
		return err
	}
	if s.cuts > 0 {
		s.running.disconnect()
		return nil
	}
	return s.list(s.lists.latest)
}

func (s *slot) cut() error {
	if s.cuts++; s.cuts == 1 && s.running != nil {
		s.arrivals = nil
		s.running.disconnect()
	}
	return nil
}

func (s *slot) mend() error {
	if s.cuts--; s.cuts == 0 && s.running != nil {
		return s.list(0)
	}
	return nil
}

func (s *slot) time() time.Time {
	return Time(s.cluster.Delay + s.now)
}
