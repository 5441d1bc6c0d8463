package deploy_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"github.com/prometheus/alertmanager/template"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/monitoring"
	"kube-condition-exporter/test/tools"
)

// operatorScrape is the job that the operator makes of a ServiceMonitor, with the target labels that it adds.
const operatorScrape = `
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [rules.yaml]
alerting:
  alertmanagers: [{static_configs: [{targets: [%q]}]}]
scrape_configs:
  - job_name: kube-condition-exporter
    honor_labels: %t
    static_configs:
      - targets: [%q]
        labels: {namespace: %q, service: exporter, pod: exporter-x7k2p, container: exporter, endpoint: http}
`

const (
	drainingMachine = `{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine",
		"metadata": {"namespace": "shop", "name": "orders-1", "uid": "1", "creationTimestamp": "2020-01-01T00:00:00Z",
			"deletionTimestamp": "2020-02-01T00:00:00Z", "labels": {"cluster.x-k8s.io/cluster-name": "orders"}},
		"spec": {"clusterName": "orders"},
		"status": {"nodeRef": {"name": "node-1"}, "deletion": {"nodeDrainStartTime": "2020-02-01T00:00:00Z"}, "conditions": [
			{"type": "Deleting", "status": "True", "reason": "DrainingNode", "message": "Drain not completed yet", "lastTransitionTime": "2020-02-01T00:00:00Z"}]}}`
	drainingNodeClaim = `{"apiVersion": "karpenter.sh/v1", "kind": "NodeClaim",
		"metadata": {"name": "general-1", "uid": "2", "creationTimestamp": "2020-01-01T00:00:00Z", "deletionTimestamp": "2020-02-01T00:00:00Z"},
		"status": {"nodeName": "node-2", "conditions": [
			{"type": "Registered", "status": "True", "reason": "Registered", "lastTransitionTime": "2020-01-01T00:01:00Z"},
			{"type": "Drained", "status": "Unknown", "reason": "Draining", "message": "Draining", "lastTransitionTime": "2020-02-01T00:00:00Z"}]}}`
)

func TestAlertsNameTheObjectsNamespaceUnderTheOperator(t *testing.T) {
	t.Parallel()
	must(t, local.Put(t.Context(), []byte(drainingMachine), []byte(drainingNodeClaim)))
	r := install(t, "paging", "--set=clusterName=eu & us,alerts.testPage=true",
		"--set=alerts.exporterURL=https://conditions.example.com,alerts.grafanaURL=https://grafana.example.com")
	exporter := r.start(t)
	alertmanager, err := monitoring.StartAlertmanager(t.Context(), time.Second)
	must(t, err)
	defer alertmanager.Stop()
	r.startPrometheus(t, exporter, alertmanager)

	alerts := map[string]template.Alert{}
	want := map[string]string{
		"orders-1":  `ticket: NodeDrainStuck in "shop"`,
		"general-1": `ticket: NodeDrainStuck in ""`,
		"":          `page: ConditionExporterTestPage in ""`,
	}
	must(t, cluster.Eventually(t.Context(), 2*time.Minute, func() error {
		got := map[string]string{}
		for _, notification := range alertmanager.Notifications() {
			for _, alert := range notification.Alerts {
				name := alert.Labels["name"]
				alerts[name] = alert
				got[name] = fmt.Sprintf("%s: %s in %q", notification.Receiver, alert.Labels["alertname"], alert.Labels["namespace"])
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			return fmt.Errorf("alerts by object (-want +got):\n%s", diff)
		}
		return nil
	}))

	for name, other := range map[string]string{"orders-1": "general-1", "general-1": "orders-1"} {
		for _, label := range []string{"exported_namespace", "pod", "service", "container", "endpoint", "instance"} {
			if value, has := alerts[name].Labels[label]; has {
				t.Errorf("the alert on %s has the target's label %s=%q", name, label, value)
			}
		}
		if page := follow(t, exporter, alerts[name], "finding_url"); !strings.Contains(page, name) || strings.Contains(page, other) {
			t.Errorf("%s does not show %s alone", alerts[name].Annotations["finding_url"], name)
		}
		follow(t, exporter, alerts[name], "runbook_url")
	}
	const dashboard = "https://grafana.example.com/d/kube-condition-object?var-cluster_name=eu+%26+us&var-namespace=&var-kind=NodeClaim&var-name=general-1"
	if got := alerts["general-1"].Annotations["dashboard_url"]; got != dashboard {
		t.Errorf("dashboard_url is %s, want %s", got, dashboard)
	}
}

// follow fetches one of an alert's links from the local exporter.
func follow(t *testing.T, exporter *cluster.Exporter, alert template.Alert, annotation string) string {
	t.Helper()
	path, ours := strings.CutPrefix(alert.Annotations[annotation], "https://conditions.example.com/")
	if !ours {
		t.Fatalf("%s is %q", annotation, path)
	}
	status, page, err := exporter.Get(t.Context(), "/"+path)
	if status != http.StatusOK {
		t.Fatalf("/%s answers %d, %v", path, status, err)
	}
	return page
}

// startPrometheus stands in for the operator.
func (r release) startPrometheus(t *testing.T, exporter *cluster.Exporter, alertmanager *monitoring.Alertmanager) {
	t.Helper()
	binary, err := tools.Build(t.Context(), "prometheus")
	must(t, err)
	rules, err := yaml.Marshal(only[monitoringv1.PrometheusRule](t, r.manifest, "PrometheusRule").Spec)
	must(t, err)
	endpoint := only[monitoringv1.ServiceMonitor](t, r.manifest, "ServiceMonitor").Spec.Endpoints[0]

	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "rules.yaml"), string(rules))
	config := writeFile(t, filepath.Join(dir, "prometheus.yaml"),
		fmt.Sprintf(operatorScrape, strings.TrimPrefix(alertmanager.URL, "http://"), endpoint.HonorLabels, exporter.Address, r.namespace))
	prometheus, err := cluster.StartProcess(binary, nil, "--config.file="+config, "--storage.tsdb.path="+dir+"/data", "--web.listen-address=127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() {
		prometheus.Kill()
		if t.Failed() {
			t.Log(prometheus.Log())
		}
	})
}
