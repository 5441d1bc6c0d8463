package deploy_test

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/cert"

	"kube-condition-exporter/test/cluster"
)

func TestInstall(t *testing.T) {
	t.Parallel()
	must(t, local.CreateNamespace(t.Context(), "tenant-a"))
	must(t, local.CreateNamespace(t.Context(), "tenant-b"))
	var everywhere, namespaced []string
	for _, kind := range grantedKinds() {
		if !kind.HasConditions {
			continue
		}
		everywhere = append(everywhere, kind.Kind)
		if kind.Namespaced {
			namespaced = append(namespaced, kind.Kind)
		}
	}
	for _, test := range []struct {
		name               string
		args               []string
		watched, unwatched []string
		seesOtherTenants   bool
	}{
		{"cluster-wide", nil, everywhere, []string{"ExampleNodeClass", "Policy"}, true},
		{"namespaced", []string{namespacedValues}, namespaced, []string{"NodeClaim", "Policy"}, false},
		{"full", []string{fullValues, "--set=webConfigSecret=,config.aws.enabled=false"}, []string{"Machine", "Policy"}, []string{"MachineHealthCheck", "IPAddressClaim"}, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := install(t, test.name, test.args...)
			_, err := r.createPod(t)
			must(t, err)

			exporter := r.start(t)
			checkWatches(t, exporter, test.watched, test.unwatched)
			container := r.pod.Spec.Containers[0]
			for _, probe := range []*corev1.Probe{container.ReadinessProbe, container.LivenessProbe} {
				if status, _, err := exporter.Get(t.Context(), probe.HTTPGet.Path); status != http.StatusOK {
					t.Errorf("%s answers %d, %v", probe.HTTPGet.Path, status, err)
				}
			}

			client := kubernetes.NewForConfigOrDie(r.token(t))
			checkReadOnly(t, client, "tenant-a")
			checkReadOnly(t, client, r.namespace)
			err = client.RESTClient().Get().AbsPath("/apis/cluster.x-k8s.io/v1beta2/namespaces/default/machines").Do(t.Context()).Error()
			if (err == nil) != test.seesOtherTenants {
				t.Errorf("listing the Machines of another namespace: %v", err)
			}
		})
	}
}

func checkWatches(t *testing.T, exporter *cluster.Exporter, watched, unwatched []string) {
	t.Helper()
	must(t, cluster.Eventually(t.Context(), time.Minute, func() error {
		scrape, err := exporter.Scrape(t.Context())
		if err != nil {
			return err
		}
		const metric = "kube_condition_watch_up"
		watches := scrape.Select(metric)
		if int(watches.Sum()) != len(watches) {
			return fmt.Errorf("a watch is down:\n%s\n%s", watches, exporter.Log())
		}
		for _, kind := range slices.Concat(watched, unwatched, []string{"CustomResourceDefinition", "Event"}) {
			if got, want := len(watches.Select(metric, "kind", kind)) > 0, !slices.Contains(unwatched, kind); got != want {
				return fmt.Errorf("%s is watched: %t, want %t\n%s", kind, got, want, watches)
			}
		}
		return nil
	}))
}

// checkReadOnly asks the API server for all of a token's rights, and tries a few that it must lack.
func checkReadOnly(t *testing.T, client kubernetes.Interface, namespace string) {
	t.Helper()
	ctx := t.Context()
	review, err := client.AuthorizationV1().SelfSubjectRulesReviews().Create(ctx,
		&authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}, metav1.CreateOptions{})
	must(t, err)
	for _, rule := range review.Status.ResourceRules {
		if strings.HasPrefix(rule.Resources[0], "selfsubject") {
			continue // every user may ask who they are
		}
		want := "get list watch"
		if !strings.Contains(rule.APIGroups[0], ".") { // Kubernetes' own groups, and "*"
			builtIn := map[string]string{"events": want, "nodes": "list watch", "pods": "list", "poddisruptionbudgets": "list"}
			want = builtIn[strings.Join(rule.Resources, " ")]
		}
		if strings.Join(rule.Verbs, " ") != want {
			t.Errorf("in %s the token has the right %v", namespace, rule)
		}
	}

	api, machines := client.Discovery().RESTClient(), "/apis/cluster.x-k8s.io/v1beta2/namespaces/"+namespace+"/machines"
	for action, err := range map[string]error{
		"get a Secret":     api.Get().AbsPath("/api/v1/namespaces", namespace, "secrets/any").Do(ctx).Error(),
		"list Secrets":     api.Get().AbsPath("/api/v1/namespaces", namespace, "secrets").Do(ctx).Error(),
		"create an Event":  api.Post().AbsPath("/api/v1/namespaces", namespace, "events").Body([]byte("{}")).Do(ctx).Error(),
		"patch a Machine":  api.Patch(types.MergePatchType).AbsPath(machines, "any/status").Body([]byte("{}")).Do(ctx).Error(),
		"delete a Machine": api.Delete().AbsPath(machines, "any").Do(ctx).Error(),
	} {
		if !apierrors.IsForbidden(err) {
			t.Errorf("%s in %s: %v, want forbidden", action, namespace, err)
		}
	}
}

