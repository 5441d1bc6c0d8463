// Package explain_test runs the explain command on a real API server and on stories.
package explain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func expect(t *testing.T, stdin string, args []string, code int, texts ...string) string {
	t.Helper()
	return expectOf(t, ct.Binary(t), stdin, append([]string{"explain"}, args...), code, texts...)
}

// expectOf runs a program, and checks its exit code and that it prints each text, or does not if it starts with "!".
func expectOf(t *testing.T, program, stdin string, args []string, code int, texts ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env, cmd.Stdin = cluster.IsolatedEnv(), strings.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != code {
		t.Errorf("%q exits %d (%v), want %d:\n%.2000s", args, got, err, code, output)
	}
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(string(output), text) == unwanted {
			t.Errorf("%q prints %.80q: %v\n%.2000s", args, text, unwanted, output)
		}
	}
	return string(output)
}

func TestCluster(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine", "NodePool", "AWSManagedMachinePool")...)
	admin := "--kubeconfig=" + c.Kubeconfig
	expect(t, "", []string{admin}, 2, "no object of a watched kind")

	message := "a budget blocks " + strings.Repeat("x", 10_000) + " token=abc123456"
	ct.Must(t, c.Put(t.Context(), ct.NodePool("batch").JSON(),
		ct.DrainingMachine("prod", "stuck", time.Now().Add(-time.Hour), message).JSON(),
		ct.DrainingMachine("test", "fresh", time.Now().Add(20*time.Minute), "evicting").JSON()))
	var list []byte
	ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() (err error) { // until the server's cache has them
		if list, err = c.Client.CoreV1().RESTClient().Get().AbsPath("/apis/cluster.x-k8s.io/v1beta2/namespaces/test/machines").
			Param("resourceVersion", "0").DoRaw(t.Context()); err == nil && !strings.Contains(string(list), "fresh") {
			err = errors.New("the Machines are not listed yet")
		}
		return err
	}))

	t.Run("config that matches nothing", func(t *testing.T) { checkUnmatchedConfig(t, c) })
	t.Run("as an administrator", func(t *testing.T) {
		expect(t, "", []string{admin}, 1, "DUE  NodeDrainStuck (warning)  Machine prod/stuck", message, "test/fresh", "objects read: 3")
		expect(t, "", []string{admin, "-n", "test"}, 0, "test/fresh", "!stuck")
		expect(t, "", []string{admin, "nodepools/batch"}, 0, "Nothing is due", "!Machine")
		expect(t, "", []string{admin, "machine/stuck", "machine/gone"}, 2, "prod/stuck", "Found no machine/gone")
		var result explain.Result
		ct.Must(t, json.Unmarshal([]byte(expect(t, "", []string{admin, "-o", "json"}, 1)), &result))
		if result.Verdict != explain.Due || len(result.Findings) != 2 || result.Findings[0].Message != message {
			t.Errorf("the JSON is %.1000v", result)
		}
	})
	t.Run("through kubectl", func(t *testing.T) {
		for _, format := range []string{"yaml", "json"} {
			get := exec.CommandContext(t.Context(), c.Kubectl, admin, "--cache-dir="+t.TempDir(), "get", "machines,nodepools,events", "-A", "-o", format)
			saved, err := get.Output()
			ct.Must(t, err)
			expect(t, string(saved), []string{"-f", "-"}, 1, "prod/stuck", message, "objects read: 3")
			earlier := time.Now().Add(-70 * time.Minute).Format(time.RFC3339)
			expect(t, "", []string{"-f", ct.File(t, "saved", string(saved)), "--at", earlier}, 2, "Give --at the time when it was saved")
		}
	})
	t.Run("with few rights", func(t *testing.T) {
		as := func(user, namespace string, groups ...string) string {
			ct.Must(t, c.Grant(t.Context(), user, namespace, rbacv1.PolicyRule{Verbs: []string{"list"}, APIGroups: groups, Resources: []string{"*"}}))
			kubeconfig, err := c.UserKubeconfig(user)
			ct.Must(t, err)
			ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() error { // until the grant holds
				return exec.CommandContext(t.Context(), c.Kubectl, "--kubeconfig="+kubeconfig, "get", "--raw", "/apis/cluster.x-k8s.io/v1beta2/namespaces/prod/machines").Run()
			}))
			return "--kubeconfig=" + kubeconfig
		}
		expect(t, "", []string{as("lister", "", "*")}, 1, "prod/stuck", "!Problem")
		tenant := as("tenant", "prod", "*")
		expect(t, "", []string{tenant, "-n", "prod"}, 1, "prod/stuck", "!Problem")
		expect(t, "", []string{tenant}, 2, "Not allowed to read machines.cluster.x-k8s.io", "!Nothing is due")
		expect(t, "", []string{as("partial", "", "cluster.x-k8s.io")}, 2,
			"DUE  NodeDrainStuck", "Not allowed to read nodepools.karpenter.sh: grant list on it", "Not allowed to read events", "Could not tell")
	})
}

func checkUnmatchedConfig(t *testing.T, c *cluster.Cluster) {
	config := ct.File(t, "config.yaml", "watch: {add: [widgets.example.com]}\noverrides: [{match: {namespace: [prod, prdo]}}]")
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, Args: []string{"--config.file=" + config}})
	for _, want := range []string{"write example.com/Widget", "prdo"} {
		ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() error {
			if lines := ct.LogLines(e, want); len(lines) != 1 || !strings.Contains(ct.Page(t, e, "/", http.StatusOK), want) {
				return fmt.Errorf("want %q on the page and in one line of the log, which has %q", want, lines)
			}
			return nil
		}))
	}
}

func TestServerThatDoesNotAnswer(t *testing.T) {
	t.Parallel()
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer silent.Close()
	kubeconfig, err := cluster.WriteKubeconfig(t.TempDir(), &rest.Config{Host: silent.URL})
	ct.Must(t, err)
	expect(t, "", []string{"--kubeconfig", kubeconfig, "--timeout=1s"}, 2, "--timeout is 1s", "Could not tell")
	silent.Close()
	expect(t, "", []string{"--kubeconfig", kubeconfig}, 2, "Cannot reach the API server at "+silent.URL, "!--timeout")
}

func TestMistakesInFlags(t *testing.T) {
	t.Parallel()
	expect(t, "", []string{"-f", "-", "--at", "yesterday", "-n", "Prod", "machine/"}, 2, `"yesterday" is not a time`, `"Prod" is not`, "write kind/name")
	expect(t, "", []string{"--kubeconfig", "missing", "--at", "2026-03-01T12:00:00Z"}, 2, "--at is for files")
	expect(t, "", []string{"--kubeconfig", "missing"}, 2, "cannot use the kubeconfig")
}

func TestEveryFailurePrintsAVerdictInJSON(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"-o json --kubeconfig missing", "--no-such-flag -ojson", "--output=json --config.file missing", "-o=json -f missing"} {
		expect(t, "", strings.Fields(args), 2, `"verdict": "could_not_tell"`)
	}
}

func TestFilesThatTheShellHasListed(t *testing.T) {
	t.Parallel()
	const folder = "../../exporter/explain/testdata/saved/move-backup/"
	expect(t, "", []string{"--at=2027-01-02T13:00:00Z", "-f", folder + "MachinePool_shop_pay.yaml", folder + "AWSManagedMachinePool_shop_pay.yaml", "mp/pay"},
		1, "objects read: 2", "└─ AWSManagedMachinePool pay")
}
