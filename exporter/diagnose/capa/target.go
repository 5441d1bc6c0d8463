package capa

import (
	"strings"
	"time"

	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Target is what an update asks for. A submission's Event gives at most one field.
type Target struct {
	Version         resource.Minor
	Image, Template string
}

func targetOf(message string) (t Target) {
	_, t.Image, _ = strings.Cut(message, " to AMI version ")
	_, t.Template, _ = strings.Cut(message, " to launch template version ")
	if _, version, found := strings.Cut(message, " to version "); found {
		t.Version = resource.ParseMinor(version)
	}
	return t
}

// dropped reports whether a spec asks for something other than the target.
func (t Target) dropped(s *resource.Scale) bool {
	differs := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differs(t.Image, s.Image) || differs(t.Template, s.Template)
}

// inSpec reports whether the object has the field that would show a change of the target.
func (u *update) inSpec(t Target) bool {
	scale := u.node.Object.Scale
	return t.Image != "" && scale.Image != "" || t.Template != "" && scale.Template != "" || t.Version != 0 && u.skew.wanted != 0
}

// reconfiguredSince reports whether the spec has come to ask for other labels, taints or sizes since a time.
func (u *update) reconfiguredSince(t resource.Time) bool {
	before, now := u.memory.RevisionAt(t).AWS, u.node.Object.AWS
	pool := u.poolAt(t)
	return before != nil && now != nil && before.Config != now.Config ||
		u.machinePool() != nil && !u.autoscaled() && pool.Object != nil && pool.Scale.Desired != u.machinePool().Scale.Desired
}

// editedAt returns the latest edit that managedFields date, or 0. It leaves out the write that created the object.
func editedAt(o *resource.Object) resource.Time {
	if o.Writes.Edited.Sub(o.Created) <= time.Minute {
		return 0
	}
	return o.Writes.Edited
}

// editedSince reports whether the object or its MachinePool has come to ask for anything else since a time.
func (u *update) editedSince(t resource.Time) bool {
	return u.reconfiguredSince(t) || editedAt(u.node.Object) > t || u.changedSince(t, history.Edited)
}

// changedSince compares the object and its MachinePool with the records that they had at a time.
func (u *update) changedSince(t resource.Time, differ func(before, after *resource.Object) bool) bool {
	return differ(u.memory.RevisionAt(t).Object, u.node.Object) || u.machinePool() != nil && differ(u.poolAt(t).Object, u.machinePool())
}

func (u *update) poolAt(t resource.Time) history.Revision {
	return u.History.Memory(u.node.Owner()).RevisionAt(t)
}

// droppedAt reports whether the spec asked for something other than the target at a time.
func (u *update) droppedAt(target Target, t resource.Time) bool {
	t = u.History.SeenAt(u.node, t, u.Now)
	holder := u.memory.RevisionAt(t)
	if target.Version == 0 {
		return target.dropped(holder.Scale)
	}
	if u.machinePool() != nil {
		holder = u.poolAt(t)
	}
	return holder.Object != nil && holder.Scale.Wanted != 0 && holder.Scale.Wanted < target.Version
}
