package catalog

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// State classes a condition, an object or a finding.
type State uint8

// The states. The zero value stands for "not set" in a rule.
const (
	OK State = iota + 1
	Unknown
	Progressing
	Failed
)

var stateNames = []string{OK: "ok", Unknown: "unknown", Progressing: "progressing", Failed: "failed"}

func (s State) String() string { return stateNames[s] }

// Troubled reports whether the state says that something is under way or wrong.
func (s State) Troubled() bool { return s == Progressing || s == Failed }

// Badness orders states: the worse one has more.
func (s State) Badness() int { return [...]int{OK: 1, Unknown: 2, Progressing: 3, Failed: 4}[s] }

// Worse returns the worse of two states.
func (s State) Worse(other State) State {
	if other.Badness() > s.Badness() {
		return other
	}
	return s
}

// UnmarshalYAML reads a state by name.
func (s *State) UnmarshalYAML(node *yaml.Node) error { return byName(node, "state", stateNames, s) }

// Role is the part that a kind plays in a fleet.
type Role uint8

// The roles. A kind that the catalog gives none is Standalone.
const (
	Standalone Role = iota + 1
	Cluster
	ControlPlane
	MachineDeployment
	MachineSet
	MachinePool
	Machine
	Infrastructure
	Nodegroup
	Bootstrap
	Resource
	Addon
	HealthCheck
	NodePool
	NodeClaim
	NodeClass
)

var roleNames = []string{
	Standalone: "standalone", Cluster: "cluster", ControlPlane: "controlPlane",
	MachineDeployment: "machineDeployment", MachineSet: "machineSet", MachinePool: "machinePool",
	Machine: "machine", Infrastructure: "infrastructure", Nodegroup: "nodegroup", Bootstrap: "bootstrap",
	Resource: "resource", Addon: "addon", HealthCheck: "healthCheck",
	NodePool: "nodePool", NodeClaim: "nodeClaim", NodeClass: "nodeClass",
}

// UnmarshalYAML reads a role by name.
func (r *Role) UnmarshalYAML(node *yaml.Node) error { return byName(node, "role", roleNames, r) }

// IsPool reports whether objects of this role give their name to the pool label.
func (r Role) IsPool() bool {
	return r == MachineDeployment || r == MachinePool || r == ControlPlane || r == NodePool
}

// IsProvider reports whether a provider's controller, not Cluster API's own,
// reconciles objects of this role.
func (r Role) IsProvider() bool {
	return r == Infrastructure || r == Nodegroup || r == Bootstrap || r == ControlPlane
}

// Signal is what an unhealthy condition speaks of. docs/configuration.md
// describes each.
type Signal uint8

// The signals.
const (
	Silent Signal = iota + 1
	Informs
	Summary
	Cause
	Degraded
	Unreachable
	Deletion
	Drain
	Update
	VersionUpdate
	UpdateSubmitted
	UpdateAwaited
	Registration
	NoCapacity
	DisruptionBlocked
	DisruptionRefused
	MirrorsInfrastructure
	MirrorsBootstrap
	MirrorsControlPlane
	MirrorsMembers
	MirrorsNodeClass
)

var signalNames = []string{
	Silent: "silent", Informs: "informs", Summary: "summary", Cause: "cause", Degraded: "degraded",
	Unreachable: "unreachable", Deletion: "deletion", Drain: "drain", Update: "update",
	VersionUpdate: "versionUpdate", UpdateSubmitted: "updateSubmitted", UpdateAwaited: "updateAwaited", Registration: "registration",
	NoCapacity: "noCapacity", DisruptionBlocked: "disruptionBlocked", DisruptionRefused: "disruptionRefused",
	MirrorsInfrastructure: "mirrorsInfrastructure", MirrorsBootstrap: "mirrorsBootstrap",
	MirrorsControlPlane: "mirrorsControlPlane", MirrorsMembers: "mirrorsMembers", MirrorsNodeClass: "mirrorsNodeClass",
}

// UnmarshalYAML reads a signal by name.
func (s *Signal) UnmarshalYAML(node *yaml.Node) error { return byName(node, "signal", signalNames, s) }

// IsMirror reports whether the condition repeats what another object says.
func (s Signal) IsMirror() bool {
	switch s {
	case MirrorsInfrastructure, MirrorsBootstrap, MirrorsControlPlane, MirrorsMembers, MirrorsNodeClass:
		return true
	}
	return false
}

// Family returns the signal that stands for all those of one kind of trouble.
func (s Signal) Family() Signal {
	switch s {
	case Summary, Degraded, Deletion:
		return Cause
	case VersionUpdate, UpdateSubmitted, UpdateAwaited:
		return Update
	}
	return s
}

// polarity is the status at which a condition is healthy.
type polarity uint8

const (
	healthyWhenTrue polarity = iota + 1
	healthyWhenFalse
	healthyEitherWay
)

var polarityNames = []string{healthyWhenTrue: "True", healthyWhenFalse: "False", healthyEitherWay: "any"}

func (p *polarity) UnmarshalYAML(node *yaml.Node) error {
	return byName(node, "healthy status", polarityNames, p)
}

// byName sets an enumeration whose values start at 1 from its name.
func byName[T ~uint8](node *yaml.Node, what string, names []string, value *T) error {
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, node.Value) })
	if i < 1 {
		return fmt.Errorf("line %d: %q is not a %s: use one of %s", node.Line, node.Value, what, strings.Join(names[1:], ", "))
	}
	*value = T(i)
	return nil
}
