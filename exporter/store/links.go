package store

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/history"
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

	state     history.WatchState
	downSince time.Time
	problem   watch.Problem
}

func (s *Store) newLink(shownAs catalog.GroupKind, kind *catalog.Kind, namespace string) *link {
	l := &link{store: s, shownAs: shownAs, kind: kind, namespace: namespace, openedAt: s.options.Now()}
	l.downSince = l.openedAt
	l.Progress()
	s.change(func(now resource.Time) {
		s.links[l] = struct{}{}
		s.listing = append(s.listing, l)
		l.enter(history.Listing, now)
	})
	return l
}

// Discovery implements watch.Sink.
func (s *Store) Discovery() watch.Health { return s.discovery }

func (l *link) Progress() { l.progressAt.Store(l.store.options.Now().Unix()) }

func (l *link) Up() {
	l.store.change(func(now resource.Time) {
		l.problem = watch.Problem{}
		l.enter(history.Live, now)
	})
}

func (l *link) Down(problem watch.Problem) {
	l.store.change(func(now resource.Time) {
		l.problem = problem
		if l.state == history.Live {
			l.downSince = l.store.options.Now()
			l.enter(history.Lost, now)
		} else if !l.listed() && problem.Forbidden {
			l.enter(history.Unwatched, now)
		}
	})
}

func (l *link) listed() bool { return history.Watch{State: l.state}.Listed() }

func (l *link) close(now resource.Time) {
	delete(l.store.links, l)
	l.enter(history.Unwatched, now)
}

// enter tells the fleet of a new watch state, and starts it once the kinds are known and each has synced or failed.
func (l *link) enter(state history.WatchState, now resource.Time) {
	s := l.store
	if l.state = state; l.kind != nil {
		s.fleet.SetWatch(l.kind, l.namespace, state, now)
	}
	s.listing = slices.DeleteFunc(s.listing, func(l *link) bool { return l.state != history.Listing })
	if len(s.listing) == 0 && (s.discovery.listed() || s.discovery.problem.Forbidden) {
		s.fleet.Start(now)
		s.ready.Store(true)
	}
}

func (l *link) patienceEnds() resource.Time {
	return min(resource.Time(l.progressAt.Load()).Add(listPatience), resource.TimeOf(l.openedAt).Add(listLimit))
}

// giveUpLists stops waiting for first lists, each as of when its time ran out and not of when that was noticed.
func (s *Store) giveUpLists(now resource.Time) {
	for len(s.listing) > 0 {
		first := slices.MinFunc(s.listing, func(a, b *link) int { return cmp.Compare(a.patienceEnds(), b.patienceEnds()) })
		ended := first.patienceEnds()
		if ended > now {
			return
		}
		first.enter(history.Unwatched, ended)
	}
}

// watches sums up the links by kind.
func (s *Store) watches() []Watch {
	byKind := map[catalog.GroupKind]Watch{}
	for l := range s.links {
		w, known := byKind[l.shownAs]
		if !known {
			w = Watch{GroupKind: l.shownAs, Up: true, Listed: true}
		}
		if l.state != history.Live && (w.Up || l.downSince.Before(w.DownSince)) {
			w.Up, w.DownSince, w.Problem = false, l.downSince, l.problem
		}
		w.Listed = w.Listed && l.listed()
		byKind[l.shownAs] = w
	}
	return slices.SortedFunc(maps.Values(byKind), func(a, b Watch) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
}

// Ready reports whether the kinds are known, and each has synced or failed. Once true it stays so. It never waits.
func (s *Store) Ready() bool {
	if !s.ready.Load() && s.mu.TryLock() { // whoever holds the lock has just done the same
		defer s.mu.Unlock()
		s.giveUpLists(resource.TimeOf(s.options.Now()))
	}
	return s.ready.Load()
}

// Scrapable reports whether a scrape would tell the whole truth: a partial one would resolve alerts.
func (s *Store) Scrapable() (scrapable bool) {
	if s.ready.Load() {
		return true
	}
	s.change(func(resource.Time) {
		scrapable = s.ready.Load() || !s.discovery.listed() && s.options.Now().Sub(s.discovery.openedAt) >= unreachablePatience
	})
	return scrapable
}
