package watch

import (
	"encoding/json"
	"maps"
	"strings"
	"sync"

	"github.com/go-faster/jx"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kube-condition-exporter/exporter/catalog"
)

// crdName is all that is kept of a CRD's metadata.
type crdName struct{ name, resourceVersion string }

func (c crdName) Identity() (namespace, name string) { return "", c.name }

func decodeCRDName(stream *jx.Decoder) (crdName, string, error) {
	raw, err := stream.Raw()
	if err != nil {
		return crdName{}, "", err
	}
	var crd struct {
		Metadata struct{ Name, ResourceVersion string }
	}
	err = json.Unmarshal(raw, &crd)
	return crdName{crd.Metadata.Name, crd.Metadata.ResourceVersion}, crd.Metadata.ResourceVersion, err
}

// crdFeed follows the names of the CRDs in the watched groups. Only those are
// ever fetched whole, so unrelated schemas cost neither memory nor time.
type crdFeed struct {
	catalog *catalog.Catalog
	changed chan struct{}

	mu       sync.Mutex
	versions map[string]string // resourceVersion by name
	up       bool
	problem  Problem
}

func (f *crdFeed) change(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

func (f *crdFeed) add(crd crdName) {
	if _, group, _ := strings.Cut(crd.name, "."); f.catalog.MayWatchGroup(group) {
		f.versions[crd.name] = crd.resourceVersion
	}
}

func (f *crdFeed) Replace(all []crdName) {
	f.change(func() {
		clear(f.versions)
		for _, crd := range all {
			f.add(crd)
		}
	})
}
func (f *crdFeed) Apply(crd crdName)  { f.change(func() { f.add(crd) }) }
func (f *crdFeed) Delete(crd crdName) { f.change(func() { delete(f.versions, crd.name) }) }
func (f *crdFeed) Up()                { f.change(func() { f.up, f.problem = true, Problem{} }) }
func (f *crdFeed) Down(p Problem)     { f.change(func() { f.up, f.problem = false, p }) }
func (f *crdFeed) Progress()          {}
func (f *crdFeed) Close()             {}

func (f *crdFeed) state() (versions map[string]string, up bool, problem Problem) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.versions), f.up, f.problem
}

func crdSource(feed Feed[crdName]) *source[crdName] {
	return &source[crdName]{
		resource:     schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
		metadataOnly: true, informers: dynamicInformers{}, decode: decodeCRDName, feed: feed,
	}
}

func (w *watcher) newCRDFeed() *crdFeed {
	return &crdFeed{catalog: w.Decoding.Catalog, changed: make(chan struct{}, 1), versions: map[string]string{}}
}
