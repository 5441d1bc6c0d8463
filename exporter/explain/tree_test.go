package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/exporter/explain"
)

// withMachines adds healthy Machines to the sample's MachineDeployment, one for each version.
func withMachines(versions ...string) *explain.Snapshot {
	input := sampleYAML()
	for i, version := range versions {
		input += fmt.Sprintf(`---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: workers-%d
  namespace: prod
  creationTimestamp: "2026-01-01T00:00:00Z"
  labels: {cluster.x-k8s.io/cluster-name: shop, cluster.x-k8s.io/deployment-name: workers, zone: z%[1]d}
spec: {version: %s}
status:
  nodeRef: {name: node-%[1]d}
  conditions: [{type: Ready, status: "True"}]
`, i, version)
	}
	return read(strings.NewReader(input), nil, "-")
}

func TestTheTreeFoldsHealthySiblingsOfOneVersion(t *testing.T) {
	selection := &explain.Selection{Targets: must(explain.ParseTargets([]string{"cl/shop", "md/workers", "nodepool/batch"}))}
	result := withMachines("v1.34.1", "v1.35.0", "v1.34.1", "v1.34.1", "v1.34.1").Explain(noon(), selection)
	got, _, _ := strings.Cut(tree(result), "\n\n")
	want := `OBJECT                        STATE        VERSION  REPLICAS                        DETAIL
NodePool batch                failed                                                Node class, held up by EC2NodeClass gpu
└─ EC2NodeClass gpu           failed                                                Node class for 1m
Cluster prod/shop             ok
└─ MachineDeployment workers  progressing           4/3, 3 available, 1 up to date  Rollout, held up by Machine workers-x7k2p
   ├─ 4 × Machine             ok           v1.34.1                                  workers-0, workers-2, workers-3, …
   ├─ Machine workers-1       ok           v1.35.0                                  node node-1
   └─ Machine workers-x7k2p   progressing                                           NodeDrainStuck is due`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	var coloured strings.Builder
	must(0, result.WriteText(&coloured, true))
	if !strings.Contains(coloured.String(), "\x1b[31mNodeDrainStuck is due\x1b[0m") {
		t.Errorf("it has no colour: %q", coloured.String())
	}
}

func TestLabelsSelectObjects(t *testing.T) {
	for selector, want := range map[string]string{"zone in (z0, z2)": "workers-0 workers-2", "zone=z9": ""} {
		result := withMachines("v1.34.1", "v1.34.1", "v1.34.1").Explain(noon(), &explain.Selection{Labels: must(labels.Parse(selector))})
		var names []string
		for _, top := range result.Trees {
			names = append(names, top.Name)
		}
		if strings.Join(names, " ") != want || (result.Verdict == explain.NothingDue) != (want != "") {
			t.Errorf("%s gives:\n%s", selector, tree(result))
		}
	}
}

func TestOwnersThatFormACycleEndTheTree(t *testing.T) {
	const machine = `{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine", "status": {"nodeRef": {"name": "n"}},
		"metadata": {"name": %q, "ownerReferences": [{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine", "name": %q}]}}`
	input := fmt.Sprintf(machine, "a", "b") + fmt.Sprintf(machine, "b", "a")
	got := read(strings.NewReader(input), nil, "-").Explain(noon(), &explain.Selection{Targets: []explain.Target{{Kind: "ma"}}})
	if len(got.Trees) != 2 || len(got.Trees[0].Children) != 1 || len(got.Trees[0].Children[0].Children) != 0 {
		t.Error(tree(got))
	}
}

func TestAnArrowLeadsOnlyToAVersionThatIsNotReached(t *testing.T) {
	for _, c := range []struct{ running, wanted, want string }{
		{"v1.34.2-eks-4f2d9aa", "v1.34.0", "v1.34.2-eks-4f2d9aa"},
		{"v1.34.2-eks-4f2d9aa", "v1.34.9", "v1.34.2-eks-4f2d9aa"},
		{"v1.33.7-eks-4f2d9aa v1.34.2-eks-4f2d9aa", "v1.34.0", "v1.33.7-eks-4f2d9aa, v1.34.2-eks-4f2d9aa → v1.34.0"},
		{"v1.34.1", "v1.34.2", "v1.34.1 → v1.34.2"},
		{"v1.35.0", "v1.34.2", "v1.35.0 → v1.34.2"},
		{"1.34", "v1.34.2", "v1.34.2"},
		{"", "v1.34.2", "v1.34.2"},
		{"v1.34.2", "", "v1.34.2"},
	} {
		if got := (&explain.Tree{Running: strings.Fields(c.running), Version: c.wanted}).VersionText(); got != c.want {
			t.Errorf("%q towards %q reads %q, want %q", c.running, c.wanted, got, c.want)
		}
	}
}
