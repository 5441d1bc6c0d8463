package store

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

const (
	// listPatience is how long a first list may bring nothing new, and listLimit
	// how long it may take in all, before the other kinds are served without it.
	listPatience = 20 * time.Second
	listLimit    = 3 * time.Minute
	// unreachablePatience is how long an exporter that has never reached the API
	// server refuses scrapes, before it serves the fact.
	unreachablePatience = 90 * time.Second
)

var (
	discoveryKind = catalog.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	eventKind     = catalog.GroupKind{Kind: "Event"}
)

// Watch is the health of all the watches on one kind.
type Watch struct {
	catalog.GroupKind
	// Up is set while it is synced and connected.
	Up bool
	// Listed is set once it has been synced, so that what is held is old rather than missing.
	Listed bool
	// DownSince and Problem are set while it is down. Problem is empty during the first list.
	DownSince time.Time
	Problem   watch.Problem
}

// link is the health of one list and watch.
type link struct {
	store     *Store
	shownAs   catalog.GroupKind
	kind      *catalog.Kind // of its objects; nil if it brings none
	namespace string
	openedAt  time.Time
	// progressAt is in Unix seconds. Each listed object sets it, without the lock.
	progressAt atomic.Int64

	up, listed bool
	downSince  time.Time
	problem    watch.Problem
}

func (s *Store) newLink(shownAs catalog.GroupKind, kind *catalog.Kind, namespace string) *link {
	l := &link{store: s, shownAs: shownAs, kind: kind, namespace: namespace, openedAt: s.options.Now()}
	l.downSince = l.openedAt
	l.Progress()
	s.change(func(resource.Time) { s.links[l] = struct{}{} })
	return l
}

// Discovery implements watch.Sink.
func (s *Store) Discovery() watch.Health { return s.discovery }

func (l *link) Progress() { l.progressAt.Store(l.store.options.Now().Unix()) }

func (l *link) Up() {
	l.store.change(func(now resource.Time) {
		l.up, l.listed, l.problem = true, true, watch.Problem{}
		l.report(now)
	})
}

func (l *link) Down(problem watch.Problem) {
	l.store.change(func(now resource.Time) {
		if l.up {
			l.downSince = l.store.options.Now()
		}
		l.up, l.problem = false, problem
		l.report(now)
	})
}

func (l *link) sight(now time.Time) diagnose.Sight {
	switch {
	case l.up:
		return diagnose.Live
	case l.listed:
		return diagnose.Lost
	case !l.problem.Forbidden && now.Sub(time.Unix(l.progressAt.Load(), 0)) < listPatience && now.Sub(l.openedAt) < listLimit:
		return diagnose.Listing
	}
	return diagnose.Blind
}

// report tells the fleet how well it sees through the link.
func (l *link) report(now resource.Time) {
	if l.kind != nil {
		l.store.fleet.SetSight(l.kind, l.namespace, l.sight(now.UTC()), now)
	}
}

// watches sums up the links by kind, and tells the fleet how well it sees.
func (s *Store) watches(now time.Time) []Watch {
	byKind := map[catalog.GroupKind]Watch{}
	for l := range s.links {
		w, known := byKind[l.shownAs]
		if !known {
			w = Watch{GroupKind: l.shownAs, Up: true, Listed: true}
		}
		if !l.up && (w.Up || l.downSince.Before(w.DownSince)) {
			w.Up, w.DownSince, w.Problem = false, l.downSince, l.problem
		}
		w.Listed = w.Listed && l.listed
		byKind[l.shownAs] = w
		l.report(resource.TimeOf(now))
	}
	return slices.SortedFunc(maps.Values(byKind), func(a, b Watch) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
}

// Ready reports whether the kinds are known, and each has synced or failed. Once true it stays so.
func (s *Store) Ready() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.isReady()
}

// Scrapable reports whether a scrape would tell the whole truth: a partial one
// would resolve alerts.
func (s *Store) Scrapable() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.isReady() || !s.discovery.listed && s.options.Now().Sub(s.discovery.openedAt) >= unreachablePatience
}

func (s *Store) isReady() bool {
	if s.ready || !s.discovery.listed && !s.discovery.problem.Forbidden {
		return s.ready
	}
	now := s.options.Now()
	for l := range s.links {
		if l.sight(now) == diagnose.Listing {
			return false
		}
	}
	s.ready = true
	return true
}
