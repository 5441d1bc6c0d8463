package diagnose

import (
	"iter"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Entry is an object's place in the fleet. It outlives the object's updates.
type Entry struct {
	Object *resource.Object
	// Pool is the pool that the object is or belongs to. Once known it stays.
	Pool string
	// Slot is the Listener's to use.
	Slot int32

	index int32 // among its owner's children; here, where it takes no room
}

// Listener is told of changes as they happen.
type Listener interface {
	// Changed follows each change of an entry. Object is nil in before for a new
	// one, and in entry for one that is gone.
	Changed(entry *Entry, before Entry)
	// Finished follows an activity whose end was seen.
	Finished(kind *catalog.Kind, activity string, took time.Duration)
}

// Options configure a Fleet.
type Options struct {
	Catalog *catalog.Catalog
	// Listener can be nil.
	Listener Listener
	// SingleLook is set when the fleet is looked at once, so that nothing is gained by waiting.
	SingleLook bool
}

// Fleet holds the watched objects, and what no object records. It is not safe
// for concurrent use.
type Fleet struct {
	options     Options
	kinds       map[catalog.KindID]*kindState
	awake       map[*node]struct{} // the nodes that have a memory
	events      map[resource.Key]map[string]*resource.Event
	clusterKind catalog.KindID
}

// NewFleet returns an empty Fleet.
func NewFleet(options Options) *Fleet {
	if options.Listener == nil {
		options.Listener = noListener{}
	}
	return &Fleet{
		options:     options,
		kinds:       map[catalog.KindID]*kindState{},
		awake:       map[*node]struct{}{},
		events:      map[resource.Key]map[string]*resource.Event{},
		clusterKind: catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: "Cluster"}.ID(),
	}
}

type noListener struct{}

func (noListener) Changed(*Entry, Entry)                         {}
func (noListener) Finished(*catalog.Kind, string, time.Duration) {}

// Apply adds an object or replaces it.
func (f *Fleet) Apply(object *resource.Object, now Time) {
	key := object.Key()
	if n := f.find(key); n.exists() && n.Object.UID != object.UID {
		f.Forget(key) // the name has been reused
	}
	n := f.place(key)
	before := n.Entry
	n.Object = object
	if before.Object == nil || before.Object.Owner != object.Owner {
		f.adopt(n, before.Object)
	}
	n.Pool = n.findPool()
	f.options.Listener.Changed(&n.Entry, before)
	if n.Pool != before.Pool {
		f.handDownPool(n, maxDepth)
	}

	wasUp := n.up
	n.up = n.up || provesUp(object)
	if before.Object != nil {
		f.noteTransitions(n, before.Object, wasUp, now)
	}
	if object.Kind.Role == catalog.NodeClaim {
		f.noteOutcome(n, before.Object, now)
	}
	if n.memory != nil || !n.looksFine() {
		f.wake(n, now).trackRuns(n, before.Object, now)
	}
	f.wakeDependents(n, before.Object == nil, now)
}

// Delete removes an object whose deletion was seen as it happened.
func (f *Fleet) Delete(last *resource.Object, now Time) {
	if n := f.find(last.Key()); n.exists() {
		f.noteDeparture(n, now)
		f.Forget(last.Key())
	}
}

// Forget removes an object, and all that is remembered on it.
func (f *Fleet) Forget(key resource.Key) {
	n := f.find(key)
	if !n.exists() {
		return
	}
	before := n.Entry
	f.disown(n, before.Object)
	n.Object, n.Pool, n.up, n.memory = nil, "", false, nil
	delete(f.awake, n)
	f.options.Listener.Changed(&n.Entry, before)
	f.prune(key, n)
}

// Objects returns the objects of a kind. The caller may Forget them as it goes.
func (f *Fleet) Objects(kind catalog.KindID) iter.Seq[*resource.Object] {
	return func(yield func(*resource.Object) bool) {
		if state := f.kinds[kind]; state != nil {
			for _, inNamespace := range state.nodes {
				for _, n := range inNamespace {
					if n.exists() && !yield(n.Object) {
						return
					}
				}
			}
		}
	}
}

// noteTransitions records what only the step from one record to the next shows.
func (f *Fleet) noteTransitions(n *node, before *resource.Object, wasUp bool, now Time) {
	if role := before.Kind.Role; !wasUp && n.up && role != catalog.Bootstrap {
		f.finished(n, catalog.ProvisioningStuck, before.Created, now)
	}
	if draining(before) && !draining(n.Object) {
		f.drainEnded(n, before, now)
	}
	if before.Kind.Role == catalog.Machine && before.Deletion == nil && n.Object.Deletion != nil {
		f.memberMovedOn(n, now)
	}
	if n.memory != nil {
		n.memory.noteObserved(before, n.Object)
	}
}

func (f *Fleet) noteDeparture(n *node, now Time) {
	object := n.Object
	if draining(object) {
		f.drainEnded(n, object, now)
	}
	if object.Deletion != nil {
		f.finished(n, catalog.DeletionStuck, object.Deletion.Requested, now)
	}
	switch {
	case object.Kind.Role == catalog.NodeClaim && object.Deletion == nil:
		f.noteLostClaim(n, now, now)
	case object.InControlPlane && !n.beenUp() && n.owner.exists():
		f.wake(n.owner, now).lostMembers++
	}
}

func (f *Fleet) finished(n *node, alert *catalog.Alert, since, now Time) {
	if since > 0 && since <= now {
		f.options.Listener.Finished(n.Object.Kind, alert.Activity, now.Sub(since))
	}
}

// wakeDependents wakes the objects whose findings rest on this one, though
// nothing in them looks wrong.
func (f *Fleet) wakeDependents(n *node, isNew bool, now Time) {
	if n.role() == catalog.MachinePool {
		if nodegroup := n.child(catalog.Nodegroup); nodegroup != nil && nodegroup.behind() {
			f.wake(nodegroup, now)
		}
	}
	if isNew && n.Object.Kind.HasEvents() {
		for _, event := range f.events[n.Object.Key()] {
			f.noteEvent(n, event, now)
		}
	}
}
