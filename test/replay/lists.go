package replay

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"kube-condition-exporter/test/story"
)

// progressInterval is how often a late list brings another object.
const progressInterval = 5 * time.Second

// listing says how a replica's lists come. With the zero value they come at once, by kind and by name.
type listing struct {
	// latest is how late the first lists are.
	latest time.Duration
	// random, if set, shuffles the kinds and the objects of each, and makes each list less late by chance.
	random *rand.Rand
	// between, if set, runs before each list arrives.
	between func() error
}

// list has the replica list every kind, each late by up to latest.
func (s *slot) list(latest time.Duration) error {
	slices.SortFunc(s.objects, func(a, b change) int {
		return cmp.Or(cmp.Compare(a.Key.Namespace, b.Key.Namespace), cmp.Compare(a.Key.Name, b.Key.Name))
	})
	lists := map[topic][]story.Change{}
	for _, c := range s.objects {
		lists[c.topic] = append(lists[c.topic], c.Change)
	}
	s.running.discovery.Up()
	for _, f := range shuffled(s.lists.random, s.running.feeds) {
		objects, arrival := shuffled(s.lists.random, lists[f.topic]), s.now+latest
		if s.lists.random != nil {
			arrival -= time.Duration(s.lists.random.Int64N(int64(latest/time.Second)+1)) * time.Second
		}
		f.beginList()
		for at := s.now + progressInterval; at < arrival; at += progressInterval {
			s.arrivals = append(s.arrivals, event{at, func() error { f.Progress(); return nil }})
		}
		if s.lists.between != nil {
			s.arrivals = append(s.arrivals, event{arrival, s.lists.between})
		}
		s.arrivals = append(s.arrivals, event{arrival, func() error { return f.endList(objects) }})
	}
	sortEvents(s.arrivals)
	return s.advance(s.now)
}

// advance moves the clock on, delivering the lists that come on the way.
func (s *slot) advance(to time.Duration) error {
	for len(s.arrivals) > 0 && s.arrivals[0].at <= to {
		next := s.arrivals[0]
		s.runClock(next.at)
		s.arrivals = s.arrivals[1:]
		if err := next.play(); err != nil {
			return err
		}
	}
	s.runClock(to)
	return nil
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	if random != nil {
		items = slices.Clone(items)
		random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	}
	return items
}
