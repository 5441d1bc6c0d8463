package evidence

import (
	"os/exec"
	"strings"
	"testing"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func TestExplainAndWaitAskForEvidence(t *testing.T) {
	t.Parallel()
	c, aws := startTroubledFleet(t)
	config := ct.File(t, "config.yaml", "aws: {enabled: true}\n")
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
		aws.Fault = func(awsmock.Call) awsmock.Fault { return test.fault }
		mock := awsmock.Start(aws)
		t.Cleanup(mock.Close)
		cmd := exec.CommandContext(t.Context(), ct.Binary(t), append(strings.Fields(test.args), "--kubeconfig="+c.Kubeconfig, "--config.file="+config)...)
		cmd.Env = append(cluster.IsolatedEnv(), mock.Environment()...)
		output, err := cmd.CombinedOutput()
		for _, words := range test.says {
			if cmd.ProcessState.ExitCode() != test.code || !strings.Contains(string(output), words) {
				t.Errorf("%s: want %d and %q, got %v:\n%s", test.args, test.code, words, err, output)
			}
		}
	}
}
