package watch

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/tools/cache"
)

// informer is one of client-go's informers, with its client and its handler.
//
// It lists only once. An informer says when its first list is whole, but announces
// a later one object by object, and a scrape must never show half a list. So when
// it asks to list again, a new one takes its place.
type informer[T record] struct {
	*follower[T]
	ctx context.Context
	end context.CancelCauseFunc

	// streamed is set once a streaming list has been asked for, and plain once a plain one has.
	streamed, plain atomic.Bool
	// listed is set once the list has arrived, and delivered closed once the feed has it.
	listed    atomic.Bool
	delivered chan struct{}

	transit sync.Mutex
	carried map[int64]T // by the carrier's generation
	serial  int64
}

// runInformer follows the source until it must be listed again, and returns why.
func (f *follower[T]) runInformer(ctx context.Context) error {
	i := &informer[T]{follower: f, delivered: make(chan struct{})}
	i.ctx, i.end = context.WithCancelCause(ctx)
	shared := f.informers.newInformer(i, f.resource, f.namespace)
	// These fail only on an informer that has started.
	_ = shared.SetTransform(i.transform)
	_, _ = shared.AddEventHandler(i)
	var running sync.WaitGroup
	running.Go(func() { shared.RunWithContext(i.ctx) })
	if cache.WaitFor(i.ctx, "", shared.HasSyncedChecker()) {
		i.deliver(shared.GetStore().List())
	}
	running.Wait()
	return context.Cause(i.ctx)
}

func (i *informer[T]) deliver(list []any) {
	records := make([]T, len(list))
	for n, item := range list {
		records[n] = item.(cached[T]).record
	}
	i.replace(records, !i.plain.Load())
	close(i.delivered)
}

// awaitDelivery keeps the events that follow a list, and any failure, from overtaking it.
func (i *informer[T]) awaitDelivery() {
	select {
	case <-i.delivered:
	case <-i.ctx.Done():
	}
}

var errListsAgain = errors.New("the informer has lost its place")

func (i *informer[T]) retire() error {
	i.end(errListsAgain)
	return errListsAgain
}

func (i *informer[T]) fail(err error) {
	i.locked(func() {
		if i.ctx.Err() == nil {
			i.markDown(err)
		}
	})
}

// whilePassing retries the refusals that need no new list. The informer would do
// so too, but ignores Retry-After, and leaves up to a minute between a server's
// return and ours.
func (i *informer[T]) whilePassing(err error) bool {
	passing := utilnet.IsConnectionRefused(err) || apierrors.IsTooManyRequests(err) || errors.Is(err, errNoCredentials)
	if passing {
		i.fail(err)
	}
	return passing
}

// List implements leanClient.
func (i *informer[T]) List(_ context.Context, into runtime.Object) error {
	if i.plain.Swap(true) || i.listed.Load() {
		return i.retire()
	}
	// Any version suits a first list, and the API server has one in its cache. A later one must not go back in time.
	version := "0"
	i.locked(func() {
		if i.synced {
			version = ""
		}
	})
	records, version, err := i.list(i.ctx, i.client, version, i.whilePassing)
	if err != nil {
		i.fail(err)
		i.end(err)
		return err
	}
	carriers := make([]runtime.Object, len(records))
	for n, record := range records {
		carriers[n] = i.carry(record, "")
	}
	into.(metav1.ListInterface).SetResourceVersion(version)
	return meta.SetList(into, carriers)
}

// carry returns an object of the type that the informer demands. It stands for
// the record until transform, and holds only what the informer reads on the way.
func (i *informer[T]) carry(record T, resourceVersion string) carrier {
	i.transit.Lock()
	defer i.transit.Unlock()
	if i.carried == nil {
		i.carried = map[int64]T{}
	}
	i.serial++
	i.carried[i.serial] = record
	c := i.informers.newCarrier()
	namespace, name := record.Identity()
	c.SetNamespace(namespace)
	c.SetName(name)
	c.SetResourceVersion(resourceVersion)
	c.SetGeneration(i.serial)
	return c
}

// transform swaps a carrier for its record. A streaming list passes through it twice.
func (i *informer[T]) transform(object any) (any, error) {
	c, ok := object.(carrier)
	if !ok {
		return object, nil
	}
	i.transit.Lock()
	defer i.transit.Unlock()
	serial := c.GetGeneration()
	record := i.carried[serial]
	if delete(i.carried, serial); len(i.carried) == 0 {
		i.carried = nil // a plain list has made it large
	}
	return cached[T]{record}, nil
}

// cached is a record in the informer's cache. The feed gets the same one, so it is held once.
type cached[T record] struct{ record T }

// GetObjectMeta gives the cache its key.
func (c cached[T]) GetObjectMeta() metav1.Object {
	namespace, name := c.record.Identity()
	return &cacheKey{namespace: namespace, name: name}
}

// cacheKey is all that a cache reads of an object's metadata. It asks several
// times for each object, and a whole ObjectMeta is five times the size.
type cacheKey struct {
	metav1.Object
	namespace, name string
}

func (k *cacheKey) GetNamespace() string     { return k.namespace }
func (k *cacheKey) GetName() string          { return k.name }
func (*cacheKey) GetResourceVersion() string { return "" }

// OnAdd implements cache.ResourceEventHandler.
func (i *informer[T]) OnAdd(object any, inList bool) {
	if !inList {
		i.OnUpdate(nil, object)
	}
}

// OnUpdate implements cache.ResourceEventHandler.
func (i *informer[T]) OnUpdate(_, object any) {
	i.locked(func() { i.feed.Apply(object.(cached[T]).record) })
}

// OnDelete implements cache.ResourceEventHandler. With no second list, it never gets a tombstone.
func (i *informer[T]) OnDelete(object any) {
	i.locked(func() { i.feed.Delete(object.(cached[T]).record) })
}
