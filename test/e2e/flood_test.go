package e2e_test

import (
	"testing"
	"time"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/fleet"
	"kube-condition-exporter/test/monitoring"
)

func TestFiveHundredFailingMachinesMakeOneTicketPerCluster(t *testing.T) {
	t.Parallel()
	const clusters, failing = 12, 500
	machines, err := fleet.New(fleet.Options{Machines: clusters * fleet.MachinesPerCluster, Failing: failing, Seed: 1, Now: time.Now()})
	clustertest.Must(t, err)
	var objects [][]byte
	for object := range machines.Objects() {
		objects = append(objects, object.JSON)
	}
	local := clustertest.Start(t, cluster.Options{}, cluster.SmallCRDs(2026)...)
	clustertest.Must(t, local.Load(t.Context(), objects))
	exporter := clustertest.Run(t, cluster.ExporterOptions{Kubeconfig: local.Kubeconfig})

	// The interval is also the group's wait, in which a busy machine must evaluate every rule.
	const slowInterval = 10 * time.Second
	stack, err := monitoring.Start(t.Context(), monitoring.Options{Targets: []string{exporter.Address}, Interval: slowInterval})
	clustertest.Must(t, err)
	defer stack.Stop()
	_, err = stack.Alertmanager.Await(t.Context(), clusters, 2*clustertest.Patience)
	clustertest.Must(t, err)
	time.Sleep(slowInterval + time.Second) // for one too many to arrive

	notifications := stack.Alertmanager.Notifications()
	t.Log(notifications[0])
	alerts, named := 0, map[string]bool{}
	for _, n := range notifications {
		if n.Receiver != monitoring.Ticket {
			t.Errorf("somebody was woken up:\n%s", n)
		}
		alerts += len(n.Alerts)
		named[n.CommonLabels["cluster_name"]] = true
	}
	if len(notifications) != clusters || len(named) != clusters || alerts != failing {
		t.Errorf("got %d notifications on %d clusters with %d alerts, want one on each of %d with %d in all",
			len(notifications), len(named), alerts, clusters, failing)
	}
}
