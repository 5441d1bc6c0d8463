package watch

import (
	corev1 "k8s.io/api/core/v1"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// restartEvents starts one watch on Events for all the kinds that read them. It
// has no field selector: the API server has no cache of Events, so a selected
// watch costs it as much as a whole one, and more each time that it is renewed.
func (w *watcher) restartEvents() {
	stopAll(&w.stopEvents)
	for _, namespace := range w.namespaces() {
		readers := eventReaders{}
		for _, watched := range w.kinds {
			if feed := watched.events[namespace]; feed != nil {
				readers[watched.kind.ID] = eventReader{feed, watched.kind}
			}
		}
		if len(readers) > 0 {
			w.stopEvents = append(w.stopEvents, w.start(&source[*resource.Event]{
				resource: corev1.SchemeGroupVersion.WithResource("events"), namespace: namespace,
				informers: eventInformers{}, decode: resource.DecodeEvent, wanted: readers.want, feed: readers,
			}))
		}
	}
}

// eventReaders is a Feed that gives each Event to the feed of the kind that it is about.
type eventReaders map[catalog.KindID]eventReader

type eventReader struct {
	Feed[*resource.Event]
	kind *catalog.Kind
}

func (r eventReaders) want(event *resource.Event) bool {
	reader, ok := r[event.About.Kind]
	return ok && reader.kind.EventSignal(event.Reason, event.Message) != 0
}

func (r eventReaders) Replace(events []*resource.Event) {
	about := map[catalog.KindID][]*resource.Event{}
	for _, event := range events {
		about[event.About.Kind] = append(about[event.About.Kind], event)
	}
	r.each(func(reader eventReader) { reader.Replace(about[reader.kind.ID]) })
}

func (r eventReaders) Apply(event *resource.Event)  { r[event.About.Kind].Apply(event) }
func (r eventReaders) Delete(event *resource.Event) { r[event.About.Kind].Delete(event) }
func (r eventReaders) Progress()                    { r.each(eventReader.Progress) }
func (r eventReaders) Up()                          { r.each(eventReader.Up) }
func (r eventReaders) Down(p Problem)               { r.each(func(reader eventReader) { reader.Down(p) }) }
func (r eventReaders) Close()                       { r.each(eventReader.Close) }

func (r eventReaders) each(do func(eventReader)) {
	for _, reader := range r {
		do(reader)
	}
}
