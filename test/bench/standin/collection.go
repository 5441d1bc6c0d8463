package standin

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

type event struct {
	eventType watch.EventType
	object    []byte
}

// collection holds the objects of one kind. Its resourceVersion is the length
// of its history, which is never compacted.
type collection struct {
	metav1.TypeMeta

	mu      sync.Mutex
	objects map[string][]byte
	history []event
	changed chan struct{} // closed and replaced at each change
}

func newCollection(apiVersion, kind string) *collection {
	return &collection{
		TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: kind},
		objects:  map[string][]byte{},
		history:  make([]event, 1), // version 0 means "any" to a client
		changed:  make(chan struct{}),
	}
}

func (c *collection) put(key string, object []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	const metadata = `"metadata":{`
	e := event{watch.Added, bytes.Replace(object, []byte(metadata), fmt.Appendf(nil, `%s"resourceVersion":"%d",`, metadata, len(c.history)+1), 1)}
	if _, exists := c.objects[key]; exists {
		e.eventType = watch.Modified
	}
	c.objects[key] = e.object
	c.history = append(c.history, e)
	close(c.changed)
	c.changed = make(chan struct{})
}

func (c *collection) get(key string) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.objects[key]
}

// snapshot returns the objects in the order of their keys, as etcd does.
func (c *collection) snapshot() (objects [][]byte, version int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, key := range slices.Sorted(maps.Keys(c.objects)) {
		objects = append(objects, c.objects[key])
	}
	return objects, len(c.history)
}

// since returns the events after a version, and a channel that tells of more.
func (c *collection) since(version int) ([]event, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.history[min(version, len(c.history)):], c.changed
}
