package monitoring_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/common/model"

	"kube-condition-exporter/test/monitoring"
)

// groupWait is long enough for a busy machine to take in every alert of a test.
const groupWait = 3 * time.Second

type labels = model.LabelSet

func alert(name, severity model.LabelValue, more labels) model.Alert {
	all := labels{"alertname": name, "severity": severity, "component": "kube-condition-exporter"}
	maps.Copy(all, more)
	return model.Alert{Labels: all, Annotations: labels{"description": "About " + more["name"] + "."}}
}

// machines returns alerts on Machines of several pools.
func machines(count int, name model.LabelValue, where labels) []model.Alert {
	var alerts []model.Alert
	for i := range count {
		alerts = append(alerts, alert(name, "warning", where.Merge(labels{
			"kind": "Machine",
			"name": model.LabelValue(fmt.Sprintf("m-%03d", i)),
			"pool": model.LabelValue(fmt.Sprint("pool-", i%10)),
		})))
	}
	return alerts
}

func TestRouting(t *testing.T) {
	t.Parallel()
	orders := labels{"namespace": "shop", "cluster_name": "orders"}
	for name, test := range map[string]struct {
		alerts []model.Alert
		want   []string
	}{
		"500 machines make one ticket per cluster": {
			slices.Concat(
				machines(500, "NodeDrainFailed", orders),
				machines(300, "ResourceUnhealthy", labels{"namespace": "shop", "cluster_name": "search"}),
				machines(200, "ProvisioningStuck", labels{"namespace": "shop", "cluster_name": "search"}),
			),
			[]string{"ticket: 500 NodeDrainFailed alerts in orders", "ticket: 500 alerts in search"},
		},
		"clusters of one name stay apart": {
			slices.Concat(
				machines(2, "NodeDrainStuck", orders.Merge(labels{"cluster": "eu"})),
				machines(3, "NodeDrainStuck", orders.Merge(labels{"cluster": "us"})),
				machines(4, "NodeDrainStuck", orders.Merge(labels{"cluster": "us", "namespace": "staging"})),
			),
			[]string{
				"ticket: 2 NodeDrainStuck alerts in orders (eu)",
				"ticket: 3 NodeDrainStuck alerts in orders (us)",
				"ticket: 4 NodeDrainStuck alerts in orders (us)",
			},
		},
		"alerts without a namespace are grouped by either cluster label": {
			[]model.Alert{
				alert("NodeClassNotReady", "critical", labels{"name": "default", "cluster": "eu"}),
				alert("NodeClassNotReady", "critical", labels{"name": "gpu", "cluster": "eu"}),
				alert("NodeClassNotReady", "critical", labels{"name": "default", "cluster_name": "harbor"}),
				alert("NodeClassNotReady", "critical", labels{"name": "default", "cluster_name": "pier", "cluster": "pier"}),
				alert("NodeClassNotReady", "critical", labels{"name": "default"}),
			},
			[]string{
				"page: 2 NodeClassNotReady alerts (eu)",
				"page: NodeClassNotReady on default",
				"page: NodeClassNotReady on default in harbor",
				"page: NodeClassNotReady on default in pier",
			},
		},
		"each kind of critical trouble pages, and nothing else does": {
			[]model.Alert{
				alert("NodegroupUpdateFailed", "critical", orders.Merge(labels{"name": "general"})),
				alert("ControlPlaneUpdateStuck", "critical", orders.Merge(labels{"name": "cp"})),
				alert("RolloutStuck", "warning", orders.Merge(labels{"name": "workers"})),
				alert("PausedTooLong", "info", orders.Merge(labels{"name": "workers"})),
				alert("ConditionExporterDown", "critical", nil),
				alert("ConditionExporterWatchFailing", "warning", labels{"kind": "Event"}),
			},
			[]string{
				"page: ConditionExporterDown",
				"page: ControlPlaneUpdateStuck on cp in orders",
				"page: NodegroupUpdateFailed on general in orders",
				"ticket: 2 alerts in orders",
				"ticket: ConditionExporterWatchFailing on Event",
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			alertmanager := startAlertmanager(t)
			post(t, alertmanager, test.alerts...)
			await(t, alertmanager, len(test.want))
			time.Sleep(groupWait + time.Second) // for one too many to arrive

			var got []string
			for _, n := range alertmanager.Notifications() {
				got = append(got, n.Receiver+": "+n.Title)
			}
			slices.Sort(got)
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("notifications (-want +got):\n%s", diff)
			}
		})
	}
}

func startAlertmanager(t *testing.T, edits ...string) *monitoring.Alertmanager {
	t.Helper()
	alertmanager, err := monitoring.StartAlertmanager(t.Context(), groupWait, edits...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(alertmanager.Stop)
	return alertmanager
}

func post(t *testing.T, alertmanager *monitoring.Alertmanager, alerts ...model.Alert) {
	t.Helper()
	body, err := json.Marshal(alerts)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.Post(alertmanager.URL+"/api/v2/alerts", "application/json", bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Fatalf("posting alerts: %s\n%s", response.Status, alertmanager.Log())
	}
}

func await(t *testing.T, alertmanager *monitoring.Alertmanager, count int) monitoring.Notification {
	t.Helper()
	notifications, err := alertmanager.Await(t.Context(), count, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	return notifications[count-1]
}
