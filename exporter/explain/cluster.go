package explain

import (
	"context"
	"io"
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

// listAttempts allows for an API server that asks to wait while it fills a kind's cache.
const listAttempts = 3

// ReadCluster lists each watched kind once. It gives up on whatever is left once
// nothing has arrived for as long as patience.
func ReadCluster(ctx context.Context, config *rest.Config, options Options, patience time.Duration) (*Snapshot, error) {
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return listOnly{next} })
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c := &collector{snapshot: newSnapshot(options), pending: map[*listing]bool{}, finish: cancel, patience: patience}
	c.silence = time.AfterFunc(patience, cancel)
	defer c.silence.Stop()
	c.discovery = c.expect("which kinds there are", 1)

	err := watch.Run(ctx, config, watch.Options{Decoding: options.decoding(), Namespaces: options.Namespaces, Logger: slog.New(slog.DiscardHandler)}, c)

	c.mu.Lock()
	defer c.mu.Unlock()
	for l := range c.pending {
		c.snapshot.gap("The API server had not said %s when the wait ended (--timeout is %s).", l.question, patience)
	}
	clear(c.pending) // whatever still arrives is ignored
	slices.Sort(c.snapshot.gaps)
	return c.snapshot, err
}

// listOnly keeps watches from the server: one look needs none, and its user may have no right to them.
type listOnly struct{ next http.RoundTripper }

func (l listOnly) RoundTrip(r *http.Request) (*http.Response, error) {
	switch query := r.URL.Query(); {
	case query.Has("sendInitialEvents"): // answer like a server without streaming lists, and a plain list follows
		return &http.Response{StatusCode: http.StatusBadRequest, Header: http.Header{}, Body: http.NoBody, Request: r}, nil
	case query.Has("watch"):
		quiet, writer := io.Pipe()
		context.AfterFunc(r.Context(), func() { _ = writer.Close() })
		return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: quiet, Request: r}, nil
	}
	return l.next.RoundTrip(r)
}

// collector is a watch.Sink that keeps the first list of each feed.
type collector struct {
	discovery *listing
	finish    func()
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
	attempts int
}

func (c *collector) expect(question string, attempts int) *listing {
	c.mu.Lock()
	defer c.mu.Unlock()
	l := &listing{c, question, attempts}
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
	if delete(l.pending, l); len(l.pending) == 0 {
		l.finish()
	}
}

func (l *listing) Progress() { l.silence.Reset(l.patience) }
func (l *listing) Up()       { l.settle(func(*Snapshot) {}) }
func (l *listing) Close()    { l.Up() }

func (l *listing) Down(problem watch.Problem) {
	if l.attempts--; l.attempts <= 0 || problem.Forbidden {
		l.settle(func(s *Snapshot) { s.gap("%s", strings.Replace(problem.Text, "get, list and watch", "list", 1)) })
	}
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
	return feed[*resource.Object]{c.expect("which "+kind.Kind+" objects there are", listAttempts), func(s *Snapshot, objects []*resource.Object) {
		s.kinds[kind.ID] = kind
		for _, object := range objects {
			s.objects[object.Key()] = object
		}
	}}
}

func (c *collector) Events(*catalog.Kind, string) watch.Feed[*resource.Event] {
	return feed[*resource.Event]{c.expect("which Events there are", listAttempts), func(s *Snapshot, events []*resource.Event) {
		s.events = append(s.events, events...)
	}}
}
