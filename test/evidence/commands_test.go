package evidence

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/cluster"
	. "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

func TestExplainAndWaitAskForEvidence(t *testing.T) {
	t.Parallel()
	fleet, err := story.Parse([]byte(troubledFleet))
	Must(t, err)
	zero := time.Now()
	changes, err := fleet.Timeline(zero)
	Must(t, err)
	c := Start(t, cluster.Options{}, CRDs("NodeClaim", "NodePool", "EC2NodeClass", "Cluster", "MachinePool", "AWSManagedMachinePool", "AWSManagedControlPlane")...)
	Must(t, c.CreateNamespace(t.Context(), "fleet"))
	for _, change := range changes {
		if cluster.IsBuiltIn(change.Key.Kind) {
			Must(t, c.Create(t.Context(), change.Object))
		} else {
			Must(t, c.Put(t.Context(), change.Object))
		}
	}
	config := File(t, "config.yaml", "aws: {enabled: true}\n")
	for _, test := range []struct {
		args  string
		fault awsmock.Fault
		code  int
		says  []string
	}{
		{"explain", "", 1, []string{"PodDisruptionBudget fleet/ledger-quorum", "Kubelet stopped posting", "PodEvictionFailure"}},
		{"explain cluster/prod", awsmock.Denies, 0, []string{"without evidence from aws"}},
		{"wait cluster/prod --timeout=10s", "", 1, []string{"PodEvictionFailure"}},
	} {
		mock := awsmock.Start(awsmock.Options{Story: fleet.AWS, Zero: zero, Now: time.Now, Fault: func(awsmock.Call) awsmock.Fault { return test.fault }})
		t.Cleanup(mock.Close)
		cmd := exec.CommandContext(t.Context(), Binary(t), append(strings.Fields(test.args), "--kubeconfig="+c.Kubeconfig, "--config.file="+config)...)
		cmd.Env = append(cluster.IsolatedEnv(), mock.Environment()...)
		output, err := cmd.CombinedOutput()
		for _, words := range test.says {
			if cmd.ProcessState.ExitCode() != test.code || !strings.Contains(string(output), words) {
				t.Errorf("%s: want %d and %q, got %v:\n%s", test.args, test.code, words, err, output)
			}
		}
	}
}
