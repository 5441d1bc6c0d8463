package main

import (
	"strings"
	"testing"
)

func TestFlagsMayComeBeforeTheCommand(t *testing.T) {
	for typed, want := range map[string]string{
		"kubectl-conditions --context x wait cluster/a":                   "wait --context x cluster/a",
		"kubectl-conditions -n=prod --version 1.35 -A wait md/a":          "wait -n prod --version 1.35 -A md/a",
		"kubectl-conditions -An prod --timeout=1h wait -l wave=2":         "wait -An prod --timeout=1h -l wave=2",
		"kubectl-conditions -nprod explain md/a":                          "explain -nprod md/a",
		"kubectl-conditions --context wait cluster/a":                     "explain --context wait cluster/a",
		"kubectl-conditions -n wait wait cluster/a":                       "wait -n wait cluster/a",
		"kubectl-conditions cluster wait":                                 "explain cluster wait",
		"kubectl-conditions help wait":                                    "help wait",
		"kubectl-conditions":                                              "explain",
		"kubectl_complete-conditions --context x wait --vers":             "--completion-bash wait --context x --vers",
		"kube-condition-exporter -n prod wait cluster/a":                  "wait -n prod cluster/a",
		"kube-condition-exporter --cluster-name wait --log.level debug":   "--cluster-name wait --log.level debug",
		"kube-condition-exporter --config.file c.yaml rules":              "--config.file c.yaml rules",
		"kube-condition-exporter --completion-bash --context x wait --ti": "--completion-bash wait --context x --ti",
	} {
		if got := strings.Join(arguments(strings.Fields(typed)), " "); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
