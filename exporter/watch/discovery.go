package watch

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	crdResource = "customresourcedefinitions.apiextensions.k8s.io"
	crdPath     = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
	retryPause  = 3 * time.Second
)

// discoverOnce returns the kinds that it has found, also beside an error.
func (w *watcher) discoverOnce(ctx context.Context) (served map[string]servedKind, err error) {
	feed, fetched, served := w.newCRDFeed(), map[string]string{}, map[string]servedKind{}
	names, _, err := crdSource(feed).list(ctx, w.client, "", whileAskedToWait())
	if err == nil {
		feed.Replace(names)
		err = retry(ctx, whileAskedToWait(), func() error { return w.fetchCRDs(ctx, feed.versions, fetched, served) })
	}
	if apierrors.IsForbidden(err) {
		err = retry(ctx, whileAskedToWait(), func() (err error) {
			served, err = w.readDiscovery(ctx)
			return err
		})
	}
	return served, err
}

// followCRDs follows the kinds until the context ends, or it proves to have no right to.
func (w *watcher) followCRDs(ctx context.Context) (forbidden bool) {
	feed := w.newCRDFeed()
	stop := w.start(crdSource(feed))
	defer stop()
	var (
		fetched = map[string]string{}
		served  = map[string]servedKind{}
		again   <-chan time.Time
		failure *reported
		// A server that is starting can refuse anyone for a moment. That is no reason to give up on CRDs.
		everAllowed bool
	)
	for {
		select {
		case <-ctx.Done():
			return false
		case <-feed.changed:
		case <-again:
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
		w.follow(served)
		if failure = w.noteDiscovery(ctx, failure, err); failure != nil {
			again = time.After(max(retryPause, retryAfter(err)))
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
	response, err := open(ctx, w.client.Get().AbsPath(path), answerLimit, func() {})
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
