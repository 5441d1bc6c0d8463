package deploy_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/test/tools"
)

// printedRules returns what the rules command makes of a release's config file.
func printedRules(t *testing.T, m manifest) []monitoringv1.Rule {
	t.Helper()
	config := writeFile(t, filepath.Join(t.TempDir(), "config.yaml"), configFile(t, m))
	var spec monitoringv1.PrometheusRuleSpec
	must(t, yaml.Unmarshal([]byte(run(t, exporterBinary, "rules", "--config.file", config)), &spec))
	return spec.Groups[0].Rules
}

func chartRules(t *testing.T, m manifest) []monitoringv1.Rule {
	t.Helper()
	return only[monitoringv1.PrometheusRule](t, m, "PrometheusRule").Spec.Groups[0].Rules
}

func TestTheChartsRulesAreThoseOfTheRulesCommand(t *testing.T) {
	t.Parallel()
	for _, set := range []string{"config.messages=true", "config.labels.team=team,config.labels.env=env,config.fixedLabels.env=a,config.fixedLabels.site=b"} {
		m := render(t, withOperator, "--set", set)
		if diff := cmp.Diff(printedRules(t, m), chartRules(t, m)); diff != "" {
			t.Errorf("with %s (-command +chart):\n%s", set, diff)
		}
	}
}

func TestValuesChangeOnlyTheAlertsThatTheyName(t *testing.T) {
	t.Parallel()
	m := render(t, fullValues, "--set=alerts.exporterURL=,alerts.grafanaURL=,alerts.runbookURL=")
	want := slices.DeleteFunc(printedRules(t, m), func(rule monitoringv1.Rule) bool { return rule.Alert == "PausedTooLong" })
	for i, rule := range want {
		if rule.Record != "" {
			continue
		}
		rule.Labels["team"], rule.Annotations["playbook"] = "platform", "Ask in the platform channel about {{ $labels.name }}."
		switch rule.Alert {
		case "NodeDrainStuck":
			rule.Labels["team"], rule.Labels["severity"], rule.Annotations["playbook"] = "compute", "critical", "Ask the compute team."
		case "ConditionExporterDown":
			want[i].For = new(monitoringv1.Duration("5m"))
		}
	}
	if diff := cmp.Diff(want, chartRules(t, m)); diff != "" {
		t.Errorf("rules (-want +got):\n%s", diff)
	}
}

func TestAlertsAndDashboardsLinkToTheRunbooks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		set, base, suffix string
		whileDown         bool
	}{
		{"alerts.runbookURL=", "https://conditions.example.com/runbooks", "", false},
		{"alerts.runbookURL=https://git.example.com/runbooks/", "https://git.example.com/runbooks", ".md", true},
	} {
		m := render(t, fullValues, "--set", c.set)
		boards := strings.Join(dashboards(t, m), "\n")
		if !strings.Contains(boards, `"`+c.base+`"`) || strings.Contains(boards, "127.0.0.1") || !strings.Contains(boards, "runbook:percentencode}"+c.suffix+`"`) {
			t.Errorf("with %s the dashboards do not link to %s/<alert>%s", c.set, c.base, c.suffix)
		}
		for _, rule := range chartRules(t, m)[1:] {
			want := c.base + "/" + rule.Alert + c.suffix
			if rule.Alert == "ConditionExporterDown" && !c.whileDown {
				want = ""
			}
			if _, object, found := strings.Cut(rule.Annotations["finding_url"], "?"); found && !c.whileDown {
				want += "?" + object
			}
			if got := rule.Annotations["runbook_url"]; got != want {
				t.Errorf("%s has the runbook_url %q, want %q", rule.Alert, got, want)
			}
			link := strings.TrimPrefix(rule.Annotations["dashboard_url"], "https://grafana.example.com/d/")
			if uid, _, _ := strings.Cut(link, "?"); !strings.Contains(boards, `"uid": "`+uid+`"`) {
				t.Errorf("%s links to the dashboard %q, which the chart lacks", rule.Alert, uid)
			}
		}
	}
}

func TestTheSchemaRefusesOnlyLabelsThatTheExporterWould(t *testing.T) {
	t.Parallel()
	var schema struct {
		Definitions struct {
			ConfiguredLabels struct {
				PropertyNames struct{ Not struct{ Enum []string } }
			}
		}
	}
	must(t, json.Unmarshal([]byte(readFile(t, filepath.Join(tools.Root(), chart, "values.schema.json"))), &schema))
	names := schema.Definitions.ConfiguredLabels.PropertyNames.Not.Enum
	if len(names) == 0 {
		t.Error("the schema refuses no name")
	}
	for _, name := range names {
		if _, err := catalog.Load([]byte("labels: {" + name + ": team}")); err == nil {
			t.Errorf("the exporter accepts the label %s", name)
		}
	}
}
