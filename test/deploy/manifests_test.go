package deploy_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/promslog"
	"github.com/prometheus/prometheus/config"
	"github.com/prometheus/prometheus/discovery"
	"github.com/prometheus/prometheus/discovery/kubernetes"
	"github.com/prometheus/prometheus/discovery/targetgroup"
	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/model/relabel"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kube-condition-exporter/test/tools"
)

func TestManifestsAreUpToDate(t *testing.T) {
	t.Parallel()
	fresh := t.TempDir()
	run(t, "make", "manifests", "MANIFESTS="+fresh)
	for _, file := range []string{"base/exporter.yaml", "operator/monitoring.yaml"} {
		if readFile(t, filepath.Join(fresh, file)) != readFile(t, filepath.Join(tools.Root(), "deploy/manifests", file)) {
			t.Errorf("deploy/manifests/%s is stale: run make manifests", file)
		}
	}
}

func TestPlainManifests(t *testing.T) {
	t.Parallel()
	kubectl(t, "apply", "-k", "deploy/manifests/base")
	kubectl(t, "apply", "-k", "deploy/manifests/operator")
	r := newRelease(t, "kube-condition-exporter", manifest(kubectl(t, "kustomize", "deploy/manifests/operator")))
	checkWatches(t, r.start(t), []string{"Machine", "NodeClaim"}, nil)
	for _, object := range []metav1.ObjectMeta{
		only[monitoringv1.ServiceMonitor](t, r.manifest, "ServiceMonitor").ObjectMeta,
		only[monitoringv1.PrometheusRule](t, r.manifest, "PrometheusRule").ObjectMeta,
	} {
		if object.Labels["release"] == "" {
			t.Errorf("no release label among %v", object.Labels)
		}
	}

	addPod := func(ip string, phase corev1.PodPhase) {
		pod, err := r.createPod(t)
		must(t, err)
		pod.Status = corev1.PodStatus{Phase: phase, PodIP: ip}
		_, err = local.Client.CoreV1().Pods(r.namespace).UpdateStatus(t.Context(), pod, metav1.UpdateOptions{})
		must(t, err)
	}
	addPod("127.0.0.1", corev1.PodRunning)
	addPod("127.0.0.2", corev1.PodRunning)
	addPod("127.0.0.3", corev1.PodFailed)
	r.pod.Labels = nil
	addPod("127.0.0.4", corev1.PodRunning)
	want := []string{"127.0.0.1:9847", "127.0.0.2:9847"}
	if got := discoverTargets(t, "deploy/prometheus.yaml", 4); !slices.Equal(got, want) {
		t.Errorf("Prometheus would scrape %v, want %v", got, want)
	}
}

// discoverTargets runs Prometheus' own discovery and relabelling on the local
// cluster until it has seen so many Pods. It scrapes nothing. bin/prometheus
// cannot do this, as it is built without Kubernetes discovery.
func discoverTargets(t *testing.T, file string, pods int) []string {
	t.Helper()
	logger := promslog.NewNopLogger()
	loaded, err := config.LoadFile(filepath.Join(tools.Root(), file), false, logger)
	must(t, err)
	job := loaded.ScrapeConfigs[0]
	source := job.ServiceDiscoveryConfigs[0].(*kubernetes.SDConfig)
	source.KubeConfig = local.Kubeconfig
	metrics := source.NewDiscovererMetrics(prometheus.NewRegistry(), nil)
	discoverer, err := source.NewDiscoverer(discovery.DiscovererOptions{Logger: logger, Metrics: metrics})
	must(t, err)
	updates := make(chan []*targetgroup.Group)
	go discoverer.Run(t.Context(), updates)

	groups := map[string]*targetgroup.Group{}
	for len(groups) < pods {
		select {
		case update := <-updates:
			for _, group := range update {
				groups[group.Source] = group
			}
		case <-time.After(time.Minute):
			t.Fatalf("discovered %d of %d Pods", len(groups), pods)
		}
	}
	var addresses []string
	for _, group := range groups {
		for _, target := range group.Targets {
			builder := labels.NewBuilder(labels.EmptyLabels())
			for name, value := range group.Labels.Merge(target) {
				builder.Set(string(name), string(value))
			}
			if relabel.ProcessBuilder(builder, job.RelabelConfigs...) {
				addresses = append(addresses, builder.Get("__address__"))
			}
		}
	}
	slices.Sort(addresses)
	return addresses
}
