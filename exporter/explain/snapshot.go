package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// Options say what to read.
type Options struct {
	Catalog *catalog.Catalog
	// ClusterName is for objects that name no cluster.
	ClusterName string
	// Namespaces, if any, leave out all others and the cluster-scoped kinds.
	Namespaces []string
}

func (o Options) decoding() resource.Options {
	return resource.Options{Catalog: o.Catalog, ClusterName: o.ClusterName, WholeMessages: true}
}

// Snapshot is what was read from a cluster or from files.
type Snapshot struct {
	options Options
	// kinds are those that count as watched.
	kinds   map[catalog.KindID]*catalog.Kind
	objects map[resource.Key]*resource.Object
	events  []*resource.Event
	// gaps name what could not be read, and notes what was not offered.
	gaps, notes []string
	// newest is the latest time that saved files hold, and 0 for a cluster.
	newest resource.Time
}

func newSnapshot(options Options) *Snapshot {
	return &Snapshot{options: options, kinds: map[catalog.KindID]*catalog.Kind{}, objects: map[resource.Key]*resource.Object{}}
}

func (s *Snapshot) gap(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(s.gaps, text) {
		s.gaps = append(s.gaps, text)
	}
}

func (s *Snapshot) look(now resource.Time) *diagnose.Report {
	fleet := diagnose.NewFleet(diagnose.Options{Catalog: s.options.Catalog, SingleLook: true})
	for _, kind := range s.kinds {
		fleet.SetSight(kind, "", diagnose.Live, now)
	}
	// In a fixed order, so that the same input always gives the same answer.
	for _, object := range slices.SortedFunc(maps.Values(s.objects), func(a, b *resource.Object) int {
		return cmp.Or(cmp.Compare(a.Kind.Role, b.Kind.Role), cmp.Compare(a.Kind.Kind, b.Kind.Kind), cmp.Compare(a.Name, b.Name))
	}) {
		fleet.Apply(object, now)
	}
	for _, event := range s.events {
		if kind := s.kinds[event.About.Kind]; kind != nil && kind.HasEvents() {
			fleet.ApplyEvent(kind, event, now)
		}
	}
	return fleet.Look(now)
}
