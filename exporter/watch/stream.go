package watch

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/go-faster/jx"
	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	apiwatch "k8s.io/apimachinery/pkg/watch"
)

const (
	// maxEventBytes is far above what etcd stores, 1.5 MiB by default.
	maxEventBytes = 32 << 20
	// provingTime is how long a watch must hold, and catch up, before it counts as up again.
	provingTime = time.Second
)

// stream is one watch request. The API server writes an event to a line.
type stream[T record] struct {
	*informer[T]
	body  *body
	lines *bufio.Scanner
	json  jx.Decoder
	// listing is set until the bookmark that ends a streaming list.
	listing bool
	// skipped is the resourceVersion of the last event, if that was unwanted.
	skipped string
	timer   *time.Timer
	ended   bool // guarded by the source's lock
}

// Watch implements leanClient.
func (i *informer[T]) Watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
	options.Watch = true
	w := &stream[T]{informer: i, listing: options.SendInitialEvents != nil}
	if !w.listing {
		options.TimeoutSeconds = new(int64(watchLength / time.Second))
		i.awaitDelivery()
	} else if i.streamed.Swap(true) {
		return nil, i.retire()
	}
	err := retry(ctx, i.whilePassing, func() (err error) {
		w.body, err = open(ctx, i.request(i.client, options), answerLimit, func() { i.fail(errNoCredentials) })
		return err
	})
	if err != nil {
		w.failed(err)
		return nil, err
	}
	w.lines = bufio.NewScanner(w.body)
	w.lines.Buffer(make([]byte, 16<<10), maxEventBytes)
	if !w.listing {
		w.timer = time.AfterFunc(provingTime, w.proven)
	}
	return apiwatch.NewStreamWatcherWithLogger(logr.Discard(), w, apierrors.NewClientErrorReporter(500, "GET", "ClientWatchDecoding")), nil
}

func (w *stream[T]) proven() {
	w.locked(func() {
		if !w.ended && !w.up {
			w.markUp()
		}
	})
}

func (w *stream[T]) failed(err error) {
	w.locked(func() { w.ended = true })
	if w.listing && (apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsInternalError(err)) {
		return // the server has no streaming lists, and a plain one follows
	}
	w.fail(err)
	sleep(w.ctx, retryAfter(err))
}

// Decode implements watch.Decoder.
func (w *stream[T]) Decode() (eventType apiwatch.EventType, object runtime.Object, err error) {
	if !w.listing {
		w.awaitDelivery()
	}
	for object == nil && err == nil {
		if eventType, object, err = w.next(); w.listing && eventType == apiwatch.Added {
			w.feed.Progress()
		}
	}
	switch {
	case errors.Is(err, io.EOF) && w.skipped != "" && !w.listing:
		// Events have no bookmarks. Without this one, the next watch would replay all that was skipped.
		bookmark := w.bookmark(metav1.ObjectMeta{ResourceVersion: w.skipped})
		w.skipped = ""
		return apiwatch.Bookmark, bookmark, nil
	case err != nil && w.timer != nil:
		w.timer.Stop()
	case eventType == apiwatch.Error:
		w.failed(apierrors.FromObject(object))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		w.failed(err)
	}
	return eventType, object, err
}

// next returns no object for an unwanted one.
func (w *stream[T]) next() (eventType apiwatch.EventType, object runtime.Object, err error) {
	if !w.lines.Scan() {
		return "", nil, w.readError(io.EOF)
	}
	w.skipped = ""
	w.json.ResetBytes(w.lines.Bytes())
	err = w.json.ObjBytes(func(json *jx.Decoder, key []byte) (err error) {
		switch string(key) {
		case "type":
			var name string
			name, err = json.Str()
			eventType = apiwatch.EventType(name)
		case "object":
			object, err = w.readObject(eventType, json)
		default:
			err = json.Skip()
		}
		return err
	})
	if err == nil && object == nil && w.skipped == "" {
		err = errors.New("an event has no object")
	}
	if err != nil {
		// A line that a broken connection cut short is no fault of the server's.
		return "", nil, w.readError(garbled{err})
	}
	return eventType, object, nil
}

// readError returns what ended the reading, or else the given error.
func (w *stream[T]) readError(otherwise error) error {
	if err := w.lines.Err(); err != nil {
		return err
	}
	return w.body.cause(otherwise)
}

func (w *stream[T]) readObject(eventType apiwatch.EventType, stream *jx.Decoder) (runtime.Object, error) {
	if eventType == apiwatch.Added || eventType == apiwatch.Modified || eventType == apiwatch.Deleted {
		decoded, resourceVersion, err := w.decode(stream)
		if err != nil || !w.wants(decoded) {
			w.skipped = resourceVersion
			return nil, err
		}
		return w.carry(decoded, resourceVersion), nil
	}
	raw, err := stream.Raw()
	if err != nil {
		return nil, err
	}
	switch eventType {
	case apiwatch.Error:
		status := &metav1.Status{}
		return status, json.Unmarshal(raw, status)
	case apiwatch.Bookmark:
		bookmark := &metav1.PartialObjectMetadata{}
		err := json.Unmarshal(raw, bookmark)
		if w.listing && bookmark.Annotations[metav1.InitialEventsAnnotationKey] == "true" {
			w.listed.Store(true)
			// The list was given minutes to arrive. End its watch early, for a short one to follow.
			w.listing, w.timer = false, time.AfterFunc(watchLength, func() { w.body.cancel(io.EOF) })
		}
		return w.bookmark(bookmark.ObjectMeta), err
	}
	return nil, fmt.Errorf("an event has the type %q", eventType)
}

func (w *stream[T]) bookmark(metadata metav1.ObjectMeta) runtime.Object {
	bookmark := w.informers.newCarrier()
	bookmark.SetResourceVersion(metadata.ResourceVersion)
	bookmark.SetAnnotations(metadata.Annotations)
	return bookmark
}

// Close implements watch.Decoder.
func (w *stream[T]) Close() {
	w.locked(func() { w.ended = true })
	w.body.Close()
}
