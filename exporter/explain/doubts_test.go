package explain_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/explain"
)

func ago(minutes int) string {
	return noon().Add(-time.Duration(minutes) * time.Minute).Format(time.RFC3339)
}

func TestWhatMayBeFiringIsUncertain(t *testing.T) {
	class := func(age, failing int) string {
		return fmt.Sprintf(`{"apiVersion": "karpenter.k8s.aws/v1", "kind": "EC2NodeClass", "metadata": {"name": "a", "creationTimestamp": %q},
			"status": {"conditions": [{"type": "SubnetsReady", "status": "False", "reason": "SubnetsNotFound", "lastTransitionTime": %q}]}}`, ago(age), ago(failing))
	}
	paused := func(pause int, reason string, since int) string {
		return fmt.Sprintf(`{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster",
			"metadata": {"name": "a", "namespace": "a", "creationTimestamp": %q}, "spec": {"paused": true},
			"status": {"initialization": {"infrastructureProvisioned": true, "controlPlaneInitialized": true}, "conditions": [
				{"type": "Available", "status": "True", "reason": "Available", "lastTransitionTime": %[1]q},
				{"type": "Paused", "status": "True", "reason": "Paused", "lastTransitionTime": %q},
				{"type": "TopologyReconciled", "status": "False", "reason": %q, "lastTransitionTime": %q}]}}`, ago(9000), ago(pause), reason, ago(since))
	}
	for name, test := range map[string]struct{ input, want string }{
		"a new error on an old object":     {class(9000, 1), "NodeClassNotReady"},
		"a new error on a new object":      {class(8, 1), ""},
		"overdue work, just paused":        {paused(2, "ClusterUpgrading", 300), "RolloutStuck"},
		"overdue work, paused for long":    {paused(20, "ClusterUpgrading", 300), ""},
		"work that is not due, paused":     {paused(2, "ClusterUpgrading", 10), ""},
		"an error that is not due, paused": {paused(2, "ReconcileFailed", 3), "ResourceUnhealthy"},
	} {
		got := explainText(test.input)
		var alerts []string
		for _, doubt := range got.Doubts {
			alerts = append(alerts, doubt.Alert)
		}
		if strings.Join(alerts, " ") != test.want || (got.Verdict == explain.NothingDue) != (test.want == "") {
			t.Errorf("%s: want the doubts %q in:\n%s", name, test.want, tree(got))
		}
	}
}
