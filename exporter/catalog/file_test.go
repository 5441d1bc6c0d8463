package catalog

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const sampleConfig = `messages: false
thresholds: {NodeDrainStuck: 45m}
overrides:
- match: {namespace: db}
  thresholds: {NodeDrainStuck: 2h}
- match: {kind: Machine, cluster_name: orders, pool: [mysql, "pg-*"]}
  thresholds: {NodeDrainStuck: 1d}
watch:
  add: [example.com/Widget]
  remove: [ipam.cluster.x-k8s.io, cluster.x-k8s.io/MachineSet]
kinds:
  example.com/Widget:
    conditions:
      Degraded: {healthy: False, failed: [Broken]}
  cluster.x-k8s.io/Machine:
    conditions:
      DrainingSucceeded: {ok: [Draining]}
`

func TestConfigExtendsTheCatalogHoweverItWasSaved(t *testing.T) {
	windows := strings.ReplaceAll(sampleConfig, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"clean": sampleConfig, "BOM": "\uFEFF" + sampleConfig, "CRLF": windows, "UTF-16": utf16,
		"blank lines":     "\n\n" + strings.ReplaceAll(sampleConfig, "\n", "\n\n"),
		"empty documents": "---\n# nothing\n---\n" + sampleConfig + "---\n",
	} {
		t.Run(name, func(t *testing.T) {
			catalog := load(t, content)
			if catalog.Messages {
				t.Error("messages are still on")
			}
			checkThresholds(t, catalog)
			checkKinds(t, catalog)
		})
	}
}

func checkThresholds(t *testing.T, catalog *Catalog) {
	for scope, want := range map[Scope]time.Duration{
		{Kind: "Machine", Namespace: "web"}:                                     45 * time.Minute,
		{Kind: "Machine", Namespace: "db", ClusterName: "orders", Pool: "etl"}:  2 * time.Hour,
		{Kind: "Machine", Namespace: "db", ClusterName: "orders", Pool: "pg-1"}: 24 * time.Hour,
	} {
		if got := catalog.Threshold(NodeDrainStuck, scope); got != want {
			t.Errorf("%+v: threshold %s, want %s", scope, got, want)
		}
	}
	if got := catalog.Threshold(NodeDrainFailed, Scope{Namespace: "db"}); got != 10*time.Minute {
		t.Errorf("a threshold that was not set is %s", got)
	}
}

func checkKinds(t *testing.T, catalog *Catalog) {
	widget, machine := GroupKind{"example.com", "Widget"}, GroupKind{"cluster.x-k8s.io", "Machine"}
	for gk, want := range map[GroupKind]bool{
		widget: true, machine: true, {"karpenter.azure.com", "AKSNodeClass"}: true, {"eks.amazonaws.com", "NodeClass"}: true,
		{"example.com", "Gadget"}: false, {"cluster.x-k8s.io", "MachineSet"}: false, {"ipam.cluster.x-k8s.io", "IPAddressClaim"}: false,
		{"eks.amazonaws.com", "IngressClassParams"}: false, {"multicluster.x-k8s.io", "ServiceExport"}: false,
	} {
		if catalog.Watches(gk) != want {
			t.Errorf("watches %s: want %t", gk, want)
		}
	}
	for _, c := range []struct {
		kind   GroupKind
		report Report
		want   State
	}{
		{widget, Report{Type: "Degraded", Status: "False"}, OK},
		{widget, Report{Type: "Degraded", Status: "True", Reason: "Broken"}, Failed},
		{machine, Report{Type: "DrainingSucceeded", Status: "False", Reason: "Draining"}, OK},
		{machine, Report{Type: "DrainingSucceeded", Status: "False", Reason: "DrainingFailed"}, Failed},
	} {
		if got := catalog.Kind(c.kind).Classify(c.report).State; got != c.want {
			t.Errorf("%+v is %s, want %s", c.report, got, c.want)
		}
	}
}

func TestAMistakeIsNamedWithItsFix(t *testing.T) {
	for config, want := range map[string]string{
		"treshold: {}":                                                    `line 1: unknown key "treshold": the keys here are watch, messages, thresholds, overrides, kinds`,
		"overrides: [{match: {cluster: a}}]":                              `unknown key "cluster": the keys here are kind, namespace, cluster_name, pool`,
		"thresholds: {DrainStuck: 5m}":                                    `"DrainStuck" is not a finding's alert: use one of NodegroupUpdateFailed,`,
		"thresholds: {NodeDrainStuck: 45}":                                `NodeDrainStuck: "45" is not a duration: write it like 45m`,
		"thresholds: {NodeDrainStuck: -5m}":                               `"-5m" is not a duration`,
		"thresholds: {NodeDrainStuck: }":                                  `"" is not a duration`,
		"watch: {add: [Widget]}":                                          `write "Widget" as group or group/Kind`,
		"kinds: {Widget: {}}":                                             `write "Widget" as group/Kind`,
		"kinds: {a/B: {role: boss}}":                                      `"boss" is not a role`,
		"kinds: {a/B: {conditions: {C: }}}":                               `a/B: C is empty`,
		"messages: true\n---\nmessages: false":                            "more than one YAML document",
		"messages: true\nmessages: false":                                 `"messages" already defined at line 1`,
		"overrides: [{match: {pool: []}}]":                                "an empty list matches nothing",
		"overrides: [{match: {pool: '['}}]":                               `"[" is not a name or a pattern`,
		"kinds: {a/B: {conditions: {C: {exceptions: [{message: '('}]}}}}": "line 1: message: error parsing regexp",
	} {
		if _, err := Load([]byte(config)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", config, err, want)
		}
	}
}

func TestEveryAlertHasAThreshold(t *testing.T) {
	catalog := load(t, "")
	for _, alert := range Alerts() {
		if catalog.Threshold(alert, Scope{}) == 0 || alert.Activity == "" {
			t.Errorf("%s has no threshold or no activity", alert)
		}
	}
}
