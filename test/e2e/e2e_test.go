// Package e2e_test follows a failure from kube-apiserver to a pager, through
// real processes of the exporter, Prometheus and Alertmanager.
package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/alertmanager/template"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/monitoring"
	"kube-condition-exporter/test/story"
	"kube-condition-exporter/test/tools"
)

// In this story EKS refuses an update at minute 5, CAPA retries each minute with
// a new request id, and the pool recovers at minute 45. The test dates that
// last minute now, so the failure is due as soon as it is written.
const (
	storyFile = "test/stories/incidents/capa-update-rejected.yaml"
	recovery  = 45 * time.Minute
	awsError  = "InvalidParameterException: Launch template details can't be null for Custom ami type node group"

	interval = 2 * time.Second
)

func TestFailedNodegroupUpdatePagesOnceAndResolves(t *testing.T) {
	t.Parallel()
	t.Run("Prometheus 3", func(t *testing.T) {
		t.Parallel()
		failAndRecover(t, "")
	})
	t.Run("old Prometheus", func(t *testing.T) {
		binary := os.Getenv("OLD_PROMETHEUS")
		if binary == "" {
			t.Skip("OLD_PROMETHEUS is not set; test/e2e/old-prometheus.sh prints a value for it")
		}
		t.Parallel()
		failAndRecover(t, binary)
	})
}

func failAndRecover(t *testing.T, prometheus string) {
	r := start(t, prometheus)
	r.playThrough(0)
	r.awaitSeries(`kube_condition_object_state{kind="AWSManagedMachinePool", state="ok"}`)
	r.settleAt(0)

	r.playThrough(recovery - 4*time.Minute)
	page := r.awaitNotification(1)
	checkPage(t, page, "firing")

	for minute := recovery - 3*time.Minute; minute < recovery; minute += time.Minute {
		r.playThrough(minute)
		time.Sleep(interval)
	}
	r.settleAt(1)

	r.playThrough(recovery)
	resolve := r.awaitNotification(2)
	checkPage(t, resolve, "resolved")
	if !resolve.Alerts[0].StartsAt.Equal(page.Alerts[0].StartsAt) {
		t.Errorf("the alert fired at %v, and again at %v", page.Alerts[0].StartsAt, resolve.Alerts[0].StartsAt)
	}
	r.settleAt(2)
	r.checkRulesNeverFailed()
}

func checkPage(t *testing.T, n monitoring.Notification, status string) {
	t.Helper()
	t.Log(n)
	if n.Receiver != monitoring.Page || n.Status != status || len(n.Alerts) != 1 {
		t.Fatalf("got %d alerts, %s, for the receiver %s; want one, %s, as a page", len(n.Alerts), n.Status, n.Receiver, status)
	}
	want := template.KV{
		"alertname": "NodegroupUpdateFailed", "severity": "critical", "component": "kube-condition-exporter",
		"group": "infrastructure.cluster.x-k8s.io", "kind": "AWSManagedMachinePool", "namespace": "fleet", "name": "jay-hardened",
		"cluster_name": "jay", "pool": "jay-hardened", "activity": "nodegroup_update",
	}
	if diff := cmp.Diff(want, n.Alerts[0].Labels); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
	if status == "resolved" {
		return
	}
	for annotation, part := range map[string]string{"description": "jay-hardened", "message": awsError, "command": "aws eks list-updates --region eu-west-1 "} {
		if text := n.Alerts[0].Annotations[annotation]; !strings.Contains(text, part) || !strings.Contains(n.Text, text) {
			t.Errorf("the page should show its %s, with %q in it; that annotation is %q", annotation, part, text)
		}
	}
}

// rig is every process of one test, and what is left of its story.
type rig struct {
	*monitoring.Stack
	t       *testing.T
	cluster *cluster.Cluster
	changes []story.Change
}

func start(t *testing.T, prometheus string) *rig {
	r := &rig{t: t}
	incident, err := story.Load(filepath.Join(tools.Root(), storyFile))
	clustertest.Must(r.t, err)
	r.cluster = clustertest.Start(t, cluster.Options{}, cluster.SmallCRDs(incident.Year)...)
	exporter := clustertest.Run(t, cluster.ExporterOptions{Kubeconfig: r.cluster.Kubeconfig})
	r.Stack, err = monitoring.Start(t.Context(), monitoring.Options{
		Targets: []string{exporter.Address}, Binary: prometheus, Interval: interval, KeepFiringFor: 4 * interval,
	})
	clustertest.Must(r.t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("Prometheus' log:\n%s", r.Prometheus.Log())
		}
		r.Stop()
	})

	r.changes, err = incident.Timeline(time.Now().Add(-recovery))
	clustertest.Must(r.t, err)
	return r
}

func (r *rig) playThrough(moment time.Duration) {
	for ; len(r.changes) > 0 && r.changes[0].At <= moment; r.changes = r.changes[1:] {
		if change := r.changes[0]; change.Action == story.Put {
			clustertest.Must(r.t, r.cluster.Put(r.t.Context(), change.Object))
		}
	}
}

func (r *rig) awaitSeries(expression string) {
	r.t.Helper()
	clustertest.Must(r.t, cluster.Eventually(r.t.Context(), clustertest.Patience, func() error {
		series, err := r.Prometheus.Query(r.t.Context(), expression)
		if err == nil && len(series) == 0 {
			return fmt.Errorf("%s gives nothing", expression)
		}
		return err
	}))
}

func (r *rig) awaitNotification(number int) monitoring.Notification {
	r.t.Helper()
	notifications, err := r.Alertmanager.Await(r.t.Context(), number, clustertest.Patience)
	clustertest.Must(r.t, err)
	return notifications[number-1]
}

// settleAt leaves time for a scrape, an evaluation and a group's wait, and then
// demands that no further notification has come.
func (r *rig) settleAt(count int) {
	r.t.Helper()
	time.Sleep(3 * interval)
	if got := r.Alertmanager.Notifications(); len(got) != count {
		r.t.Fatalf("got %d notifications, want %d:\n%v", len(got), count, got)
	}
}

// checkRulesNeverFailed reads the log, since a rule's health shows only its last evaluation.
func (r *rig) checkRulesNeverFailed() {
	for _, complaint := range []string{"Evaluating rule failed", "Expanding alert template failed"} {
		if strings.Contains(r.Prometheus.Log(), complaint) {
			r.t.Errorf("Prometheus logged %q", complaint)
		}
	}
}
