package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/prometheus/prometheus/model/labels"
)

// Each replica is scraped at a phase of its own, and none at a whole minute, when stories write.
const firstScrape, scrapeStagger = 7 * time.Second, 12 * time.Second

// scraper follows the pods of one slot, as Prometheus' service discovery does.
type scraper struct {
	prometheus *Prometheus
	slot       *slot
	pod        int     // which of the slot's pods the target is
	target     *target // nil while Prometheus knows of none
}

func (r *Replay) scrapeReplica(s *slot) error {
	follower := &scraper{prometheus: r.Prometheus, slot: s}
	phase := (firstScrape + time.Duration(s.index)*scrapeStagger) % scrapeInterval
	return s.play(every(scrapeInterval, phase, r.length-s.cluster.Delay, follower.scrape))
}

// discover gives each new pod a new name and address.
func (s *scraper) discover() error {
	slot := s.slot
	if s.target != nil && (slot.removed || s.pod != slot.pods) {
		if err := s.target.ingest(slot.time(), nil); err != nil {
			return err
		}
		s.target = nil
	}
	if s.target == nil && !slot.removed {
		s.pod = slot.pods
		s.target = newTarget(s.prometheus, labels.FromStrings(
			"cluster", slot.cluster.Label,
			"instance", fmt.Sprintf("10.0.%d.%d:9847", slot.index, slot.pods),
			"job", slot.setup.Job,
			"namespace", "monitoring",
			"pod", fmt.Sprintf("exporter-%c%d", 'a'+slot.index, slot.pods),
		))
	}
	return nil
}

func (s *scraper) scrape() error {
	err := s.discover()
	if err != nil || s.target == nil {
		return err
	}
	var exposition []byte
	if s.slot.running != nil {
		if exposition, err = s.slot.running.scrape(); err != nil {
			return err
		}
	}
	if exposition == nil {
		return s.target.ingest(s.slot.time(), []byte("up 0\n"))
	}
	// A replica has no process of its own, so this stands in for the one process metric that a dashboard reads.
	return s.target.ingest(s.slot.time(), slices.Concat(exposition, []byte("process_resident_memory_bytes 1e8\nup 1\n")))
}
