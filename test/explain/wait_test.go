package explain_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// deployment returns a MachineDeployment whose controller has seen a generation, and has replaced some of its three Machines.
func deployment(name, version string, observed, upToDate int) []byte {
	o := ct.New("cluster.x-k8s.io/v1beta2", "MachineDeployment", "prod", name, ct.Condition("Available", "True", "Available", ""))
	o.Generation = map[string]int64{"v1.34.1": 1, "v1.35.0": 2}[version]
	o.Labels = map[string]string{"app": name}
	o.Spec = ct.Fields{"replicas": 3, "template": ct.Fields{"spec": ct.Fields{"version": version}}}
	for field, value := range map[string]int{"observedGeneration": observed, "replicas": 3, "availableReplicas": 3, "upToDateReplicas": upToDate} {
		o.Status[field] = value
	}
	return o.JSON()
}

func TestWait(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine", "MachineDeployment", "NodePool")...)
	admin := "--kubeconfig=" + c.Kubeconfig
	put := func(objects ...[]byte) { ct.Must(t, c.Put(t.Context(), objects...)) }
	put(deployment("web", "v1.34.1", 1, 3), deployment("db", "v1.34.1", 1, 3), ct.NodePool("batch").JSON(),
		ct.DrainingMachine("prod", "stuck", time.Now().Add(-time.Hour), "a budget blocks").JSON())

	t.Run("it follows an upgrade from the edit to its end", func(t *testing.T) {
		put(deployment("web", "v1.35.0", 1, 3))
		cmd := exec.CommandContext(t.Context(), ct.Binary(t), "wait", admin, "md/web", "--version", "1.35", "--timeout", "3m")
		cmd.Env = cluster.IsolatedEnv()
		output, err := cmd.StdoutPipe()
		ct.Must(t, err)
		ct.Must(t, cmd.Start())
		lines := bufio.NewScanner(output)
		await := func(text string) {
			var seen []string
			for lines.Scan() {
				if seen = append(seen, lines.Text()); strings.Contains(lines.Text(), text) {
					return
				}
			}
			t.Fatalf("it never printed %q, but %q", text, seen)
		}
		await("open  MachineDeployment prod/web: Reconcile")
		put(deployment("web", "v1.35.0", 2, 1))
		await("open  MachineDeployment prod/web: Rollout (1 of 3 up to date)")
		put(deployment("web", "v1.35.0", 2, 3))
		await("done  MachineDeployment prod/web")
		await("v1.35.0  3/3, 3 available, 3 up to date")
		await("Done: everything is at rest")
		ct.Must(t, cmd.Wait())
	})
	t.Run("it says why it did not pass", func(t *testing.T) {
		for _, test := range []struct {
			args string
			code int
			want string
		}{
			{"machine/stuck --timeout=5s", 1, "a budget blocks"},
			{"-l app=db --version=v1.35 --timeout=5s", 3, "MachineDeployment prod/db: Its spec asks for v1.34.1, not v1.35"},
			{"md/gone", 2, "Found no md/gone"},
			{"nodepool/batch --version=1.35", 2, "None of these objects has a Kubernetes version"},
			{"md/web --version=latest", 2, "is not a Kubernetes version"},
			{"", 2, "name what to wait for"},
		} {
			expectOf(t, ct.Binary(t), "", append([]string{"wait", admin}, strings.Fields(test.args)...), test.code, test.want, "!\x1b")
		}
	})
	t.Run("it works as a plugin of kubectl", func(t *testing.T) {
		folder := t.TempDir()
		for _, name := range []string{"kubectl-conditions", "kubectl_complete-conditions"} {
			ct.Must(t, os.Symlink(ct.Binary(t), filepath.Join(folder, name)))
		}
		kubectl := func(args string, code int, texts ...string) {
			expectOf(t, "env", "", append([]string{"PATH=" + folder, "KUBECONFIG=" + c.Kubeconfig, c.Kubectl}, strings.Split(args, " ")...), code, texts...)
		}
		kubectl("conditions -A md/db", 0, "MachineDeployment prod/db  ok     v1.34.1", "!stuck")
		kubectl("conditions -n=prod -o=json machines", 1, `"verdict": "due"`)
		kubectl("conditions wait md/gone", 2, "Found no md/gone")
		kubectl("conditions -n prod --version 1.35 --timeout 2s wait md/db", 3, "Its spec asks for v1.34.1, not 1.35")
		kubectl("__complete conditions machined", 0, "machinedeployment/db\n")
		kubectl("__complete conditions wait --vers", 0, "--version")
	})
}

func TestShortNamesComeFromTheAPIServer(t *testing.T) {
	t.Parallel()
	crds := ct.CRDs("Machine")
	crds[0].Spec.Names.ShortNames = []string{"box"}
	c := ct.Start(t, cluster.Options{}, crds...)
	ct.Must(t, c.Put(t.Context(), ct.DrainingMachine("prod", "stuck", time.Now().Add(-time.Hour), "a budget blocks").JSON()))
	expect(t, "", []string{"--kubeconfig=" + c.Kubeconfig, "box/stuck"}, 1, "Machine prod/stuck")
}