// Shows that the other tests' Pods were admitted on their merits.
func TestPodSecurityRefusesAnUnhardenedPod(t *testing.T) {
	t.Parallel()
	_, err := install(t, "unhardened", "--set=securityContext.allowPrivilegeEscalation=true").createPod(t)
	if err == nil || !strings.Contains(err.Error(), "violates PodSecurity") {
		t.Errorf("creating the Pod: %v, want a Pod Security violation", err)
	}
}

func TestProbesPassUnderTLSAndBasicAuth(t *testing.T) {
	t.Parallel()
	r := install(t, "guarded", "--set=webConfigSecret=web")
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	must(t, err)
	hash, err := bcrypt.GenerateFromPassword([]byte("password"), bcrypt.MinCost)
	must(t, err)
	kubectl(t, "create", "secret", "generic", "web", "--namespace", r.namespace,
		"--from-literal=tls.crt="+string(certificate), "--from-literal=tls.key="+string(key),
		fmt.Sprintf("--from-literal=web-config.yaml={tls_server_config: {cert_file: tls.crt, key_file: tls.key}, basic_auth_users: {prometheus: %q}}", hash))

	container := r.pod.Spec.Containers[0]
	if container.ReadinessProbe.TCPSocket == nil || container.LivenessProbe.TCPSocket == nil {
		t.Fatal("a probe needs credentials that the kubelet lacks")
	}
	exporter := r.start(t)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	for user, want := range map[string]int{"": http.StatusUnauthorized, "prometheus:password@": http.StatusOK} {
		must(t, cluster.Eventually(t.Context(), time.Minute, func() error {
			response, err := client.Get("https://" + user + exporter.Address + "/metrics")
			if err != nil {
				return fmt.Errorf("%w\n%s", err, exporter.Log())
			}
			response.Body.Close()
			if response.StatusCode != want {
				return fmt.Errorf("as %q /metrics answers %d, want %d", user, response.StatusCode, want)
			}
			return nil
		}))
	}
	probe, err := net.Dial("tcp", exporter.Address)
	must(t, err)
	probe.Close()
}

func TestNotesWarnUntilPrometheusSelectsTheRelease(t *testing.T) {
	t.Parallel()
	must(t, local.Put(t.Context(), []byte(`{"apiVersion": "monitoring.coreos.com/v1", "kind": "Prometheus",
		"metadata": {"namespace": "monitoring", "name": "main"},
		"spec": {"ruleSelector": {"matchLabels": {"release": "stack"}}, "serviceMonitorSelector": {}}}`)))
	r := install(t, "unselected")
	const fix = "prometheusOperator.labels.release=stack"
	notes := helm(t, "get", "notes", r.namespace, "--namespace", r.namespace)
	if !strings.Contains(notes, "monitoring/main ignores the PrometheusRule") || !strings.Contains(notes, fix) || strings.Contains(notes, "ignores the ServiceMonitor") {
		t.Errorf("want a warning about the rules alone, with its fix:\n%s", notes)
	}
	notes = helm(t, "upgrade", r.namespace, chart, "--namespace", r.namespace, "--reuse-values", "--set-string", fix)
	if strings.Contains(notes, "ignores") {
		t.Errorf("the warning outlives its fix:\n%s", notes)
	}
}
