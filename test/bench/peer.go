package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/fleet"
	"kube-condition-exporter/test/story"
	"kube-condition-exporter/test/tools"
)

const (
	peerVersion   = "v2.21.0"
	peerToolchain = "go1.27.3"

	peerStatusSuffix = "_status_condition"
	peerTimeSuffix   = "_status_condition_last_transition_time"
)

// peerResource asks for the least that answers the same question: a status
// state set and a transition time, from status.conditions alone.
const peerResource = `
  - groupVersionKind: {group: %s, version: %s, kind: %s}
    metricNamePrefix: %s
    labelsFromPath:
      name: [metadata, name]
      namespace: [metadata, namespace]
      cluster_name: [metadata, labels, cluster.x-k8s.io/cluster-name]
    metrics:
    - name: status_condition
      help: The condition's status.
      each:
        type: StateSet
        stateSet:
          path: [status, conditions]
          valueFrom: [status]
          labelName: status
          list: ["True", "False", "Unknown"]
          labelsFromPath: {type: [type], reason: [reason], severity: [severity]}
    - name: status_condition_last_transition_time
      help: When the condition last changed.
      each:
        type: Gauge
        gauge:
          path: [status, conditions]
          valueFrom: [lastTransitionTime]
          labelsFromPath: {type: [type]}`

func peerPrefix(kind story.Kind) string { return "capi_" + strings.ToLower(kind.Kind) }

func peerConfig() string {
	var config strings.Builder
	config.WriteString("kind: CustomResourceStateMetrics\nspec:\n  resources:")
	for _, kind := range fleet.Kinds() {
		fmt.Fprintf(&config, peerResource, kind.Group, kind.Version, kind.Kind, peerPrefix(kind))
	}
	return config.String()
}

func installPeer(ctx context.Context) (string, error) {
	bin := filepath.Join(tools.Root(), "bin")
	install := exec.CommandContext(ctx, "go", "install", "k8s.io/kube-state-metrics/v2@"+peerVersion)
	install.Env = append(os.Environ(), "GOBIN="+bin, "GOTOOLCHAIN="+peerToolchain)
	if out, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("installing kube-state-metrics (-no-peer does without): %w\n%s", err, out)
	}
	return filepath.Join(bin, "kube-state-metrics"), nil
}

func peerWith(binary string, gzip bool) starter {
	return func(_ context.Context, s *site) (*contender, error) {
		address, err := cluster.FreeAddress()
		if err != nil {
			return nil, err
		}
		host, port, err := net.SplitHostPort(address)
		if err != nil {
			return nil, err
		}
		gzipFlag := fmt.Sprintf("--enable-gzip-encoding=%t", gzip)
		p, err := cluster.StartProcess(binary, nil, "--kubeconfig="+s.kubeconfig, gzipFlag,
			"--host="+host, "--port="+port, "--telemetry-host="+host, "--telemetry-port=0",
			"--custom-resource-state-only", "--custom-resource-state-config="+peerConfig())
		if err != nil {
			return nil, err
		}
		return &contender{
			Process: p, name: "kube-state-metrics, `" + gzipFlag + "`", url: "http://" + address,
			scraper: newScraper("http://" + address + "/metrics"), meter: &meter{pid: p.PID()}, complete: peerComplete,
		}, nil
	}
}

func peerComplete(got census, want contents) error {
	statuses, times := 0, 0
	for _, kind := range fleet.Kinds() {
		statuses += got.count[peerPrefix(kind)+peerStatusSuffix]
		times += got.count[peerPrefix(kind)+peerTimeSuffix]
	}
	return errors.Join(
		expect("condition states", statuses, 3*want.listedConditions),
		expect("transition times", times, want.listedConditions),
		got.hasUpdates(want))
}
