// Package deploy_test installs the chart, the manifests and the image the way
// that docs/install.md tells a user to.
package deploy_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/story"
	"kube-condition-exporter/test/tools"
)

const chart = "deploy/chart"

// TestMain sets these once, and the tests share them.
var (
	local          *cluster.Cluster
	helmBinary     string
	exporterBinary string
)

// grantedKinds are what the chart's default rights must cover.
func grantedKinds() []story.Kind {
	autoMode := story.Kind{Group: "eks.amazonaws.com", Version: "v1", Kind: "NodeClass", Plural: "nodeclasses", HasConditions: true}
	return append(story.Kinds(2026), autoMode)
}

// otherKinds are the operator's, and two that the chart does not grant by default.
func otherKinds() []story.Kind {
	return []story.Kind{
		{Group: "monitoring.coreos.com", Version: "v1", Kind: "ServiceMonitor", Plural: "servicemonitors", Namespaced: true},
		{Group: "monitoring.coreos.com", Version: "v1", Kind: "PrometheusRule", Plural: "prometheusrules", Namespaced: true},
		{Group: "monitoring.coreos.com", Version: "v1", Kind: "Prometheus", Plural: "prometheuses", Namespaced: true},
		{Group: "karpenter.example.com", Version: "v1", Kind: "ExampleNodeClass", Plural: "examplenodeclasses", HasConditions: true},
		{Group: "example.com", Version: "v1", Kind: "Policy", Plural: "policies", Namespaced: true, HasConditions: true},
	}
}

func TestMain(m *testing.M) {
	if err := runTests(context.Background(), m); err != nil {
		log.Fatal(err)
	}
}

func runTests(ctx context.Context, m *testing.M) (err error) {
	// HELM names another Helm to test with, such as version 3.
	if helmBinary = os.Getenv("HELM"); helmBinary == "" {
		if helmBinary, err = tools.Build(ctx, "helm"); err != nil {
			return err
		}
	}
	if exporterBinary, err = tools.Build(ctx, "kube-condition-exporter"); err != nil {
		return err
	}
	if local, err = cluster.Start(ctx, cluster.Options{}); err != nil {
		return err
	}
	defer local.Stop()
	var crds []*cluster.CRD
	for _, kind := range append(grantedKinds(), otherKinds()...) {
		crds = append(crds, cluster.SmallCRD(kind))
	}
	if err := local.InstallCRDs(ctx, crds...); err != nil {
		return err
	}
	m.Run()
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// try runs a program in the repository's top folder and returns its standard output.
func try(ctx context.Context, env []string, program string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = tools.Root(), env, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s failed: %w\n%s%s", program, err, out, &stderr)
	}
	return string(out), nil
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := try(t.Context(), nil, program, args...)
	must(t, err)
	return out
}

// localEnv points helm and kubectl at the local cluster, and away from the user's.
func localEnv() []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + local.Dir, "KUBECONFIG=" + local.Kubeconfig}
}

func helm(t *testing.T, args ...string) string {
	t.Helper()
	out, err := try(t.Context(), localEnv(), helmBinary, args...)
	must(t, err)
	return out
}

func kubectl(t *testing.T, args ...string) string {
	t.Helper()
	out, err := try(t.Context(), localEnv(), local.Kubectl, args...)
	must(t, err)
	return out
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}
