package resource

import (
	"bytes"
	"slices"
	"time"

	"kube-condition-exporter/exporter/catalog"
)

func (d *draft) scale(role catalog.Role) *Scale {
	if !role.IsPool() && role != catalog.MachineSet && role != catalog.Nodegroup {
		return nil
	}
	s := &Scale{
		Desired:    reported(d.desired),
		Current:    reported(d.replicas, d.nodes),
		UpToDate:   reported(d.newUpToDate, d.upToDate, d.updated),
		Available:  reported(d.newAvailable, d.available, d.readyN),
		Wanted:     ParseMinor(string(d.version)),
		Held:       d.specPaused || d.rollsOnRequest,
		Autoscaled: d.autoscaled,

		RenewBefore: time.Duration(d.renewDays.value) * 24 * time.Hour,
	}
	s.Versions = d.versions.against(d.version)
	s.Oldest = ParseMinor(s.Versions.Oldest)
	switch role {
	case catalog.MachinePool:
		// Its newer counts are copies of spec.replicas and status.replicas. Only the
		// older readyReplicas counts Nodes, and it is left out when zero.
		s.UpToDate, s.Available, s.Generation = Unreported, Unreported, d.generation
		zero := optionalCount{0, true}
		if d.hasDeprecated {
			s.Available = reported(d.oldReady, zero)
		} else if d.hasStatus && bytes.HasSuffix(d.apiVersion, []byte("/v1beta1")) {
			s.Available = reported(d.readyN, zero)
		}
	case catalog.ControlPlane:
		s.Generation = d.generation
	case catalog.Nodegroup:
		s.Image, s.Template, s.Generation = clean(d.image, maxNameBytes), clean(d.template, maxNameBytes), d.generation
		for _, id := range d.instances {
			s.Instances = append(s.Instances, hash(id))
		}
		slices.Sort(s.Instances)
	}
	return s
}

// reported returns the first of the counts that the object gives.
func reported(counts ...optionalCount) Count {
	for _, c := range counts {
		if c.set {
			return c.value
		}
	}
	return Unreported
}

// HasMachines tells a pool that Cluster API sizes from a managed control plane.
func (s *Scale) HasMachines() bool { return s.Desired != Unreported }

// Outdated returns how many Machines are not up to date; 0 where the object does not say.
func (s *Scale) Outdated() Count {
	if s.UpToDate == Unreported {
		return 0
	}
	return max(s.Current-s.UpToDate, 0)
}
