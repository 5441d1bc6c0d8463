// Package resource turns the JSON of a watched object into one small immutable
// record, alike for every generation of its API. It keeps only the fields that
// a metric or a finding needs, so nothing else in a spec can leak.
package resource

import (
	"encoding/binary"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
)

// Time is a moment in Unix seconds, the precision of the API. Zero is "not given".
type Time int64

// TimeOf converts a clock reading.
func TimeOf(t time.Time) Time { return Time(t.Unix()) }

// Add returns the moment d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d/time.Second) }

// Sub returns how long after u the moment is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Second }

// UTC converts to the standard library's type.
func (t Time) UTC() time.Time { return time.Unix(int64(t), 0).UTC() }

// Key identifies an object among those that exist at one time.
type Key struct {
	Kind            catalog.KindID
	Namespace, Name string
}

// Ref points to another object in the same namespace, or in none.
type Ref struct {
	Kind catalog.KindID
	Name string
}

// Object is the record of one watched object. Nothing changes it once decoded.
// A fleet has tens of thousands, so what they have in common is shared.
type Object struct {
	*Traits
	*Extras
	Name     string
	UID      uint64 // a hash of it; 0 if there is none
	Created  Time
	Owner    Ref // Name is empty if no watched kind owns it
	NodeName string

	statements *[]*Statement
	// times holds a varint for each statement: its time, counted from Created.
	times string
}

// Traits are the fields in which the members of a pool are alike.
type Traits struct {
	Kind      *catalog.Kind
	Namespace string
	// Cluster is the cluster that the object names, or else the exporter's --cluster-name.
	Cluster string
	// Pool is set where the object alone tells its pool.
	Pool string
	// NodeClass is the class of a NodePool or NodeClaim. Its Kind can be the zero value.
	NodeClass *Ref
	// Team is what the object's labels and annotations ask of its findings. It is nil for most.
	Team *Team

	HasStatus bool
	// Ready is set when a readiness or initialization flag is true, and Unready
	// when one is false and none is true.
	Ready, Unready bool
	// HasInstance is set when the provider has reported a provider ID.
	HasInstance bool
	// Paused is set when the object itself carries a pause; PausesCluster when
	// that pause holds for everything in its cluster.
	Paused, PausesCluster bool
	// MayHaveResumed is set on a Cluster whose spec has had the two edits that a pause and its end take.
	MayHaveResumed bool
	// Lagging is set when the controller has not observed the current generation.
	Lagging bool
	// InControlPlane marks a control plane's Machine.
	InControlPlane bool
}

// Extras are the fields that most objects lack.
type Extras struct {
	// Failure is failureMessage, or else failureReason.
	Failure string
	// FailedAt is when the phase became Failed, or 0.
	FailedAt Time
	// CertificatesExpire is when those of a control plane's Machine do, or 0.
	CertificatesExpire Time
	// AddonIssue describes the add-ons of a managed control plane that are degraded or have failed.
	AddonIssue string
	// Targets holds the Machines of a health check that may not remediate them.
	Targets  *[]string
	Deletion *Deletion // nil unless the object is being deleted
	Scale    *Scale    // nil unless the object is a set of machines or a control plane
	Edit     *Edit     // nil unless the object is paused or lagging
	// AWS is nil unless the object is one of CAPA's that names something in AWS.
	AWS *AWS
	// Freezes is nil unless the object is a NodePool with a disruption budget of zero.
	Freezes *[]Freeze
	// Writes is set for a provider's pool, a control plane and a NodePool, and beside each Description.
	Writes *Writes
	// Description is nil unless Options.Describe is set.
	Description *Description
}

// Key returns the object's identity.
func (o *Object) Key() Key { return Key{o.Kind.ID, o.Namespace, o.Name} }

// ConditionCount returns how many conditions Conditions yields.
func (o *Object) ConditionCount() int { return len(*o.statements) }

// Conditions yields the object's conditions, shadowed ones included.
func (o *Object) Conditions(yield func(Condition) bool) {
	times := []byte(o.times)
	for _, statement := range *o.statements {
		offset, size := binary.Varint(times)
		times = times[size:]
		if !yield(Condition{statement, o.Created + Time(offset)}) {
			return
		}
	}
}

