package explain_test

import (
	"encoding/json"
	"log/slog"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/exporter/aws"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/exporter/wait"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/awsmock"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

func zero() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }

// replay is a story, ready for waits to be run over it.
type replay struct {
	*story.Story
	known   *catalog.Catalog
	changes []story.Change
	without loss
}

// loss is evidence that a cluster lacks: the pools' managedFields, or the Events that were past their life when the wait began.
type loss struct{ managedFields, oldEvents bool }

func newReplay(t *testing.T, s *story.Story, without loss) replay {
	known, err := catalog.Load(s.Config)
	ct.Must(t, err)
	changes, err := s.Timeline(zero())
	ct.Must(t, err)
	if !without.managedFields {
		addManagedFields(t, changes)
	}
	return replay{s, known, changes, without}
}

// waitFrom runs a wait for every object, from a moment until it ends or the time is up.
func (r replay) waitFrom(t *testing.T, start, until time.Duration) (at time.Duration, status wait.Status) {
	at = start
	now := func() time.Time { return zero().Add(at) }
	held := store.New(store.Options{Catalog: r.known, Now: now})
	answered := func() {}
	if r.known.AWSEnabled() && r.AWS != nil {
		mock := awsmock.Start(awsmock.Options{Story: r.AWS, Zero: zero(), Now: now})
		defer mock.Close()
		source := aws.New(t.Context(), aws.Options{
			Config: mock.Config(), Catalog: r.known, Sink: held, Logger: slog.New(slog.DiscardHandler), Pace: rate.Inf, Timeout: time.Minute,
		})
		held.AddSource(source)
		answered = func() { source.Wait(t.Context()) }
	}
	writers, ready := openFeeds(t, r.Story, r.known, held)
	write := func(c story.Change) {
		if writer := writers[topicOf(t, c)]; writer != nil {
			writer(c)
		}
	}
	for _, c := range present(r.changes, start) {
		if c.Key.Kind != "Event" || !r.without.oldEvents || start-c.At < eventLife {
			write(c)
		}
	}
	ready()
	later := slices.DeleteFunc(slices.Clone(r.changes), func(c story.Change) bool { return c.At <= start })
	gate := wait.NewGate(held, wait.Options{Catalog: r.known, Selection: &explain.Selection{Labels: labels.Everything()}, Timeout: until - start}, now)
	for check := start; ; check += history.Step {
		for ; len(later) > 0 && later[0].At <= check; later = later[1:] {
			at = later[0].At
			write(later[0])
			answered()
		}
		at = check
		status = gate.Check()
		if answered(); status.Outcome != wait.Waiting {
			return at, status
		}
	}
}

func isAWSPool(c story.Change) bool {
	return c.Key.Kind == "AWSManagedMachinePool" || c.Key.Kind == "AWSMachinePool"
}

// addManagedFields dates the writes to EKS clusters and their pools as an API server would, since the stories leave that out.
// The controller writes the list of instances and the status, and a person the rest of the spec.
func addManagedFields(t *testing.T, changes []story.Change) {
	type entry struct {
		Time     string    `json:"time"`
		FieldsV1 ct.Fields `json:"fieldsV1"`
		value    any
	}
	written := map[story.Key][3]entry{}
	for i, c := range changes {
		if !slices.Contains([]string{"Cluster", "AWSManagedControlPlane", "MachinePool"}, c.Key.Kind) && !isAWSPool(c) {
			continue
		}
		var o struct {
			APIVersion string    `json:"apiVersion"`
			Kind       string    `json:"kind"`
			Metadata   ct.Fields `json:"metadata"`
			Spec       ct.Fields `json:"spec,omitempty"`
			Status     ct.Fields `json:"status,omitempty"`
		}
		ct.Must(t, json.Unmarshal(c.Object, &o))
		byPerson := maps.Clone(o.Spec)
		delete(byPerson, "providerIDList")
		before, known := written[c.Key]
		var entries [3]entry
		for j, part := range []ct.Fields{{"spec": byPerson}, {"spec": ct.Fields{"providerIDList": o.Spec["providerIDList"]}}, {"status": o.Status}} {
			entries[j] = entry{zero().Add(c.At).Format(time.RFC3339), fieldSet(part), part}
			if !known {
				entries[j].Time, _ = o.Metadata["creationTimestamp"].(string)
			} else if c.At == 0 || reflect.DeepEqual(part, before[j].value) {
				entries[j].Time = before[j].Time
			}
		}
		written[c.Key], o.Metadata["managedFields"] = entries, entries
		var err error
		changes[i].Object, err = json.Marshal(o)
		ct.Must(t, err)
	}
}

func fieldSet(fields ct.Fields) ct.Fields {
	set := ct.Fields{}
	for name, value := range fields {
		inner, _ := value.(ct.Fields)
		set["f:"+name] = fieldSet(inner)
	}
	return set
}

// topicOf is a change's kind, and for an Event also the kind that it is about.
func topicOf(t *testing.T, c story.Change) string {
	var event struct{ InvolvedObject struct{ Kind string } }
	if c.Key.Kind == "Event" {
		ct.Must(t, json.Unmarshal(c.Object, &event))
	}
	return c.Key.Kind + event.InvolvedObject.Kind
}

// openFeeds stands in for the watches. ready ends the first lists.
func openFeeds(t *testing.T, s *story.Story, known *catalog.Catalog, held *store.Store) (writers map[string]func(story.Change), ready func()) {
	writers = map[string]func(story.Change){}
	ups := []func(){held.Discovery().Up}
	for _, installed := range s.Kinds() {
		kind := known.Kind(catalog.GroupKind{Group: installed.Group, Kind: installed.Kind})
		if !known.Watches(kind.GroupKind) || !installed.HasConditions && !kind.NeededWithoutConditions() {
			continue
		}
		objects := held.Objects(kind, "")
		writers[kind.Kind], ups = writer(t, objects, resource.NewDecoder(kind, resource.Options{Catalog: known, Describe: true}).Decode), append(ups, objects.Up)
		if kind.Role == catalog.NodeClaim {
			nodes := held.Nodes()
			writers["Node"], ups = writer(t, nodes, resource.DecodeNode), append(ups, nodes.Up)
		}
		if kind.HasEvents() {
			events := held.Events(kind, "")
			writers["Event"+kind.Kind], ups = writer(t, events, resource.DecodeEvent), append(ups, events.Up)
		}
	}
	return writers, func() {
		for _, up := range ups {
			up()
		}
	}
}

func writer[T any](t *testing.T, feed watch.Feed[T], decode func(*jx.Decoder) (T, string, error)) func(story.Change) {
	return func(c story.Change) {
		record, _, err := decode(jx.DecodeBytes(c.Object))
		if ct.Must(t, err); c.Action == story.Delete {
			feed.Delete(record)
		} else {
			feed.Apply(record)
		}
	}
}
