package catalog

import (
	"slices"
	"strings"
	"time"
)

// Severity says who an alert is for.
type Severity string

// The severities: a critical alert pages, and a warning waits for office hours.
const (
	Critical Severity = "critical"
	Warning  Severity = "warning"
)

// Alert is a row of the table from which the rules, the manual's list and the
// dashboards' selectors are generated. Nothing changes a row.
type Alert struct {
	Name string
	// Activity and State select its findings. A State of 0 selects both.
	Activity string
	State    State
	Severity Severity
	// Threshold is the default for how long its trouble must last.
	Threshold time.Duration
	// Roles are those of the objects that it is raised on; nil is any.
	Roles []Role

	// Summary is the alert's fixed text. Doing completes "<object> has ... since <time>".
	Summary, Doing string
	// Covers completes the manual's "due after <threshold> of ...".
	Covers string
}

// The alerts that findings raise.
var (
	NodegroupUpdateFailed = &Alert{
		"NodegroupUpdateFailed", "nodegroup_update", Failed, Critical, 5 * time.Minute, []Role{Nodegroup},
		"A nodegroup update was refused or has failed.", "been trying to update",
		"a refused update of an EKS nodegroup, an auto scaling group or another provider's pool; an update that was accepted and then failed is due at once",
	}
	NodegroupUpdateStuck = &Alert{
		"NodegroupUpdateStuck", "nodegroup_update", Progressing, Warning, time.Hour, []Role{Nodegroup},
		"A nodegroup update is taking too long.", "been trying to update",
		"such an update still running",
	}
	ControlPlaneUpdateFailed = &Alert{
		"ControlPlaneUpdateFailed", "control_plane_update", Failed, Critical, 5 * time.Minute, []Role{ControlPlane},
		"A control plane update was refused or has failed.", "been trying to update",
		"a refused update of a control plane; one that was accepted and then failed is due at once",
	}
	ControlPlaneUpdateStuck = &Alert{
		"ControlPlaneUpdateStuck", "control_plane_update", Progressing, Critical, time.Hour, []Role{ControlPlane},
		"A control plane update is making no progress.", "been trying to update",
		"a control plane update without progress",
	}
	RolloutStuck = &Alert{
		"RolloutStuck", "rollout", Progressing, Warning, time.Hour, []Role{MachineDeployment, MachinePool, Cluster},
		"A rollout is making no progress.", "been rolling out",
		"a MachineDeployment, a MachinePool or a ClusterClass upgrade without progress",
	}
	DriftStuck = &Alert{
		"DriftStuck", "drift", Progressing, Warning, 24 * time.Hour, []Role{NodePool},
		"Drifted nodes are not being replaced.", "had drifted nodes that are not replaced",
		"a NodePool having drifted claims and replacing none, unless its budget is zero on purpose",
	}
	NodeDrainFailed = &Alert{
		"NodeDrainFailed", "drain", Failed, Warning, 10 * time.Minute, []Role{Machine, NodeClaim},
		"Draining a node keeps failing.", "been trying to drain",
		"errors in a Machine's drain",
	}
	NodeDrainStuck = &Alert{
		"NodeDrainStuck", "drain", Progressing, Warning, 30 * time.Minute, []Role{Machine, NodeClaim},
		"Draining a node is taking too long.", "been trying to drain",
		"a drain of a Machine or NodeClaim, and no sooner than 5m past a deadline that its owner set",
	}
	ProvisioningFailed = &Alert{
		"ProvisioningFailed", "provision", Failed, Warning, 10 * time.Minute, nil,
		"Something new keeps failing to come up.", "been trying to come up",
		"errors on an object that has never been up, or a NodePool whose nodes keep failing to launch or to join",
	}
	ProvisioningStuck = &Alert{
		"ProvisioningStuck", "provision", Progressing, Warning, 30 * time.Minute, nil,
		"Something new is taking too long to come up.", "been trying to come up",
		"a new object not coming up, not counting the wait for its cluster",
	}
	DeletionStuck = &Alert{
		"DeletionStuck", "delete", 0, Warning, time.Hour, nil,
		"A deletion is taking too long.", "been waiting to be deleted",
		"a deletion, counted from the end of its drain",
	}
	NodeClassNotReady = &Alert{
		"NodeClassNotReady", "node_class", 0, Critical, 10 * time.Minute, []Role{NodeClass, NodePool},
		"Karpenter cannot launch nodes with a node class.", "kept Karpenter from launching nodes",
		"a node class that a NodePool uses being unready, deleted or missing",
	}
	ResourceUnhealthy = &Alert{
		"ResourceUnhealthy", "health", 0, Warning, 15 * time.Minute, nil,
		"Something that has worked before is unhealthy.", "been unhealthy",
		"any other trouble, such as a Node that is not ready or a degraded EKS add-on",
	}
	ReconcileStalled = &Alert{
		"ReconcileStalled", "reconcile", 0, Warning, 15 * time.Minute, nil,
		"A controller has not picked up a changed spec.", "been waiting for its controller",
		"a spec that its controller has not picked up, where nothing is failing",
	}
	PausedTooLong = &Alert{
		"PausedTooLong", "pause", 0, Warning, 24 * time.Hour, nil,
		"Reconciliation has been paused for a long time.", "been paused",
		"a pause, on the Cluster or the object that carries it",
	}
	CertificatesExpiring = &Alert{
		"CertificatesExpiring", "certificates", Failed, Warning, 24 * time.Hour, []Role{ControlPlane},
		"A control plane's certificates expire soon.", "been due for new certificates",
		"a control plane not renewing its certificates when it should have; one that does not renew by itself is due 14 days before they expire",
	}
)

// Alerts returns the table, in the order in which the manual lists it.
func Alerts() []*Alert {
	return []*Alert{
		NodegroupUpdateFailed, NodegroupUpdateStuck, ControlPlaneUpdateFailed, ControlPlaneUpdateStuck, RolloutStuck, DriftStuck,
		NodeDrainFailed, NodeDrainStuck, ProvisioningFailed, ProvisioningStuck, DeletionStuck, NodeClassNotReady,
		ResourceUnhealthy, ReconcileStalled, PausedTooLong, CertificatesExpiring,
	}
}

// AlertNamed returns the alert of a name in any case, or nil.
func AlertNamed(name string) *Alert {
	all := Alerts()
	if i := slices.IndexFunc(all, func(a *Alert) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return all[i]
	}
	return nil
}

func (a *Alert) String() string { return a.Name }

// Critical reports whether the shipped rules page for the alert.
func (a *Alert) Critical() bool { return a.Severity == Critical }
