package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/story"
)

// script is a story made ready to be played, any number of times.
type script struct {
	*story.Story
	changes []change
	kinds   []story.Kind
	catalog *catalog.Catalog
}

// change is a story's change, and the watch that would bring it.
type change struct {
	story.Change
	topic topic
}

// topic is what one watch follows: a kind, or the Events about a kind.
type topic struct{ kind, about string }

func newScript(s *story.Story, zero time.Time) (*script, error) {
	timeline, err := s.Timeline(zero)
	if err != nil {
		return nil, err
	}
	known, err := catalog.Load(s.Config)
	if err != nil {
		return nil, err
	}
	changes := make([]change, len(timeline))
	for i, c := range timeline {
		var event struct{ InvolvedObject struct{ Kind string } }
		if c.Key.Kind == "Event" {
			if err := json.Unmarshal(c.Object, &event); err != nil {
				return nil, fmt.Errorf("%s: %w", c.Key, err)
			}
		}
		changes[i] = change{c, topic{c.Key.Kind, event.InvolvedObject.Kind}}
	}
	return &script{Story: s, changes: changes, kinds: s.Kinds(), catalog: known}, nil
}

// replica is the real exporter, with the test in the place of its watches.
type replica struct {
	exporter  *exporter.Exporter
	discovery watch.Health
	feeds     []*feed // those that it may read
	sources   []evidence.Source
	evaluated bool // once it was ready

	packed, exposition []byte // of the last scrape
}

// startReplica returns a replica that knows the kinds, and has listed none.
func startReplica(s *script, setup Setup, now func() time.Time) *replica {
	r := &replica{exporter: exporter.New(exporter.Options{
		Catalog: s.catalog, AbnormalOnly: setup.AbnormalOnly, Now: now,
		Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler),
	})}
	sink := r.exporter.Store
	r.discovery = sink.Discovery()
	open := func(f *feed) {
		if slices.Contains(s.Forbidden, f.topic.kind) {
			f.Down(watch.Problem{Text: "forbidden", Forbidden: true})
		} else {
			r.feeds = append(r.feeds, f)
		}
	}
	for _, installed := range s.kinds {
		kind := s.catalog.Kind(catalog.GroupKind{Group: installed.Group, Kind: installed.Kind})
		if !s.catalog.Watches(kind.GroupKind) || !installed.HasConditions && !kind.NeededWithoutConditions() {
			continue
		}
		open(newFeed(topic{kind: kind.Kind}, sink.Objects(kind, ""), resource.NewDecoder(kind, r.exporter.Decoding).Decode))
		if kind.HasEvents() {
			open(newFeed(topic{"Event", kind.Kind}, sink.Events(kind, ""), resource.DecodeEvent))
		}
		if kind.Role == catalog.NodeClaim {
			open(newFeed(topic{kind: "Node"}, sink.Nodes(), resource.DecodeNode))
		}
	}
	return r
}

// write passes a change on, unless nothing watches it.
func (r *replica) write(c change) error {
	for _, f := range r.feeds {
		if f.topic == c.topic {
			return f.write(c.Change)
		}
	}
	return nil
}

func (r *replica) disconnect() {
	problem := watch.Problem{Text: "cut off"}
	r.discovery.Down(problem)
	for _, f := range r.feeds {
		f.Down(problem)
	}
}

func (r *replica) get(path string, header http.Header) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	request, _ := http.NewRequest(http.MethodGet, path, nil)
	request.Header = header
	r.exporter.ServeHTTP(response, request)
	return response
}

// scrape returns the exposition, or nil if the replica refuses because it is not ready.
func (r *replica) scrape() ([]byte, error) {
	response := r.get("/metrics", http.Header{"Accept-Encoding": {"gzip"}})
	switch packed := response.Body.Bytes(); {
	case response.Code == http.StatusServiceUnavailable:
		return nil, nil
	case response.Code != http.StatusOK:
		return nil, fmt.Errorf("scrape answered %d: %s", response.Code, packed)
	case bytes.Equal(packed, r.packed):
		return r.exposition, nil
	default:
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		if err == nil {
			r.packed = packed
			r.exposition, err = io.ReadAll(unpacker)
		}
		return r.exposition, err
	}
}
