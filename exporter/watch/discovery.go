package watch

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/go-faster/jx"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"kube-condition-exporter/exporter/catalog"
)

const (
	crdResource = "customresourcedefinitions.apiextensions.k8s.io"
	crdPath     = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
	retryPause  = 3 * time.Second
)

// crdName is all that is kept of a CRD's metadata.
type crdName struct{ name, resourceVersion string }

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

// discover follows the kinds until the context ends.
func (w *watcher) discover(ctx context.Context) {
	if forbidden := w.followCRDs(ctx); forbidden {
		w.Logger.Info("No right to read CustomResourceDefinitions, so kinds are found through API discovery.")
		w.pollDiscovery(ctx)
	}
}

func (w *watcher) followCRDs(ctx context.Context) (forbidden bool) {
	feed := &crdFeed{catalog: w.Decoding.Catalog, changed: make(chan struct{}, 1), versions: map[string]string{}}
	stop := start(ctx, w, &source[crdName]{
		resource: crdResource, path: crdPath, metadataOnly: true, decode: decodeCRDName, feed: feed,
		name: func(crd crdName) (string, string) { return "", crd.name },
	})
	defer stop()
	var (
		fetched = map[string]string{}
		served  = map[string]servedKind{}
		retry   <-chan time.Time
		failure *reported
		// A server that is starting can refuse anyone for a moment. That is no reason to give up on CRDs.
		everAllowed bool
	)
	for {
		select {
		case <-ctx.Done():
			return false
		case <-feed.changed:
		case <-retry:
		}
		versions, up, problem := feed.state()
		if !up {
			if problem.Forbidden && !everAllowed {
				return true
			}
			if problem.Text != "" {
				w.sink.Discovery().Down(problem)
			}
			continue
		}
		err := w.fetchCRDs(ctx, versions, fetched, served)
		if apierrors.IsForbidden(err) && !everAllowed {
			return true
		}
		everAllowed = everAllowed || err == nil
		w.follow(ctx, served)
		if failure = w.noteDiscovery(ctx, failure, err); failure != nil {
			retry = time.After(retryPause)
		}
	}
}

// fetchCRDs brings served up to date with the CRDs whose version differs from the one fetched.
func (w *watcher) fetchCRDs(ctx context.Context, versions, fetched map[string]string, served map[string]servedKind) error {
	for name := range fetched {
		if _, exists := versions[name]; !exists {
			delete(fetched, name)
			delete(served, name)
		}
	}
	for name, version := range versions {
		if fetched[name] == version {
			continue
		}
		var crd definition
		if err := w.get(ctx, crdPath+"/"+name, &crd); apierrors.IsNotFound(err) {
			continue // its deletion is on its way
		} else if err != nil {
			return err
		}
		fetched[name] = version
		delete(served, name)
		if kind, wanted := crd.servedKind(w.Decoding.Catalog); wanted {
			served[name] = kind
		}
	}
	return nil
}

// noteDiscovery passes on the outcome of one round of discovery.
func (w *watcher) noteDiscovery(ctx context.Context, previous *reported, err error) *reported {
	if err == nil {
		w.log.recovered(previous, crdResource)
		w.sink.Discovery().Up()
		return nil
	}
	if ctx.Err() != nil {
		return previous
	}
	failure := w.log.report(previous, err, crdResource, "")
	w.sink.Discovery().Down(failure.Problem)
	return failure
}

// apiObject is an answer that names its kind, as garbage does not.
type apiObject interface{ named() bool }

func (w *watcher) get(ctx context.Context, path string, into apiObject) error {
	response, err := open(ctx, w.client.Get().AbsPath(path), answerLimit)
	if err != nil {
		return err
	}
	defer response.Close()
	if err := json.NewDecoder(response).Decode(into); err != nil {
		return response.cause(garbled{err})
	}
	if !into.named() {
		return garbled{errors.New("it is no Kubernetes object")}
	}
	return nil
}
