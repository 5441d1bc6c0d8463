package store

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

type objectFeed struct{ *link }

// Objects implements watch.Sink.
func (s *Store) Objects(kind *catalog.Kind, namespace string) watch.Feed[*resource.Object] {
	return objectFeed{s.newLink(kind.GroupKind, kind, namespace)}
}

func (f objectFeed) Apply(object *resource.Object) {
	f.store.change(func(now resource.Time) { f.store.fleet.Apply(object, now) })
}

func (f objectFeed) Delete(object *resource.Object) {
	f.store.change(func(now resource.Time) { f.store.fleet.Delete(object.Key(), now) })
}

func (f objectFeed) Replace(objects []*resource.Object) {
	f.store.change(func(now resource.Time) {
		if !f.listed() {
			// Until Up, the history must not take these objects for new ones.
			f.store.fleet.SetWatch(f.kind, f.namespace, history.Listing, now)
		}
		f.replace(objects, now)
	})
}

func (f objectFeed) replace(objects []*resource.Object, now resource.Time) {
	var listed map[resource.Key]bool
	for n := range f.store.fleet.Graph.OfKind(f.kind.ID) {
		if listed == nil { // a first list, the largest, needs no such map
			listed = make(map[resource.Key]bool, len(objects))
			for _, object := range objects {
				listed[object.Key()] = true
			}
		}
		if key := n.Object.Key(); covers(f.namespace, key.Namespace) && !listed[key] {
			f.store.fleet.Forget(key, now)
		}
	}
	for _, object := range objects {
		f.store.fleet.Apply(object, now)
	}
}

func (f objectFeed) Close() {
	f.store.change(func(now resource.Time) {
		f.replace(nil, now)
		f.close(now)
	})
}

type eventFeed struct {
	*link
	about *catalog.Kind
}

// Events implements watch.Sink.
func (s *Store) Events(about *catalog.Kind, namespace string) watch.Feed[*resource.Event] {
	return eventFeed{s.newLink(eventKind, nil, namespace), about}
}

func (f eventFeed) Apply(event *resource.Event) {
	f.store.change(func(now resource.Time) { f.store.fleet.LearnEvent(f.about, event, now) })
}

func (f eventFeed) Delete(event *resource.Event) {
	f.store.change(func(now resource.Time) { f.store.fleet.Unlearn(fleet.Subject(f.about, event), event.ID(), now) })
}

func (f eventFeed) Replace(events []*resource.Event) {
	f.store.change(func(now resource.Time) {
		f.store.fleet.Advance(now)
		for about, held := range history.AllFacts[*resource.Event](f.store.fleet.History) {
			if held.About.Kind.Value().Kind == f.about.Kind && covers(f.namespace, held.About.Namespace) {
				f.store.fleet.Unlearn(about, held.ID(), now)
			}
		}
		for _, event := range events {
			f.store.fleet.LearnEvent(f.about, event, now)
		}
	})
}

func (f eventFeed) Close() {
	f.Replace(nil)
	f.store.change(f.close)
}

func covers(watched, namespace string) bool { return watched == "" || watched == namespace }