// Condition returns the exported condition of a type, which may not exist.
func (o *Object) Condition(conditionType string) Condition {
	// Most that are asked for do not exist, and that shows without reading any time.
	i := slices.IndexFunc(*o.statements, func(s *Statement) bool { return s.Type == conditionType && !s.Shadowed })
	if i < 0 {
		return Condition{}
	}
	for c := range o.Conditions {
		if c.Statement == (*o.statements)[i] {
			return c
		}
	}
	return Condition{}
}

// Condition is one status condition. The zero value is one that does not exist.
type Condition struct {
	*Statement
	Changed Time // lastTransitionTime
}

// Exists reports whether there is a condition.
func (c Condition) Exists() bool { return c.Statement != nil }

// Statement is all of a condition but its time. Objects that say the same share one.
type Statement struct {
	catalog.Report
	catalog.Meaning
	// Shadowed marks an unhealthy condition of Cluster API's older list whose type
	// is in the newer list too. It is not exported, but it can know more.
	Shadowed bool

	serial uint64 // tells it from its decoder's other statements
}

// Is reports whether the condition exists and has the status.
func (c Condition) Is(status string) bool { return c.Exists() && c.Status == status }

// When returns the time at which the condition took the status, or 0 if it is
// absent or has another.
func (c Condition) When(status string) Time {
	if c.Is(status) {
		return c.Changed
	}
	return 0
}

// Edit is what is known of the last change to an object's spec or metadata.
type Edit struct {
	// At is when it was made, at the latest; 0 unless managedFields tell.
	At Time
	// Observed is the generation that the controller has seen.
	Observed int64
}

// Deletion is what an object records about its own deletion.
type Deletion struct {
	Requested Time
	// DrainStarted and DrainEnded are from status.deletion.
	DrainStarted, DrainEnded Time
	// DrainTimeout is how long the owner lets a drain run, and Deadline when the
	// owner lets it end. Either can be 0.
	DrainTimeout time.Duration
	Deadline     Time
	// Hooks and Finalizers hold names.
	Hooks, Finalizers []string
}

// DrainDeadline returns when a drain that began at a time is cut short, or 0. The Deletion can be nil.
func (d *Deletion) DrainDeadline(began Time) Time {
	switch {
	case d == nil:
		return 0
	case d.Deadline == 0 && d.DrainTimeout > 0:
		return began.Add(d.DrainTimeout)
	}
	return d.Deadline
}

// Count is a number of replicas.
type Count int32

// Unreported stands for a count that the object does not give, or gives falsely.
const Unreported Count = -1

// Minor is a Kubernetes version's major and minor as one number that orders
// them. Zero is "not given".
type Minor int32

// Scale is the size and version of a set of machines or a control plane.
type Scale struct {
	Desired, Current, UpToDate, Available Count
	// Wanted is the version of the spec, and Oldest the lowest one that runs.
	Wanted, Oldest Minor
	Versions       Versions
	// Image is the machine image that a provider's pool asks for, and Template the version of its launch template.
	Image, Template string
	// Generation counts the changes to the spec of a control plane, a MachinePool or a provider's pool, those of Instances too.
	Generation int64
	// RenewBefore is how long before they expire a control plane renews its certificates; 0 if it does not.
	RenewBefore time.Duration
	// Instances are hashes of the provider IDs of a provider's pool.
	Instances []uint64
	// Held is set when the owner has asked that nothing be rolled for now.
	Held bool
	// Autoscaled is set when something other than Cluster API sizes the pool.
	Autoscaled bool
}

// Behind reports whether something still runs an older minor than the spec's.
func (s *Scale) Behind() bool { return s != nil && s.Oldest != 0 && s.Oldest < s.Wanted }

// ListsAnyOf reports whether one of some instances is still among the pool's.
func (s *Scale) ListsAnyOf(instances []uint64) bool {
	return slices.ContainsFunc(instances, func(id uint64) bool { _, found := slices.BinarySearch(s.Instances, id); return found })
}

// Event is the record of a core Event about a watched object.
type Event struct {
	Name            string
	About           Key
	AboutUID        uint64
	Reason, Message string
	First, Last     Time
	Count           int
	// Malformed is set if a time or a count could not be read.
	Malformed bool
}
