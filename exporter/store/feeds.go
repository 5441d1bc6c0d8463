package store

import (
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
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
	f.store.change(func(now resource.Time) { f.store.fleet.Delete(object, now) })
}

func (f objectFeed) Replace(objects []*resource.Object) {
	f.store.change(func(now resource.Time) { f.replace(objects, now) })
}

func (f objectFeed) replace(objects []*resource.Object, now resource.Time) {
	fleet := f.store.fleet
	var listed map[resource.Key]bool
	for held := range fleet.Objects(f.kind.ID) {
		if listed == nil { // a first list, the largest, needs no such map
			listed = make(map[resource.Key]bool, len(objects))
			for _, object := range objects {
				listed[object.Key()] = true
			}
		}
		if covers(f.namespace, held.Namespace) && !listed[held.Key()] {
			fleet.Forget(held.Key())
		}
	}
	for _, object := range objects {
		fleet.Apply(object, now)
	}
}

func (f objectFeed) Close() {
	f.store.change(func(now resource.Time) {
		f.replace(nil, now)
		f.store.fleet.SetSight(f.kind, f.namespace, diagnose.Blind, now)
		delete(f.store.links, f.link)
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
	f.store.change(func(now resource.Time) { f.store.fleet.ApplyEvent(f.about, event, now) })
}

func (f eventFeed) Delete(event *resource.Event) {
	f.store.change(func(resource.Time) { f.store.fleet.ForgetEvent(f.about, event) })
}

func (f eventFeed) Replace(events []*resource.Event) {
	f.store.change(func(now resource.Time) {
		for held := range f.store.fleet.Events(f.about.ID) {
			if covers(f.namespace, held.About.Namespace) {
				f.store.fleet.ForgetEvent(f.about, held)
			}
		}
		for _, event := range events {
			f.store.fleet.ApplyEvent(f.about, event, now)
		}
	})
}

func (f eventFeed) Close() {
	f.Replace(nil)
	f.store.change(func(resource.Time) { delete(f.store.links, f.link) })
}

func covers(watched, namespace string) bool { return watched == "" || watched == namespace }
