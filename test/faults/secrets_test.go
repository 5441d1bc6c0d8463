package faults

import (
	"net/http"
	"strings"
	"testing"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func testSecrets(t *testing.T, c *cluster.Cluster, _ *cluster.Exporter) {
	const (
		ns             = "secrets"
		bootstrapToken = "abc123.0123456789abcdef"
		fileContent    = "planted-in-a-file"
		accessKey      = "AKIA" + "IOSFODNN7EXAMPLE"
		account        = "123456789012"
		password       = "planted-password"
		bearer         = "planted-bearer-0123456789"
		plainWords     = "is not authorized"
	)
	config := ct.New("bootstrap.cluster.x-k8s.io/v1beta2", "KubeadmConfig", ns, "config", ct.Condition("Ready", "False", "NotReady", "cannot use the token "+bootstrapToken))
	config.Spec = ct.Fields{
		"joinConfiguration": ct.Fields{"discovery": ct.Fields{"bootstrapToken": ct.Fields{"token": bootstrapToken}}},
		"files":             []ct.Fields{{"path": "/etc/key", "content": fileContent}},
	}
	config.Annotations = map[string]string{"kubectl.kubernetes.io/last-applied-configuration": string(config.JSON())}
	// A decoder that stumbles is tempted to log what it stumbled over.
	broken := config
	broken.Name, broken.UID, broken.Status = "broken", "broken", ct.Fields{"conditions": fileContent}
	put(t, c, config, broken, overdue(ns, "machine",
		"arn:aws:iam::"+account+":user/capa "+plainWords+" with "+accessKey+" at https://bot:"+password+"@example.com/, Authorization: Bearer "+bearer))

	user := reader(t, c, "discreet")
	ct.Must(t, c.Grant(t.Context(), "system:serviceaccount:monitoring:discreet", "", cluster.Read("bootstrap.cluster.x-k8s.io", "*")))
	kubeconfig, err := cluster.WriteKubeconfig(t.TempDir(), user)
	ct.Must(t, err)
	for configText, wantMessages := range map[string]bool{"messages: true": true, "messages: false": false} {
		e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, Args: []string{"--log.level=debug", "--config.file=" + ct.File(t, "config.yaml", configText)}})
		ct.Await(t, e, ct.Patience, ct.Count(3, ct.ObjectState, "namespace", ns), due(true, ns, "machine"))
		outputs := map[string]string{}
		for _, path := range []string{"/metrics", "/", "/findings.json"} {
			outputs[path] = ct.Page(t, e, path, http.StatusOK)
			if got := strings.Contains(outputs[path], plainWords); got != wantMessages {
				t.Errorf("with %s, %s shows the message: %v", configText, path, got)
			}
		}
		for _, path := range []string{"/readyz", "/livez", "/runbooks/", "/runbooks/NodeDrainStuck"} {
			outputs[path] = ct.Page(t, e, path, http.StatusOK)
		}
		ct.Page(t, e, "/debug/pprof/heap", http.StatusNotFound)
		e.Stop()
		outputs["the log"] = e.Log()
		for where, output := range outputs {
			for _, secret := range []string{bootstrapToken, fileContent, accessKey, account, password, bearer, user.BearerToken} {
				if strings.Contains(output, secret) {
					t.Errorf("with %s, %s shows %.30s", configText, where, secret)
				}
			}
		}
	}
}
