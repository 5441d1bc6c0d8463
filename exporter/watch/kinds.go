package watch

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// servedKind is where the API server keeps a kind.
type servedKind struct {
	catalog.GroupKind
	version, plural string
	namespaced      bool
}

// watchedKind is a kind with its feeds, by namespace. They outlast a change of version.
type watchedKind struct {
	servedKind
	kind            *catalog.Kind
	objects         map[string]Feed[*resource.Object]
	events          map[string]Feed[*resource.Event]
	stop, stopNodes []func()
}

// follow makes the watched kinds match the served ones.
func (w *watcher) follow(served map[string]servedKind) {
	var (
		gone          []*watchedKind
		eventsChanged bool
	)
	for name, watched := range w.kinds {
		if now, ok := served[name]; !ok || now.GroupKind != watched.GroupKind || now.namespaced != watched.namespaced {
			w.Logger.Info("No longer watching", "kind", watched.String())
			delete(w.kinds, name)
			gone, eventsChanged = append(gone, watched), eventsChanged || watched.kind.HasEvents()
		}
	}
	if eventsChanged {
		stopAll(&w.stopEvents)
	}
	for _, watched := range gone {
		watched.close()
	}
	for name, now := range served {
		if !now.namespaced && len(w.Namespaces) > 0 {
			continue
		}
		if w.kinds[name] == nil {
			w.kinds[name] = w.open(now.GroupKind)
			eventsChanged = eventsChanged || w.kinds[name].kind.HasEvents()
		}
		if watched := w.kinds[name]; watched.servedKind != now {
			w.Logger.Debug("Watching", "kind", now.String(), "version", now.version)
			watched.servedKind = now
			w.restart(watched)
		}
	}
	if eventsChanged {
		w.restartEvents()
	}
}

func (w *watcher) namespaces() []string {
	if len(w.Namespaces) == 0 {
		return []string{""}
	}
	return w.Namespaces
}

func (w *watcher) open(gk catalog.GroupKind) *watchedKind {
	watched := &watchedKind{
		kind: w.Decoding.Catalog.Kind(gk), objects: map[string]Feed[*resource.Object]{}, events: map[string]Feed[*resource.Event]{},
	}
	for _, namespace := range w.namespaces() {
		watched.objects[namespace] = w.sink.Objects(watched.kind, namespace)
		if watched.kind.HasEvents() {
			watched.events[namespace] = w.sink.Events(watched.kind, namespace)
		}
	}
	watched.stopNodes = w.followNodes(watched.kind)
	return watched
}

func (w *watcher) restart(watched *watchedKind) {
	stopAll(&watched.stop)
	decoder := resource.NewDecoder(watched.kind, w.Decoding)
	for namespace, feed := range watched.objects {
		watched.stop = append(watched.stop, w.start(&source[*resource.Object]{
			resource:  schema.GroupVersionResource{Group: watched.Group, Version: watched.version, Resource: watched.plural},
			namespace: namespace, informers: dynamicInformers{}, decode: decoder.Decode, feed: feed,
		}))
	}
}

func (k *watchedKind) close() {
	stopAll(&k.stop)
	stopAll(&k.stopNodes)
	for _, feed := range k.objects {
		feed.Close()
	}
	for _, feed := range k.events {
		feed.Close()
	}
}

func stopAll(stops *[]func()) {
	for _, stop := range *stops {
		stop()
	}
	*stops = nil
}
