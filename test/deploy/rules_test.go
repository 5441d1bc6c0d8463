package deploy_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/test/tools"
)

func sourceRules(t *testing.T) monitoringv1.PrometheusRuleSpec {
	t.Helper()
	var spec monitoringv1.PrometheusRuleSpec
	must(t, yaml.Unmarshal([]byte(readFile(t, filepath.Join(tools.Root(), "alerts/rules.yaml"))), &spec))
	return spec
}

func TestDefaultRulesAreTheRuleFile(t *testing.T) {
	t.Parallel()
	got := only[monitoringv1.PrometheusRule](t, render(t, withOperator), "PrometheusRule").Spec
	if diff := cmp.Diff(sourceRules(t), got); diff != "" {
		t.Errorf("rules (-file +chart):\n%s", diff)
	}
}

// The rule file shares its labels through YAML anchors, so a change could leak to other alerts.
func TestValuesChangeOnlyTheAlertsThatTheyName(t *testing.T) {
	t.Parallel()
	want := slices.DeleteFunc(sourceRules(t).Groups[0].Rules, func(rule monitoringv1.Rule) bool { return rule.Alert == "PausedTooLong" })
	for i, rule := range want {
		rule.Labels["team"] = "platform"
		switch rule.Alert {
		case "NodeDrainStuck":
			rule.Labels["team"], rule.Labels["severity"] = "compute", "critical"
		case "ConditionExporterDown":
			want[i].For = new(monitoringv1.Duration("5m"))
		}
	}
	m := render(t, fullValues, "--set=alerts.exporterURL=,alerts.grafanaURL=")
	got := only[monitoringv1.PrometheusRule](t, m, "PrometheusRule").Spec.Groups[0].Rules
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("rules (-want +got):\n%s", diff)
	}
}

func TestEveryAlertLinksToItsRunbookAndAShippedDashboard(t *testing.T) {
	t.Parallel()
	m := render(t, fullValues)
	for _, rule := range only[monitoringv1.PrometheusRule](t, m, "PrometheusRule").Spec.Groups[0].Rules {
		if got, want := rule.Annotations["runbook_url"], "https://conditions.example.com/runbooks/"+rule.Alert; got != want {
			t.Errorf("runbook_url is %q, want %q", got, want)
		}
		link := strings.TrimPrefix(rule.Annotations["dashboard_url"], "https://grafana.example.com/d/")
		if uid, _, _ := strings.Cut(link, "?"); !strings.Contains(string(m), `"uid": "`+uid+`"`) {
			t.Errorf("%s links to the dashboard %q, which the chart lacks", rule.Alert, uid)
		}
	}
}
