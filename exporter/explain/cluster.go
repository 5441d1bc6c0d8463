package explain

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

// loginPatience is how long a credential plugin may wait for a person to log in.
const loginPatience = 5 * time.Minute

// ReadCluster lists each watched kind once. It gives up on whatever is left once
// nothing has arrived for as long as patience, which a login does not use up.
func ReadCluster(ctx context.Context, config *rest.Config, options Options, patience time.Duration) (*Snapshot, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c := &collector{snapshot: newSnapshot(options), pending: map[*listing]bool{}, patience: patience}
	c.silence = time.AfterFunc(max(patience, loginPatience), cancel)
	defer c.silence.Stop()
	c.discovery = c.expect("which kinds there are")
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return afterLogin{next, c.discovery.Progress} })

	// Nothing interrupts a credential plugin, so the wait for it must be left from outside.
	listed := make(chan error, 1)
	go func() {
		listed <- watch.List(ctx, config, watch.Options{Decoding: options.decoding(), Namespaces: options.Namespaces, Logger: slog.New(slog.DiscardHandler)}, c)
	}()
	var err error
	select {
	case err = <-listed:
	case <-ctx.Done():
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	for l := range c.pending {
		c.snapshot.gap("The API server had not said %s when the wait ended (--timeout is %s).", l.question, patience)
	}
	clear(c.pending) // whatever still arrives is ignored
	slices.Sort(c.snapshot.gaps)
	return c.snapshot, err
}

// afterLogin tells of each request that has got its credentials.
type afterLogin struct {
	next http.RoundTripper
	sent func()
}

func (a afterLogin) RoundTrip(r *http.Request) (*http.Response, error) {
	a.sent()
	return a.next.RoundTrip(r)
}

// collector is a watch.Sink that keeps the list of each feed.
type collector struct {
	discovery *listing
	patience  time.Duration
	silence   *time.Timer

	mu       sync.Mutex
	snapshot *Snapshot
	pending  map[*listing]bool
}

// listing is one answer that is awaited.
type listing struct {
	*collector
	question string
}

func (c *collector) expect(question string) *listing {
	c.mu.Lock()
	defer c.mu.Unlock()
	l := &listing{c, question}
	c.pending[l] = true
	return l
}

// settle records the first outcome of a listing.
func (l *listing) settle(record func(*Snapshot)) {
	l.Progress()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.pending[l] {
		return
	}
	record(l.snapshot)
	delete(l.pending, l)
}

func (l *listing) Progress() { l.silence.Reset(l.patience) }
func (l *listing) Up()       { l.settle(func(*Snapshot) {}) }
func (l *listing) Close()    { l.Up() }

func (l *listing) Down(problem watch.Problem) {
	l.settle(func(s *Snapshot) { s.gap("%s", strings.Replace(problem.Text, "get, list and watch", "list", 1)) })
}

type feed[T any] struct {
	*listing
	keep func(*Snapshot, []T)
}

func (f feed[T]) Replace(all []T) { f.settle(func(s *Snapshot) { f.keep(s, all) }) }
func (feed[T]) Apply(T)           {}
func (feed[T]) Delete(T)          {}

func (c *collector) Discovery() watch.Health { return c.discovery }

func (c *collector) Objects(kind *catalog.Kind, _ string) watch.Feed[*resource.Object] {
	return feed[*resource.Object]{c.expect("which " + kind.Kind + " objects there are"), func(s *Snapshot, objects []*resource.Object) {
		s.kinds[kind.ID] = kind
		for _, object := range objects {
			s.objects[object.Key()] = object
		}
	}}
}

func (c *collector) Events(*catalog.Kind, string) watch.Feed[*resource.Event] {
	return feed[*resource.Event]{c.expect("which Events there are"), func(s *Snapshot, events []*resource.Event) {
		s.events = append(s.events, events...)
	}}
}
