package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/prometheus/common/model"
	"go.yaml.in/yaml/v3"
)

// Alert is one of the alerts that findings raise. Their order is their
// precedence on one object: critical before warning, failed before progressing.
type Alert uint8

// The alerts.
const (
	NodegroupUpdateFailed Alert = iota + 1
	ControlPlaneUpdateFailed
	NodeClassNotReady
	ControlPlaneUpdateStuck
	NodeDrainFailed
	ProvisioningFailed
	ResourceUnhealthy
	NodegroupUpdateStuck
	NodeDrainStuck
	DeletionStuck
	ProvisioningStuck
	ReconcileStalled
	RolloutStuck
	PausedTooLong
)

var alertNames = []string{
	NodegroupUpdateFailed: "NodegroupUpdateFailed", ControlPlaneUpdateFailed: "ControlPlaneUpdateFailed",
	NodeClassNotReady: "NodeClassNotReady", ControlPlaneUpdateStuck: "ControlPlaneUpdateStuck",
	NodeDrainFailed: "NodeDrainFailed", ProvisioningFailed: "ProvisioningFailed", ResourceUnhealthy: "ResourceUnhealthy",
	NodegroupUpdateStuck: "NodegroupUpdateStuck", NodeDrainStuck: "NodeDrainStuck", DeletionStuck: "DeletionStuck",
	ProvisioningStuck: "ProvisioningStuck", ReconcileStalled: "ReconcileStalled", RolloutStuck: "RolloutStuck",
	PausedTooLong: "PausedTooLong",
}

var activities = []string{
	NodegroupUpdateFailed: "nodegroup_update", NodegroupUpdateStuck: "nodegroup_update",
	ControlPlaneUpdateFailed: "control_plane_update", ControlPlaneUpdateStuck: "control_plane_update",
	NodeDrainFailed: "drain", NodeDrainStuck: "drain", ProvisioningFailed: "provision", ProvisioningStuck: "provision",
	NodeClassNotReady: "node_class", ResourceUnhealthy: "health", DeletionStuck: "delete",
	ReconcileStalled: "reconcile", RolloutStuck: "rollout", PausedTooLong: "pause",
}

func (a Alert) String() string { return alertNames[a] }

// Activity returns the value of the activity label.
func (a Alert) Activity() string { return activities[a] }

// Critical reports whether the shipped rules page for the alert.
func (a Alert) Critical() bool { return a <= ControlPlaneUpdateStuck }

// thresholds says how long each alert's trouble must last.
type thresholds map[Alert]time.Duration

func (t *thresholds) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: thresholds must map alert names to durations, such as NodeDrainStuck: 45m", node.Line)
	}
	*t = thresholds{}
	for pair := range slices.Chunk(node.Content, 2) {
		var alert Alert
		if err := byName(pair[0], "finding's alert", alertNames, &alert); err != nil {
			return err
		}
		if _, repeated := (*t)[alert]; repeated {
			return fmt.Errorf("line %d: %s is set twice: keep one", pair[0].Line, alert)
		}
		var duration model.Duration
		if err := pair[1].Decode(&duration); err != nil || pair[1].Tag == "!!null" {
			return fmt.Errorf("line %d: %s: %q is not a duration: write it like 45m, 1h30m or 2d", pair[1].Line, alert, pair[1].Value)
		}
		(*t)[alert] = time.Duration(duration)
	}
	return nil
}

// Scope is where an object stands. In an override an empty field matches
// anything, and a field may hold *.
type Scope struct {
	Kind        string `yaml:"kind"`
	Namespace   string `yaml:"namespace"`
	ClusterName string `yaml:"cluster_name"`
	Pool        string `yaml:"pool"`
}

type override struct {
	Match      Scope      `yaml:"match"`
	Thresholds thresholds `yaml:"thresholds"`
}

// Threshold returns how long an alert's trouble must last on an object. The
// last override that matches wins.
func (c *Catalog) Threshold(alert Alert, object Scope) time.Duration {
	accepts := func(pattern, value string) bool { return matches(cmp.Or(pattern, "*"), value) }
	for _, o := range slices.Backward(c.overrides) {
		if threshold, set := o.Thresholds[alert]; set &&
			accepts(o.Match.Kind, object.Kind) && accepts(o.Match.Namespace, object.Namespace) &&
			accepts(o.Match.ClusterName, object.ClusterName) && accepts(o.Match.Pool, object.Pool) {
			return threshold
		}
	}
	return c.thresholds[alert]
}
