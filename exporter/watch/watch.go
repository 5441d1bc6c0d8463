// Package watch finds the kinds to watch and keeps a list and watch going for each.
//
// Each has a reflector of its own, the part of an informer that lists and
// watches, since an informer factory cannot stop or restart one kind. Its
// requests go through a REST client and come back as lean records, so that no
// whole object, and no whole list, is ever held in memory.
package watch

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"path"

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

// Options configure Run.
type Options struct {
	Decoding resource.Options
	// Namespaces narrows the watch, and leaves out cluster-scoped kinds.
	Namespaces []string
	Logger     *slog.Logger
}

// watcher is what the sources of one Run share.
type watcher struct {
	Options
	client rest.Interface
	sink   Sink
	log    *problemLog
	kinds  map[string]*watchedKind // by the name of the CRD
}

// Run watches until the context ends. It retries whatever fails, and returns an
// error only for a configuration that can never work.
func Run(ctx context.Context, config *rest.Config, options Options, sink Sink) error {
	config = dynamic.ConfigFor(config)
	config.ContentType, config.AcceptContentTypes = "application/json", "application/json"
	// Reflectors back off by themselves, and the default limit would delay the start by seconds.
	config.QPS = -1
	config.WarningHandlerWithContext = rest.NoWarnings{}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return fmt.Errorf("setting up the connection to the API server: %w", err)
	}
	w := &watcher{
		Options: options, client: client, sink: sink,
		log: newProblemLog(options.Logger, config.Host), kinds: map[string]*watchedKind{},
	}
	// client-go would log every retry, with text from the server. Sources log each problem once.
	w.discover(logr.NewContext(ctx, logr.Discard()))
	return nil
}

// servedKind is where the API server keeps a kind.
type servedKind struct {
	catalog.GroupKind
	version, plural string
	namespaced      bool
}

// watchedKind is a kind with its feeds, which outlast a change of version.
type watchedKind struct {
	servedKind
	kind     *catalog.Kind
	objects  map[string]Feed[*resource.Object] // by namespace
	stop     []func()
	stopRest []func()
}

// follow makes the watched kinds match the served ones.
func (w *watcher) follow(ctx context.Context, served map[string]servedKind) {
	for name, watched := range w.kinds {
		if now, ok := served[name]; !ok || now.GroupKind != watched.GroupKind || now.namespaced != watched.namespaced {
			w.Logger.Info("No longer watching", "kind", watched.String())
			callAll(watched.stop)
			callAll(watched.stopRest)
			delete(w.kinds, name)
		}
	}
	for name, now := range served {
		if !now.namespaced && len(w.Namespaces) > 0 {
			continue
		}
		if w.kinds[name] == nil {
			w.kinds[name] = w.open(ctx, now.GroupKind)
		}
		if watched := w.kinds[name]; watched.servedKind != now {
			w.Logger.Debug("Watching", "kind", now.String(), "version", now.version)
			watched.servedKind = now
			w.restart(ctx, watched)
		}
	}
}

func (w *watcher) open(ctx context.Context, gk catalog.GroupKind) *watchedKind {
	watched := &watchedKind{kind: w.Decoding.Catalog.Kind(gk), objects: map[string]Feed[*resource.Object]{}}
	namespaces := w.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{""}
	}
	for _, namespace := range namespaces {
		objects := w.sink.Objects(watched.kind, namespace)
		watched.objects[namespace] = objects
		watched.stopRest = append(watched.stopRest, objects.Close)
		if !watched.kind.HasEvents() {
			continue
		}
		events := w.sink.Events(watched.kind, namespace)
		stop := start(ctx, w, &source[*resource.Event]{
			resource: "events", path: collection("/api/v1", namespace, "events"), namespace: namespace,
			query:  url.Values{"fieldSelector": {"involvedObject.kind=" + gk.Kind}},
			decode: resource.DecodeEvent, feed: events,
			name: func(e *resource.Event) (string, string) { return e.About.Namespace, e.Name },
		})
		watched.stopRest = append(watched.stopRest, stop, events.Close)
	}
	return watched
}

func (w *watcher) restart(ctx context.Context, watched *watchedKind) {
	callAll(watched.stop)
	watched.stop = nil
	decoder := resource.NewDecoder(watched.kind, w.Decoding)
	for namespace, feed := range watched.objects {
		watched.stop = append(watched.stop, start(ctx, w, &source[*resource.Object]{
			resource: watched.plural + "." + watched.Group, namespace: namespace,
			path:   collection(path.Join("/apis", watched.Group, watched.version), namespace, watched.plural),
			decode: decoder.Decode, feed: feed,
			name: func(o *resource.Object) (string, string) { return o.Namespace, o.Name },
		}))
	}
}

func collection(prefix, namespace, plural string) string {
	if namespace == "" {
		return path.Join(prefix, plural)
	}
	return path.Join(prefix, "namespaces", namespace, plural)
}

func callAll(functions []func()) {
	for _, f := range functions {
		f()
	}
}
