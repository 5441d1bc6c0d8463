package resource

import "kube-condition-exporter/exporter/catalog"

// State sums up the object's own conditions, with no look at any other object.
func (o *Object) State() catalog.State {
	var state catalog.State
	if o.HasStatus && !o.Unready {
		state = catalog.OK
	}
	busy := o.Deletion != nil || o.Busy()
	for c := range o.Conditions {
		switch {
		case c.Shadowed:
		case c.State == catalog.Failed && c.NormalEarly && (o.awaitsFirstStart() || busy && c.Derived()):
			state = max(state, catalog.Progressing)
		default:
			state = max(state, c.State)
		}
	}
	switch {
	case o.OwnFailure() != "":
		return catalog.Failed
	case o.Deletion != nil, o.Unready && !o.Ready && o.Kind.Role.IsProvider():
		return max(state, catalog.Progressing)
	case state == 0:
		return catalog.Unknown
	}
	return state
}

// Derived reports whether the condition only repeats others.
func (s *Statement) Derived() bool { return s.Signal == catalog.Summary || s.Signal.IsMirror() }

// Busy reports whether any condition says that work is under way.
func (o *Object) Busy() bool {
	for c := range o.Conditions {
		if c.State == catalog.Progressing && !c.Shadowed {
			return true
		}
	}
	return false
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
