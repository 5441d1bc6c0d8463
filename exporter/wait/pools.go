package wait

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/resource"
)

// A provider's pool can fall silent in the middle of an update. The diagnosis then
// lets its finding go, since an alert is never a guess. A gate must not guess either,
// and so it remembers what it saw.

// nearlyDue is how close to being due the diagnosis gives up on an update that nothing confirms.
const nearlyDue = 10 * time.Minute

// poolMemory is what a wait has seen of the pools.
type poolMemory struct {
	updates map[resource.Key]*poolUpdate
	// versions holds the last that each pool reported.
	versions map[resource.Key][]string
}

type poolUpdate struct {
	// instances are those that the pool had when the update was first seen.
	instances []uint64
	due, seen resource.Time
	// shown is set once a condition or a version has shown the update, and so will show its end.
	shown bool
}

func newPoolMemory() poolMemory {
	return poolMemory{updates: map[resource.Key]*poolUpdate{}, versions: map[resource.Key][]string{}}
}

func (m poolMemory) observe(scope *explain.Scope) {
	now := scope.Report.At
	for _, f := range scope.Findings() {
		m.observeUpdate(f, now)
	}
	for _, n := range scope.Members {
		o := n.Object
		if n.Role() == catalog.MachinePool && (len(o.Description.Running) > 0 || o.Scale.Current == 0 || o.Scale.Desired == 0) {
			m.versions[o.Key()] = o.Description.Running
		}
		if update := m.updates[o.Key()]; update != nil && n.Owner().Exists() && n.Owner().Object.Scale.Behind() {
			update.shown = true
		}
	}
	for key, update := range m.updates {
		if update.seen != now && (update.shown || update.due.Sub(update.seen) > nearlyDue) {
			delete(m.updates, key) // it ended on evidence
		}
	}
}

func (m poolMemory) observeUpdate(f *diagnose.Finding, now resource.Time) {
	if f.Alert != catalog.NodegroupUpdateStuck || f.Object.Scale == nil {
		return
	}
	update := m.updates[f.Object.Key()]
	if update == nil {
		update = &poolUpdate{instances: f.Object.Scale.Instances}
		m.updates[f.Object.Key()] = update
	}
	update.due, update.seen, update.shown = f.Due, now, update.shown || f.Condition != ""
}

// mayBeUpdating reports whether an update's finding has run out while instances from before it remain.
func (m poolMemory) mayBeUpdating(o *resource.Object) bool {
	update := m.updates[o.Key()]
	return update != nil && slices.ContainsFunc(update.instances, func(id uint64) bool {
		_, remains := slices.BinarySearch(o.Scale.Instances, id)
		return remains
	})
}

// running returns the versions that an object runs. A pool that is being rolled can list none for a long time.
func (m poolMemory) running(o *resource.Object) []string {
	if versions, remembered := m.versions[o.Key()]; remembered {
		return versions
	}
	return o.Description.Running
}
