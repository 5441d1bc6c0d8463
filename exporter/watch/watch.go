// Package watch finds the kinds to watch, and follows each with an informer.
//
// The informers are client-go's: dynamic ones for the kinds, and a typed one for
// Events. The client under them is ours (clients.go). It decodes straight to lean
// records, so that no whole object is ever held, and it measures each watch's
// health, which an informer keeps to itself.
package watch

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync"

	"github.com/go-logr/logr"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Health is told how a list and watch is doing.
type Health interface {
	// Progress says that a list is still arriving.
	Progress()
	// Up says that what the feed holds is current, and Down why it may not be.
	Up()
	Down(Problem)
}

// Problem is why a watch is down.
type Problem struct {
	// Text is in plain words, and masked.
	Text string
	// Forbidden is set when a right is missing, which no retry mends.
	Forbidden bool
}

// Feed receives the records of one list and watch.
type Feed[T any] interface {
	Health
	Replace([]T)
	Apply(T)
	Delete(T)
	// Close says that the kind is no longer there.
	Close()
}

// Sink receives everything that is watched. A namespace of "" is all of them.
type Sink interface {
	// Discovery is up once the feeds of all known kinds have been opened.
	Discovery() Health
	Objects(kind *catalog.Kind, namespace string) Feed[*resource.Object]
	Events(about *catalog.Kind, namespace string) Feed[*resource.Event]
}

// Options configure Run and List.
type Options struct {
	Decoding resource.Options
	// Namespaces narrows the watch, and leaves out cluster-scoped kinds.
	Namespaces []string
	Logger     *slog.Logger
}

// watcher is what the sources of one Run or List share.
type watcher struct {
	Options
	client rest.Interface
	sink   Sink
	log    *problemLog
	// start sets a source going. Once stop has returned, its feed hears no more.
	start func(reader) (stop func())

	kinds      map[string]*watchedKind // by the name of the CRD
	stopEvents []func()
}

// reader is a source of any type of record.
type reader interface {
	follow(context.Context, *watcher) (stop func())
	listOnce(context.Context, *watcher)
}

// NewClient returns a client that reads any path of the API server as JSON, and logs no warnings.
func NewClient(config *rest.Config) (rest.Interface, error) {
	config = dynamic.ConfigFor(config)
	config.ContentType, config.AcceptContentTypes = "application/json", "application/json"
	config.WarningHandlerWithContext = rest.NoWarnings{}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("setting up the connection to the API server: %w", err)
	}
	return client, nil
}

func newWatcher(config *rest.Config, options Options, sink Sink) (*watcher, error) {
	config = rest.CopyConfig(config)
	// Sources back off by themselves, and the default limit would delay the start by seconds.
	config.QPS = -1
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return timedTransport{next} })
	client, err := NewClient(config)
	if err != nil {
		return nil, err
	}
	return &watcher{
		Options: options, client: client, sink: sink,
		log: newProblemLog(options.Logger, config.Host), kinds: map[string]*watchedKind{},
	}, nil
}

// Run watches until the context ends. It retries whatever fails, and returns an
// error only for a configuration that can never work.
func Run(ctx context.Context, config *rest.Config, options Options, sink Sink) error {
	w, err := newWatcher(paced(config), options, sink)
	if err != nil {
		return err
	}
	// client-go would log every retry, with text from the server. Sources log each problem once.
	ctx = logr.NewContext(ctx, logr.Discard())
	w.start = func(r reader) func() { return r.follow(ctx, w) }
	if forbidden := w.followCRDs(ctx); forbidden {
		w.Logger.Info("No right to read CustomResourceDefinitions, so kinds are found through API discovery.")
		w.pollDiscovery(ctx)
	}
	return nil
}

// List lists once all that Run would watch, and needs no right to watch. Each
// feed gets either Replace and Up, or Down, unless the context ends first.
func List(ctx context.Context, config *rest.Config, options Options, sink Sink) error {
	w, err := newWatcher(config, options, sink)
	if err != nil {
		return err
	}
	var lists sync.WaitGroup
	defer lists.Wait()
	w.start = func(r reader) func() {
		lists.Go(func() { r.listOnce(ctx, w) })
		return func() {}
	}
	served, err := w.discoverOnce(ctx)
	w.follow(served)
	w.noteDiscovery(ctx, nil, err)
	return nil
}
