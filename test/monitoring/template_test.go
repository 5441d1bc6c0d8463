package monitoring_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/common/model"
)

func TestTextFollowsAGroupToItsEnd(t *testing.T) {
	t.Parallel()
	general := alert("NodegroupUpdateFailed", "critical", labels{"name": "general", "cluster_name": "orders"})
	general.Annotations["description"] += "\n" + `refused: <b>{{ .Status }}</b> & "more"`
	general.Annotations["command"] = "kubectl describe awsmanagedmachinepool general"
	general.Annotations["runbook_url"] = "/runbooks/NodegroupUpdateFailed"
	spot := alert("NodegroupUpdateFailed", "critical", labels{"name": "spot", "cluster_name": "orders"})
	const generalText = `About general.
refused: <b>{{ .Status }}</b> & "more"
$ kubectl describe awsmanagedmachinepool general
Runbook: /runbooks/NodegroupUpdateFailed`

	alertmanager := startAlertmanager(t)
	for i, step := range []struct {
		post    model.Alert
		resolve bool
		want    string
	}{
		{general, false, "page: NodegroupUpdateFailed on general in orders\n" + generalText},
		{spot, false, "page: 2 NodegroupUpdateFailed alerts in orders\n" + generalText + "\n\nAbout spot."},
		{general, true, "page: NodegroupUpdateFailed on spot in orders\nAbout spot.\n\n1 resolved."},
		{spot, true, "page: Resolved: NodegroupUpdateFailed on spot in orders\nWas: About spot."},
	} {
		if step.resolve {
			step.post.EndsAt = time.Now()
		}
		post(t, alertmanager, step.post)
		if diff := cmp.Diff(step.want, await(t, alertmanager, i+1).String()); diff != "" {
			t.Errorf("notification %d (-want +got):\n%s", i+1, diff)
		}
	}
}

func TestTextOfAFloodShowsEachKindOfTroubleOnce(t *testing.T) {
	t.Parallel()
	orders := labels{"cluster_name": "orders"}
	rollout := alert("RolloutStuck", "warning", orders.Merge(labels{"kind": "MachineDeployment", "name": "workers", "pool": "workers"}))
	alertmanager := startAlertmanager(t)
	post(t, alertmanager, slices.Concat(machines(500, "NodeDrainFailed", orders), []model.Alert{rollout})...)

	const want = "ticket: 501 alerts in orders\nAbout m-000.\n\nAbout workers.\n\nShowing 2 of 501 alerts."
	if diff := cmp.Diff(want, await(t, alertmanager, 1).String()); diff != "" {
		t.Errorf("notification (-want +got):\n%s", diff)
	}
}
