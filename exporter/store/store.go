// Package store is where watches, findings and scrapes meet: the fleet and its
// exposition behind one lock.
package store

import (
	"sync"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/metrics"
	"kube-condition-exporter/exporter/resource"
)

// Options configure a Store.
type Options struct {
	Catalog *catalog.Catalog
	// Exposition is needed only for Scrape.
	Exposition *metrics.Exposition
	Now        func() time.Time
}

// Store is a watch.Sink. It is safe for concurrent use.
type Store struct {
	options Options

	mu        sync.Mutex
	fleet     *diagnose.Fleet
	discovery *link
	links     map[*link]struct{}
	ready     bool
	lookedAt  time.Time
}

// New returns an empty Store.
func New(options Options) *Store {
	fleetOptions := diagnose.Options{Catalog: options.Catalog}
	if options.Exposition != nil {
		fleetOptions.Listener = options.Exposition
	}
	s := &Store{options: options, fleet: diagnose.NewFleet(fleetOptions), links: map[*link]struct{}{}}
	s.discovery = s.newLink(discoveryKind, nil, "")
	return s
}

// View is the fleet's findings, and how current they are.
type View struct {
	*diagnose.Report
	Watches []Watch
}

// View looks at the fleet as it is now.
func (s *Store) View() View {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.look()
}

// Scrape returns the exposition of the fleet as it is now. Updates wait while it
// is put together, but not while it is sent.
func (s *Store) Scrape() (metrics.Scrape, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	view := s.look()
	watches := make([]metrics.Watch, len(view.Watches))
	for i, w := range view.Watches {
		watches[i] = metrics.Watch{GroupKind: w.GroupKind, Up: w.Up}
	}
	return s.options.Exposition.Scrape(view.Report, watches)
}

// LookIfIdle looks at the fleet unless something else has done so lately.
// Holds and progress are noted at looks, which must not depend on a scraper.
func (s *Store) LookIfIdle(idle time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.options.Now().Sub(s.lookedAt) >= idle && s.isReady() {
		s.look()
	}
}

func (s *Store) look() View {
	s.lookedAt = s.options.Now()
	watches := s.watches(s.lookedAt)
	return View{s.fleet.Look(resource.TimeOf(s.lookedAt)), watches}
}

// change runs an update under the lock.
func (s *Store) change(do func(now resource.Time)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do(resource.TimeOf(s.options.Now()))
}
