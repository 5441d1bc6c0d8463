// Package evidence tests the sources of evidence: on a real kube-apiserver, and through the real SDK against a mock of AWS.
package evidence

import (
	"fmt"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

const evidenceUp = "kube_condition_evidence_up"

const troubledFleet = `
story: A blocked drain, a dead Node, and an update that EKS has failed.
crds: 2026
until: 1m
steps:
- at: 0m
  apply:
  - {use: node-class}
  - {use: node-pool}
  - {use: claim, with: {metadata: {deletionTimestamp: "@-1h"}}}
  - {use: pod, name: ledger-0, app: ledger, with: {spec.containers: [{name: main, image: app, env: [{name: TOKEN, value: hunter2}]}]}}
  - {use: pod, name: elsewhere-0, app: ledger, instance: 2}
  - {use: pod-budget, name: ledger-quorum, app: ledger}
  - {use: claim, id: b8wzn, instance: 2}
  - {use: node, instance: 2, with: {status.conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting, lastTransitionTime: "@-20m"}]}}
  - {use: cluster-with-nodegroup}
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec.amiVersion: 1.33.7-20260515}
expect: []
aws:
  clusters: [{name: fleet_prod-cp}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    releaseVersion: 1.33.7-20260401
    updates:
    - {type: VersionUpdate, sets: {releaseVersion: 1.33.7-20260515}, from: -30m, to: -5m, error: {code: PodEvictionFailure, message: Reached max retries}}
  expect: []
`

func says(name, words string) ct.Check {
	return func(scrape cluster.Scrape) error {
		if info := fmt.Sprint(scrape.Select(ct.FindingInfo, "name", name)); !strings.Contains(info, words) {
			return fmt.Errorf("the finding of %s does not say %q: %s", name, words, info)
		}
		return nil
	}
}

// startTroubledFleet returns the cluster, and the options of its mock of AWS.
func startTroubledFleet(t *testing.T) (*cluster.Cluster, awsmock.Options) {
	t.Helper()
	fleet, err := story.Parse([]byte(troubledFleet))
	ct.Must(t, err)
	zero := time.Now()
	changes, err := fleet.Timeline(zero)
	ct.Must(t, err)
	c := ct.Start(t, cluster.Options{}, ct.CRDs("NodeClaim", "NodePool", "EC2NodeClass", "Cluster", "MachinePool", "AWSManagedMachinePool", "AWSManagedControlPlane")...)
	ct.Must(t, c.CreateNamespace(t.Context(), "fleet"))
	for _, change := range changes {
		if cluster.IsBuiltIn(change.Key.Kind) {
			ct.Must(t, c.Create(t.Context(), change.Object))
		} else {
			ct.Must(t, c.Put(t.Context(), change.Object))
		}
	}
	return c, awsmock.Options{Story: fleet.AWS, Zero: zero, Now: time.Now}
}

func TestOnARealCluster(t *testing.T) {
	t.Parallel()
	c, aws := startTroubledFleet(t)
	mock := awsmock.Start(aws)
	t.Cleanup(mock.Close)
	as := func(user string, rights ...rbacv1.PolicyRule) string {
		kubeconfig, err := c.UserKubeconfig(user)
		ct.Must(t, err)
		for _, group := range []string{"karpenter.sh", "karpenter.k8s.aws", "cluster.x-k8s.io", "infrastructure.cluster.x-k8s.io", "controlplane.cluster.x-k8s.io", "apiextensions.k8s.io"} {
			rights = append(rights, cluster.Read(group, "*"))
		}
		ct.Must(t, c.Grant(t.Context(), user, "", append(rights, cluster.Read("", "events"))...))
		return kubeconfig
	}

	t.Run("with no right to Nodes or Pods, and AWS off", func(t *testing.T) {
		e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: as("narrow"), Env: mock.Environment()})
		scrape := ct.Await(t, e, ct.Patience, ct.Sum(0, evidenceUp, "source", "nodes"), ct.Sum(0, evidenceUp, "source", "pods"),
			says("general-vj9dw", "spec.nodeName=ip-10-0-1-1"), ct.Count(0, evidenceUp, "source", "aws"), ct.Count(0, ct.FindingDue, "name", "general-b8wzn"))
		if watches := scrape.Select(ct.WatchUp); int(watches.Sum()) != len(watches) {
			t.Errorf("a watch is down: %s", watches)
		}
		if lines := ct.LogLines(e, "Not allowed"); len(lines) != 2 {
			t.Errorf("want one line for each right, got %q", lines)
		}
		if calls := mock.Calls(); len(calls) > 0 {
			t.Errorf("AWS was asked: %v", calls)
		}
	})

	t.Run("with the chart's rights, and AWS on", func(t *testing.T) {
		kubeconfig := as("wide",
			rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"nodes"}, Verbs: []string{"list", "watch"}},
			rbacv1.PolicyRule{APIGroups: []string{"", "policy"}, Resources: []string{"pods", "poddisruptionbudgets"}, Verbs: []string{"list"}})
		config := ct.File(t, "config.yaml", "aws: {enabled: true}\n")
		e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, Env: mock.Environment(), Args: []string{"--config.file=" + config}})
		ct.Await(t, e, ct.Patience, ct.Sum(3, evidenceUp),
			says("general-vj9dw", "Pod fleet/ledger-0 is kept by the PodDisruptionBudget fleet/ledger-quorum"),
			says("general-b8wzn", "Kubelet stopped posting"), says("prod-general-nodes", "PodEvictionFailure"))
		if page := ct.Page(t, e, "/findings.json", 200); strings.Contains(page, "hunter2") || strings.Contains(page, "elsewhere-0") {
			t.Errorf("the findings hold more than they need: %s", page)
		}
		ct.Must(t, c.Client.CoreV1().Nodes().Delete(t.Context(), "ip-10-0-1-2", metav1.DeleteOptions{}))
		ct.Await(t, e, ct.Patience, ct.Count(0, ct.FindingDue, "name", "general-b8wzn"))
	})
}
