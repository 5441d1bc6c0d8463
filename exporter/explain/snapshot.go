package explain

import (
	"fmt"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Options say what to read.
type Options struct {
	Catalog *catalog.Catalog
	// ClusterName is for objects that name no cluster.
	ClusterName string
	// Namespaces, if any, leave out all others and the cluster-scoped kinds.
	Namespaces []string
	// YAMLMemory is how many bytes one YAML document may take to parse. 0 stands for DefaultYAMLMemory.
	YAMLMemory int64
}

func (o Options) decoding() resource.Options {
	return resource.Options{Catalog: o.Catalog, ClusterName: o.ClusterName, WholeMessages: true, Describe: true}
}

// Snapshot is what was read from a cluster or from files.
type Snapshot struct {
	options Options
	// kinds are those that count as watched.
	kinds   map[catalog.KindID]*catalog.Kind
	objects map[resource.Key]*resource.Object
	events  []*resource.Event
	nodes   []*resource.Node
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

// fleet returns the snapshot as a fleet with no history.
func (s *Snapshot) fleet(now resource.Time) *fleet.Fleet {
	f := fleet.New(fleet.Options{Catalog: s.options.Catalog, Once: true})
	for _, kind := range s.kinds {
		f.SetWatch(kind, "", history.Live, now)
	}
	for _, object := range s.objects {
		f.Apply(object, now)
	}
	for _, event := range s.events {
		if kind := s.kinds[event.About.Kind]; kind != nil {
			f.LearnEvent(kind, event, now)
		}
	}
	for _, node := range s.nodes {
		f.LearnNode(node, now)
	}
	f.Start(now)
	return f
}
