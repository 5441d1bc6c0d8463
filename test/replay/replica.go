package replay

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/go-faster/jx"
	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/story"
)

type replicaOptions struct {
	Kinds        []story.Kind
	Config       []byte
	Forbidden    []string
	AbnormalOnly bool
	Now          func() time.Time
}

// replica is the real exporter, with the test in the place of its watches.
type replica struct {
	exporter *exporter.Exporter
	objects  map[string]*objectFeed                 // by kind
	events   map[string]watch.Feed[*resource.Event] // by the kind that they are about
	healths  []watch.Health
}

type objectFeed struct {
	watch.Feed[*resource.Object]
	decoder *resource.Decoder
}

func startReplica(options replicaOptions, objects [][]byte) (*replica, error) {
	known, err := catalog.Load(options.Config)
	if err != nil {
		return nil, err
	}
	r := &replica{
		exporter: exporter.New(exporter.Options{
			Catalog: known, AbnormalOnly: options.AbnormalOnly, Now: options.Now,
			Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler),
		}),
		objects: map[string]*objectFeed{}, events: map[string]watch.Feed[*resource.Event]{},
	}
	sink := r.exporter.Store
	r.healths = append(r.healths, sink.Discovery())
	permitted := func(kind string, health watch.Health) bool {
		if slices.Contains(options.Forbidden, kind) {
			health.Down(watch.Problem{Text: "forbidden", Forbidden: true})
			return false
		}
		r.healths = append(r.healths, health)
		return true
	}
	for _, installed := range options.Kinds {
		kind := known.Kind(catalog.GroupKind{Group: installed.Group, Kind: installed.Kind})
		if !known.Watches(kind.GroupKind) || !installed.HasConditions && !kind.NeededWithoutConditions() {
			continue
		}
		if feed := sink.Objects(kind, ""); permitted(kind.Kind, feed) {
			r.objects[kind.Kind] = &objectFeed{feed, resource.NewDecoder(kind, r.exporter.Decoding)}
		}
		if kind.HasEvents() {
			if feed := sink.Events(kind, ""); permitted("Event", feed) {
				r.events[kind.Kind] = feed
			}
		}
	}
	return r, r.reconnect(objects)
}

// route decodes an object and passes it on, unless nothing watches it.
func (r *replica) route(object []byte, onObject func(*objectFeed, *resource.Object), onEvent func(string, *resource.Event)) error {
	var head struct{ Kind string }
	if err := json.Unmarshal(object, &head); err != nil {
		return err
	}
	if head.Kind == "Event" {
		event, _, err := resource.DecodeEvent(jx.DecodeBytes(object))
		if err == nil && r.events[event.About.Kind.Value().Kind] != nil {
			onEvent(event.About.Kind.Value().Kind, event)
		}
		return err
	}
	feed := r.objects[head.Kind]
	if feed == nil {
		return nil
	}
	record, _, err := feed.decoder.Decode(jx.DecodeBytes(object))
	if err == nil {
		onObject(feed, record)
	}
	return err
}

func (r *replica) put(object []byte) error {
	return r.route(object, (*objectFeed).Apply, func(about string, event *resource.Event) { r.events[about].Apply(event) })
}

func (r *replica) remove(object []byte) error {
	return r.route(object, (*objectFeed).Delete, func(about string, event *resource.Event) { r.events[about].Delete(event) })
}

func (r *replica) disconnect() {
	for _, health := range r.healths {
		health.Down(watch.Problem{Text: "cut off"})
	}
}

func (r *replica) reconnect(objects [][]byte) error {
	records, events := map[*objectFeed][]*resource.Object{}, map[string][]*resource.Event{}
	for _, object := range objects {
		if err := r.route(object,
			func(feed *objectFeed, record *resource.Object) { records[feed] = append(records[feed], record) },
			func(about string, event *resource.Event) { events[about] = append(events[about], event) },
		); err != nil {
			return err
		}
	}
	// In the maps' own order, since real lists come in any.
	for _, feed := range r.objects {
		feed.Replace(records[feed])
	}
	for about, feed := range r.events {
		feed.Replace(events[about])
	}
	for _, health := range r.healths {
		health.Up()
	}
	return nil
}

func (r *replica) scrape() ([]byte, error) {
	response := httptest.NewRecorder()
	r.exporter.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	if response.Code != http.StatusOK {
		return nil, fmt.Errorf("scrape answered %d: %s", response.Code, response.Body)
	}
	return response.Body.Bytes(), nil
}
