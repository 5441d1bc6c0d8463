package resource

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
)

// State sums up the object's own conditions, with no look at any other object.
func (o *Object) State() catalog.State {
	var state catalog.State
	if o.HasStatus && !o.Unready {
		state = catalog.OK
	}
	busy := o.Deletion != nil || o.Busy()
	for _, c := range *o.statements {
		switch {
		case c.Shadowed:
		case c.State == catalog.Failed && c.NormalEarly && (o.awaitsFirstStart() || busy && c.Derived()):
			state = state.Worse(catalog.Progressing)
		default:
			state = state.Worse(c.State)
		}
	}
	switch {
	case o.OwnFailure() != "":
		return catalog.Failed
	case o.Deletion != nil, o.Unready && !o.Ready && o.Kind.Role.IsProvider():
		return state.Worse(catalog.Progressing)
	case state == 0:
		return catalog.Unknown
	}
	return state
}

// Derived reports whether the condition only repeats others.
func (s *Statement) Derived() bool { return s.Signal == catalog.Summary || s.Signal.IsMirror() }

// Busy reports whether any condition says that work is under way.
func (o *Object) Busy() bool {
	return slices.ContainsFunc(*o.statements, func(s *Statement) bool { return s.State == catalog.Progressing && !s.Shadowed })
}

// OwnFailure returns Failure, unless that is a copy of a provider's, which nothing clears.
func (o *Object) OwnFailure() string {
	if o.Kind.Role == catalog.Cluster || o.Kind.Role == catalog.MachinePool {
		return ""
	}
	return o.Failure
}

func (o *Object) awaitsFirstStart() bool {
	if o.Kind.Role == catalog.Machine {
		return o.NodeName == "" && o.Busy()
	}
	return o.Condition("ControlPlaneInitialized").Is("False") || o.Condition("Initialized").Is("False")
}

// Has reports whether any condition fits.
func (o *Object) Has(fits func(Condition) bool) bool {
	for c := range o.Conditions {
		if fits(c) {
			return true
		}
	}
	return false
}

// Best returns the condition that says most among those that fit, if any does:
// one of the object's own, then one with a message, then the oldest.
func (o *Object) Best(fits func(Condition) bool) (best Condition) {
	vagueness := func(c Condition) (n int) {
		for _, vague := range [...]bool{c.Derived(), c.Message == "", c.NeverClears} {
			if n <<= 1; vague {
				n++
			}
		}
		return n
	}
	for c := range o.Conditions {
		if fits(c) && (!best.Exists() || cmp.Or(vagueness(c)-vagueness(best), cmp.Compare(c.Changed, best.Changed)) < 0) {
			best = c
		}
	}
	return best
}

// Speaks reports whether the object itself says that something is amiss or under way.
func (o *Object) Speaks() bool { return o.Failure != "" || o.Troubled() }

// SilentlyUnready reports whether a pool or control plane has no conditions, and only a flag says that it is not ready.
func (o *Object) SilentlyUnready() bool {
	return o.Unready && o.ConditionCount() == 0 && o.Failure == "" && (o.Kind.Role == catalog.Nodegroup || o.Kind.Role == catalog.ControlPlane)
}

// Troubled reports whether a condition says so.
func (o *Object) Troubled() bool {
	return slices.ContainsFunc(*o.statements, func(s *Statement) bool { return s.Reading.Troubled() && s.Signal != catalog.Silent })
}

// LastChange returns the latest time that the object's birth or conditions give.
func (o *Object) LastChange() Time {
	latest := o.Created
	for c := range o.Conditions {
		latest = max(latest, c.Changed)
	}
	return latest
}

// Restated returns when a condition's reason or message last changed, if its twin in the older style tells, and else 0.
func (o *Object) Restated(c Condition) Time {
	return o.Best(func(twin Condition) bool { return twin.Shadowed && twin.Type == c.Type }).Changed
}

// Awaits reports whether the condition says that its controller is waiting for an update to end.
func (s *Statement) Awaits() bool {
	return s.Reading == catalog.Progressing && (s.Signal == catalog.UpdateAwaited || s.Began > 0)
}
