package diagnose

import (
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// birthWindow tells trouble that an object was born with from later breakage,
// where no field records that it was once up.
const birthWindow = 30 * time.Minute

// provesUp reports whether a record shows that its object works or has worked.
func provesUp(o *resource.Object) bool {
	switch o.Kind.Role {
	case catalog.Cluster:
		return o.Ready || o.Condition("ControlPlaneInitialized").Is("True")
	case catalog.Machine:
		return o.NodeName != "" && (!o.InControlPlane || hasAny(o, aboutPods) && !bornTroubled(o, aboutPods))
	case catalog.NodeClaim:
		return o.Condition("Initialized").Is("True") || o.Condition("Ready").Is("True")
	case catalog.MachinePool:
		return o.Ready || o.Scale.Available > 0 ||
			o.Condition("InfrastructureReady").Is("True") && !bornTroubled(o, anyCondition)
	case catalog.Resource:
		return o.ConditionCount() > 0 && !bornTroubled(o, anyCondition)
	case catalog.Infrastructure, catalog.Nodegroup, catalog.Bootstrap, catalog.ControlPlane:
		// A nodegroup whose creation failed has instances, and every condition True.
		if strings.Contains(o.Failure, "CREATE_FAILED") {
			return false
		}
		return o.Ready || !o.Unready && o.Condition("Ready").Is("True") ||
			o.HasInstance && (o.Kind.Role == catalog.Nodegroup || hasAny(o, anyCondition) && !bornTroubled(o, anyCondition))
	}
	return true
}

// beenUp reports whether the object has worked at least once.
func (n *node) beenUp() bool {
	o := n.Object
	switch {
	case o.Kind.Role.IsProvider() && n.owner.role() == catalog.Machine:
		// An instance that ran for a while and never joined has not been up.
		return n.owner.Object.NodeName != "" || n.up && !o.Unready
	case o.Kind.Role == catalog.Machine && o.NodeName != "" && !hasAny(o, aboutPods):
		return true // its control plane reports on no Pods, or not yet
	}
	return n.up
}

func aboutPods(c resource.Condition) bool {
	return strings.HasSuffix(c.Type, "PodHealthy") || c.Type == "EtcdMemberHealthy"
}

func anyCondition(c resource.Condition) bool { return c.Signal != catalog.Silent }

func hasAny(o *resource.Object, fits func(resource.Condition) bool) bool {
	for c := range o.Conditions {
		if fits(c) {
			return true
		}
	}
	return false
}

// bornTroubled reports whether one of the chosen conditions has been unhealthy
// since the object was young.
func bornTroubled(o *resource.Object, chosen func(resource.Condition) bool) bool {
	return hasAny(o, func(c resource.Condition) bool {
		return chosen(c) && c.State != catalog.OK && c.Changed.Sub(o.Created) < birthWindow
	})
}

// looksFine is the cheap test that spares most of a fleet from being examined.
func (n *node) looksFine() bool {
	o := n.Object
	switch {
	case !n.beenUp(), o.Deletion != nil, o.Paused, o.Lagging, o.OwnFailure() != "":
		return false
	case o.Kind.Role == catalog.NodePool:
		return false // they are few, and can fail with nothing to show for it
	case o.Scale != nil && (unsettled(o) || o.Scale.Behind() || n.behind()):
		return false
	}
	return !hasAny(o, func(c resource.Condition) bool {
		return c.Reading >= catalog.Progressing && c.Signal != catalog.Silent || c.Type == "Paused" && c.Status == "True"
	})
}
