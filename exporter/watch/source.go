package watch

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/go-faster/jx"
	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// source is one collection of the API server, and the store of its reflector.
// The reflector keeps most failures to itself, so health is measured on its requests.
type source[T any] struct {
	resource, namespace string // for people
	path                string
	query               url.Values
	metadataOnly        bool
	decode              func(*jx.Decoder) (record T, resourceVersion string, err error)
	name                func(T) (namespace, name string)
	feed                Feed[T]

	client rest.Interface
	log    *problemLog

	mu      sync.Mutex // guards the feed and all below
	stopped bool
	up      bool
	listed  bool
	// streaming is set while the list comes as the start of a watch.
	streaming bool
	problem   *reported
}

// item carries a record through the reflector, which wants a Kubernetes object.
type item[T any] struct {
	metav1.ObjectMeta
	record T
}

func (*item[T]) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

func (i *item[T]) DeepCopyObject() runtime.Object { return &item[T]{*i.DeepCopy(), i.record} }

// start runs a source until the context ends or stop is called. Once stop has
// returned, the feed hears no more from it.
func start[T any](ctx context.Context, w *watcher, s *source[T]) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	s.client, s.log = w.client, w.log
	silent := logr.Discard()
	reflector := cache.NewReflectorWithOptions(&cache.ListWatch{ListWithContextFunc: s.list, WatchFuncWithContext: s.watch}, nil, s,
		cache.ReflectorOptions{Name: s.resource, TypeDescription: s.resource, Logger: &silent, Backoff: &wait.Backoff{
			// The default would leave up to a minute between a server's return and ours.
			Duration: 500 * time.Millisecond, Factor: 2, Jitter: 1, Cap: 8 * time.Second, Steps: math.MaxInt32,
		}})
	go reflector.RunWithContext(ctx)
	halt := func() {
		s.locked(func() {
			s.stopped = true
			s.log.withdraw(s.problem)
		})
		cancel()
	}
	context.AfterFunc(ctx, halt)
	return halt
}

func (s *source[T]) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stopped {
		do()
	}
}

func (s *source[T]) read(json *jx.Decoder) (*item[T], error) {
	record, resourceVersion, err := s.decode(json)
	if err != nil {
		return nil, err
	}
	i := &item[T]{record: record}
	i.Namespace, i.Name = s.name(record)
	i.ResourceVersion = resourceVersion
	return i, nil
}

func (s *source[T]) markUp() {
	s.up = true
	s.log.recovered(s.problem, s.resource)
	s.problem = nil
	s.feed.Up()
}

func (s *source[T]) fail(ctx context.Context, err error) {
	if errors.Is(ctx.Err(), context.Canceled) {
		return
	}
	s.locked(func() {
		s.up, s.problem = false, s.log.report(s.problem, err, s.resource, s.namespace)
		s.feed.Down(s.problem.Problem)
	})
}

// beginList notes that the reflector has lost its place, if it had one.
func (s *source[T]) beginList(streaming bool) {
	s.locked(func() {
		if s.streaming = streaming; s.up {
			s.up = false
			s.feed.Down(Problem{Text: "listing again"})
		}
	})
}

// Add implements cache.ReflectorStore.
func (s *source[T]) Add(object any) error { return s.Update(object) }

// Update implements cache.ReflectorStore.
func (s *source[T]) Update(object any) error {
	s.locked(func() { s.feed.Apply(object.(*item[T]).record) })
	return nil
}

// Delete implements cache.ReflectorStore.
func (s *source[T]) Delete(object any) error {
	s.locked(func() { s.feed.Delete(object.(*item[T]).record) })
	return nil
}

// Replace implements cache.ReflectorStore.
func (s *source[T]) Replace(objects []any, _ string) error {
	// A streamed list has been through a map. In order, like objects come together.
	slices.SortFunc(objects, func(a, b any) int {
		x, y := a.(*item[T]), b.(*item[T])
		return cmp.Or(cmp.Compare(x.Namespace, y.Namespace), cmp.Compare(x.Name, y.Name))
	})
	records := make([]T, len(objects))
	for i, object := range objects {
		records[i] = object.(*item[T]).record
	}
	s.locked(func() {
		s.feed.Replace(records)
		// After a failure a plain list proves too little: the watch that follows must hold.
		if s.streaming || !s.listed {
			s.markUp()
		}
		s.listed = true
	})
	return nil
}

// Resync implements cache.ReflectorStore.
func (s *source[T]) Resync() error { return nil }
