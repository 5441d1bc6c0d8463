package watch

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/go-faster/jx"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
)

// record is what is kept of one object.
type record interface {
	Identity() (namespace, name string)
}

// source is one collection of the API server, with the feed that its records go to.
type source[T record] struct {
	resource     schema.GroupVersionResource
	namespace    string
	metadataOnly bool
	informers    informerFamily
	decode       func(*jx.Decoder) (record T, resourceVersion string, err error)
	// wanted, if set, keeps records out before the informer sees them.
	wanted func(T) bool
	feed   Feed[T]
}

func (s *source[T]) wants(record T) bool { return s.wanted == nil || s.wanted(record) }

func (s *source[T]) name() string { return s.resource.GroupResource().String() }

func (s *source[T]) listOnce(ctx context.Context, w *watcher) {
	records, _, err := s.list(ctx, w.client, "", whileAskedToWait())
	switch {
	case err == nil:
		s.feed.Replace(records)
		s.feed.Up()
	case ctx.Err() == nil:
		s.feed.Down(w.log.report(nil, err, s.name(), s.namespace).Problem)
	}
}

// follower keeps a source's feed current, and tells it how that goes.
type follower[T record] struct {
	*source[T]
	client rest.Interface
	log    *problemLog

	mu      sync.Mutex // guards the feed and all below
	stopped bool
	up      bool
	// synced is set once the feed has had a list.
	synced  bool
	problem *reported
}

func (s *source[T]) follow(ctx context.Context, w *watcher) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	f := &follower[T]{source: s, client: w.client, log: w.log}
	go func() {
		for pause := newBackoff(); ctx.Err() == nil; {
			err := f.runInformer(ctx)
			f.locked(func() {
				if f.up && ctx.Err() == nil {
					f.up = false
					f.feed.Down(Problem{Text: "listing again"})
				}
			})
			sleep(ctx, max(pause(), retryAfter(err)))
		}
	}()
	stop = func() {
		f.locked(func() {
			f.stopped = true
			f.log.withdraw(f.problem)
		})
		cancel()
	}
	context.AfterFunc(ctx, stop)
	return stop
}

func (f *follower[T]) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.stopped {
		do()
	}
}

// replace gives the feed a whole list. stillWatching says that it came as the start of a watch.
func (f *follower[T]) replace(records []T, stillWatching bool) {
	// The list has been through a map. In order, like objects come together.
	slices.SortFunc(records, func(a, b T) int {
		aNamespace, aName := a.Identity()
		bNamespace, bName := b.Identity()
		if aNamespace != bNamespace {
			return strings.Compare(aNamespace, bNamespace)
		}
		return strings.Compare(aName, bName)
	})
	f.locked(func() {
		f.feed.Replace(records)
		// After a failure a plain list proves too little: the watch that follows must hold.
		if stillWatching || !f.synced {
			f.markUp()
		}
		f.synced = true
	})
}

func (f *follower[T]) markUp() {
	f.up = true
	f.log.recovered(f.problem, f.name())
	f.problem = nil
	f.feed.Up()
}

func (f *follower[T]) markDown(err error) {
	f.up, f.problem = false, f.log.report(f.problem, err, f.name(), f.namespace)
	f.feed.Down(f.problem.Problem)
}
