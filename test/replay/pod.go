package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/test/story"
)

const (
	// Each replica is scraped at a phase of its own, and none at a whole minute, when stories write.
	firstScrape, scrapeStagger = 7 * time.Second, 12 * time.Second
	// A rolling restart takes the next replica only once the one before serves again.
	restartStagger = 3 * scrapeInterval
)

// slot is one replica of a Deployment: the pods that fill it one after another.
// Replicas share nothing, so each is played from start to end by itself.
type slot struct {
	replay  *Replay
	cluster Cluster
	index   int

	now     time.Duration // from the story's minute 0
	objects []story.Change
	pods    int      // how many have started
	running *replica // nil while there is no process
	target  *target  // nil while Prometheus knows of none
	retired *target  // replaced since the last scrape
	outages int      // reasons for which no process runs
	cuts    int      // reasons for which the API server is out of reach
}

type event struct {
	at   time.Duration
	play func() error
}

func (r *Replay) playReplica(cluster Cluster, index int) error {
	changes, err := cluster.Story.Timeline(Time(cluster.Delay))
	if err != nil {
		return err
	}
	s := &slot{replay: r, cluster: cluster, index: index, outages: 1}
	events := slices.Concat(s.storyEvents(changes), []event{{0, s.revive}}, s.faultEvents())
	phase := (firstScrape + time.Duration(index)*scrapeStagger) % scrapeInterval
	for at := phase; cluster.Delay+at <= r.length; at += scrapeInterval {
		events = append(events, event{at, s.scrape})
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	for _, e := range events {
		s.now = e.at
		if err := e.play(); err != nil {
			return fmt.Errorf("%s, replica %d, at %v: %w", cluster.Story.Name, index, e.at, err)
		}
	}
	return nil
}

func (s *slot) storyEvents(changes []story.Change) []event {
	var events []event
	restarts := 0
	for _, change := range changes {
		switch change.Action {
		case story.Put, story.Delete:
			events = append(events, event{change.At, func() error { return s.write(change) }})
		case story.Restart:
			missedScrapes := time.Duration(2 - (restarts+s.index)%2)
			killed := change.At + time.Duration(s.index)*restartStagger
			events = append(events, event{killed, s.kill}, event{killed + missedScrapes*scrapeInterval, s.revive})
			restarts++
		case story.Disconnect:
			events = append(events, event{change.At, s.cut})
		case story.Reconnect:
			events = append(events, event{change.At, s.mend})
		case story.Stop:
			events = append(events, event{change.At, s.kill})
		case story.Start:
			events = append(events, event{change.At, s.revive})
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
			events = append(events, event{fault.From, s.kill}, event{fault.From, s.retire}, event{fault.To, s.revive})
		}
	}
	return events
}

func (s *slot) write(change story.Change) error {
	s.objects = slices.DeleteFunc(s.objects, func(c story.Change) bool { return c.Key == change.Key })
	if change.Action == story.Put {
		s.objects = append(s.objects, change)
	}
	switch {
	case s.running == nil || s.cuts > 0:
		return nil
	case change.Action == story.Put:
		return s.running.put(change.Object)
	default:
		return s.running.remove(change.Object)
	}
}

// list returns what a list would: every object, in an order that tells nothing of their history.
func (s *slot) list() [][]byte {
	slices.SortFunc(s.objects, func(a, b story.Change) int { return cmp.Compare(a.Key.String(), b.Key.String()) })
	var objects [][]byte
	for _, change := range s.objects {
		objects = append(objects, change.Object)
	}
	return objects
}

func (s *slot) kill() error {
	s.outages++
	s.running = nil
	return nil
}

func (s *slot) retire() error {
	s.retired, s.target = cmp.Or(s.retired, s.target), nil
	return nil
}

// revive starts a new pod, with a new name and address.
func (s *slot) revive() error {
	if s.outages--; s.outages > 0 {
		return nil
	}
	var objects [][]byte
	if s.cuts == 0 {
		objects = s.list()
	}
	running, err := startReplica(replicaOptions{
		Kinds: s.cluster.Story.Kinds(), Config: s.cluster.Story.Config, Forbidden: s.cluster.Story.Forbidden,
		AbnormalOnly: s.replay.setup.AbnormalOnly, Now: s.time,
	}, objects)
	if err = errors.Join(err, s.retire()); err != nil {
		return err
	}
	if s.cuts > 0 {
		running.disconnect()
	}
	s.pods++
	s.running = running
	s.target = newTarget(s.replay.head, labels.FromStrings(
		"cluster", s.cluster.Label,
		"instance", fmt.Sprintf("10.0.%d.%d:9847", s.index, s.pods),
		"job", s.replay.setup.Job,
		"namespace", "monitoring",
		"pod", fmt.Sprintf("exporter-%c%d", 'a'+s.index, s.pods),
	))
	return nil
}

func (s *slot) cut() error {
	if s.cuts++; s.cuts == 1 && s.running != nil {
		s.running.disconnect()
	}
	return nil
}

func (s *slot) mend() error {
	if s.cuts--; s.cuts == 0 && s.running != nil {
		return s.running.reconnect(s.list())
	}
	return nil
}

func (s *slot) scrape() error {
	if s.retired != nil {
		if err := s.retired.ingest(s.time(), nil); err != nil {
			return err
		}
		s.retired = nil
	}
	if s.target == nil {
		return nil
	}
	if s.running == nil {
		return s.target.ingest(s.time(), []byte("up 0\n"))
	}
	exposition, err := s.running.scrape()
	if err != nil {
		return err
	}
	// A replica has no process of its own, so this stands in for the one process metric that a dashboard reads.
	return s.target.ingest(s.time(), slices.Concat(exposition, []byte("process_resident_memory_bytes 1e8\nup 1\n")))
}

func (s *slot) time() time.Time {
	return Time(s.cluster.Delay + s.now)
}
