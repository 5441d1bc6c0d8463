// Package store is where watches, findings and scrapes meet: the fleet and its
// exposition behind one lock.
package store

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/metrics"
	"kube-condition-exporter/exporter/resource"
)

// Options configure a Store.
type Options struct {
	Catalog *catalog.Catalog
	// Exposition is needed only for Scrape.
	Exposition *metrics.Exposition
	// Stepped, if set, is given the report of each step of the history, under the lock.
	Stepped func(*fleet.Fleet, *diagnose.Report)
	Now     func() time.Time
}

// Store is a watch.Sink and an evidence.Sink. It is safe for concurrent use.
type Store struct {
	options Options
	ready   atomic.Bool
	// scraping lets one scrape be rendered at a time. It is taken before mu.
	scraping sync.Mutex

	mu        sync.Mutex
	fleet     *fleet.Fleet
	sources   []evidence.Source
	discovery *link
	links     map[*link]struct{}
	listing   []*link // those whose first list is on its way
}

// New returns an empty Store.
func New(options Options) *Store {
	s := &Store{options: options, links: map[*link]struct{}{}}
	fleetOptions := fleet.Options{Catalog: options.Catalog, Stepped: s.stepped}
	if e := options.Exposition; e != nil {
		fleetOptions.Changed, fleetOptions.Finished = e.Changed, e.Finished
	}
	s.fleet = fleet.New(fleetOptions)
	s.discovery = s.newLink(discoveryKind, nil, "")
	return s
}

// AddSource has a source asked after each evaluation from now on.
func (s *Store) AddSource(source evidence.Source) {
	s.change(func(resource.Time) { s.sources = append(s.sources, source) })
}

// Learn implements evidence.Sink.
func (s *Store) Learn(about resource.Key, fact history.Fact) {
	s.change(func(now resource.Time) { s.fleet.Learn(about, fact, now) })
}

// View is the fleet's findings, and how current they are.
type View struct {
	*diagnose.Report
	Watches []Watch
	// Evidence holds the sources that are wanted.
	Evidence []evidence.Status
}

// View evaluates the fleet as it is now.
func (s *Store) View() (view View) {
	s.Read(func(_ *fleet.Fleet, v View) { view = v })
	return view
}

// Read evaluates the fleet, and lets a function read it. Updates wait until that
// returns, and only records and the view may be kept past it.
func (s *Store) Read(read func(*fleet.Fleet, View)) {
	s.change(func(now resource.Time) { read(s.fleet, s.view(now)) })
}

func (s *Store) view(now resource.Time) View {
	view := View{Report: s.fleet.Report(now), Watches: s.watches()}
	if s.fleet.History.Fresh() { // from then on the steps ask, so that no answer depends on who reads
		s.ask(view.Report)
	}
	for _, source := range s.sources {
		view.Evidence = append(view.Evidence, source.Status())
	}
	view.Evidence = slices.DeleteFunc(view.Evidence, func(status evidence.Status) bool { return !status.Wanted })
	return view
}

// Scrape returns the exposition of the fleet as it is now. Updates wait for the
// evaluation, but not while the text is masked, written and compressed.
func (s *Store) Scrape() (metrics.Scrape, error) {
	s.scraping.Lock()
	defer s.scraping.Unlock()
	var snapshot metrics.Snapshot
	var view View
	s.change(func(now resource.Time) {
		s.fleet.Advance(now) // a step can count an activity
		snapshot = s.options.Exposition.Snapshot(now)
		view = s.view(now)
	})
	watches := make([]metrics.Watch, len(view.Watches))
	for i, w := range view.Watches {
		watches[i] = metrics.Watch{GroupKind: w.GroupKind, Up: w.Up}
	}
	return snapshot.Render(view.Report, watches, view.Evidence)
}

// Advance lets time pass. No result depends on it: it only spares the next reader the catching up.
func (s *Store) Advance() { s.change(s.fleet.Advance) }

func (s *Store) stepped(report *diagnose.Report) {
	s.ask(report)
	if s.options.Stepped != nil {
		s.options.Stepped(s.fleet, report)
	}
}

func (s *Store) ask(report *diagnose.Report) {
	for _, source := range s.sources {
		if s.ready.Load() {
			source.Ask(s.fleet, report)
		}
	}
}

// change runs a function under the lock, as of one reading of the clock.
func (s *Store) change(do func(now resource.Time)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := resource.TimeOf(s.options.Now())
	s.giveUpLists(now)
	if e := s.options.Exposition; e != nil {
		e.SetTime(now, s.ready.Load())
	}
	do(now)
}
