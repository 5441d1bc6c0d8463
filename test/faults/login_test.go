package faults

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// testSlowLogin has a credential plugin that outlasts every limit on an answer, as a login in a browser does.
func testSlowLogin(t *testing.T, c *cluster.Cluster) {
	t.Parallel()
	put(t, c, ct.Machine("login", "m"))
	user := reader(t, c, "login")
	kubeconfig, err := cluster.WriteKubeconfig(t.TempDir(), user)
	ct.Must(t, err)
	config, err := clientcmd.LoadFromFile(kubeconfig)
	ct.Must(t, err)
	const api = "client.authentication.k8s.io/v1"
	credential := fmt.Sprintf(`{"apiVersion":%q,"kind":"ExecCredential","status":{"token":%q}}`, api, user.BearerToken)
	config.AuthInfos[config.CurrentContext] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: api, InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		Command: "/bin/sh", Args: []string{"-c", `sleep 25; echo "$0"`, credential},
	}}
	ct.Must(t, clientcmd.WriteToFile(*config, kubeconfig))

	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, NoWait: true})
	explain := exec.CommandContext(t.Context(), ct.Binary(t), "explain", "--kubeconfig", kubeconfig, "-n", "login", "--timeout=20s")
	explain.Env = cluster.IsolatedEnv()
	if output, err := explain.CombinedOutput(); err != nil {
		t.Errorf("explain: %v\n%s", err, output)
	}
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(1, ct.ObjectState, "namespace", "login"))
	if warnings := ct.LogLines(e, "level=WARN"); len(warnings) != 1 || !strings.Contains(warnings[0], "credential plugin") {
		t.Errorf("want one warning, which names the plugin, got %q", warnings)
	}
}
