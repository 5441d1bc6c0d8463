package deploy_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/test/cluster"
)

const (
	fullValues       = "--values=" + chart + "/ci/full-values.yaml"
	namespacedValues = "--values=" + chart + "/ci/namespaced-values.yaml"
	withOperator     = "--api-versions=monitoring.coreos.com/v1/ServiceMonitor,monitoring.coreos.com/v1/PrometheusRule"
)

// manifest is a stream of YAML documents.
type manifest string

func render(t *testing.T, args ...string) manifest {
	t.Helper()
	return manifest(helm(t, append([]string{"template", "test", chart}, args...)...))
}

// all decodes the objects of a kind as strictly as the API server would.
func all[T any](t *testing.T, m manifest, kind string) []T {
	t.Helper()
	var objects []T
	for _, document := range regexp.MustCompile(`(?m)^---$`).Split(string(m), -1) {
		if !strings.Contains("\n"+document, "\nkind: "+kind+"\n") {
			continue
		}
		text, err := yaml.YAMLToJSONStrict([]byte(document))
		must(t, err)
		var object T
		mistakes, err := json.UnmarshalStrict(text, &object)
		if err != nil || len(mistakes) > 0 {
			t.Fatalf("decoding a %s: %v %v", kind, err, mistakes)
		}
		objects = append(objects, object)
	}
	return objects
}

func only[T any](t *testing.T, m manifest, kind string) T {
	t.Helper()
	objects := all[T](t, m, kind)
	if len(objects) != 1 {
		t.Fatalf("got %d objects of kind %s, want 1", len(objects), kind)
	}
	return objects[0]
}

// release is an installed exporter.
type release struct {
	manifest  manifest
	namespace string
	pod       corev1.PodTemplateSpec
}

func newRelease(t *testing.T, namespace string, m manifest) release {
	t.Helper()
	return release{m, namespace, only[appsv1.Deployment](t, m, "Deployment").Spec.Template}
}

// install puts the chart in a new restricted namespace that has the release's name.
func install(t *testing.T, name string, args ...string) release {
	t.Helper()
	_, err := local.Client.CoreV1().Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		Name:   name,
		Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
	}}, metav1.CreateOptions{})
	must(t, err)
	helm(t, append([]string{"install", name, chart, "--namespace", name}, args...)...)
	return newRelease(t, name, manifest(helm(t, "get", "manifest", name, "--namespace", name)))
}

// createPod stands in for the controllers: Pod Security is enforced on Pods alone.
func (r release) createPod(t *testing.T) (*corev1.Pod, error) {
	pod := &corev1.Pod{ObjectMeta: r.pod.ObjectMeta, Spec: r.pod.Spec}
	pod.GenerateName = "exporter-"
	return local.Client.CoreV1().Pods(r.namespace).Create(t.Context(), pod, metav1.CreateOptions{})
}

func (r release) token(t *testing.T) *rest.Config {
	t.Helper()
	kubectl(t, "get", "serviceaccount", r.pod.Spec.ServiceAccountName, "--namespace", r.namespace)
	config, err := local.TokenConfig(t.Context(), r.namespace, r.pod.Spec.ServiceAccountName)
	must(t, err)
	return config
}

// start stands in for the kubelet: it runs the binary with the Pod's
// arguments, volumes and identity.
func (r release) start(t *testing.T) *cluster.Exporter {
	t.Helper()
	container := r.pod.Spec.Containers[0]
	var moved []string
	for _, mount := range container.VolumeMounts {
		moved = append(moved, mount.MountPath+"/", r.mount(t, mount.Name)+"/")
	}
	var args []string
	for _, arg := range container.Args {
		args = append(args, strings.NewReplacer(moved...).Replace(arg))
	}
	kubeconfig, err := cluster.WriteKubeconfig(t.TempDir(), r.token(t))
	must(t, err)
	exporter, err := cluster.StartExporter(t.Context(), cluster.ExporterOptions{
		Binary: exporterBinary, Kubeconfig: kubeconfig, Args: args,
		NoWait: container.ReadinessProbe.HTTPGet == nil,
	})
	must(t, err)
	t.Cleanup(exporter.Kill)
	return exporter
}

// mount writes a volume's ConfigMap or Secret to a new folder.
func (r release) mount(t *testing.T, name string) string {
	t.Helper()
	dir, core := t.TempDir(), local.Client.CoreV1()
	for _, volume := range r.pod.Spec.Volumes {
		switch {
		case volume.Name != name:
		case volume.ConfigMap != nil:
			source, err := core.ConfigMaps(r.namespace).Get(t.Context(), volume.ConfigMap.Name, metav1.GetOptions{})
			must(t, err)
			for key, text := range source.Data {
				writeFile(t, filepath.Join(dir, key), text)
			}
		case volume.Secret != nil:
			source, err := core.Secrets(r.namespace).Get(t.Context(), volume.Secret.SecretName, metav1.GetOptions{})
			must(t, err)
			for key, text := range source.Data {
				writeFile(t, filepath.Join(dir, key), string(text))
			}
		}
	}
	return dir
}
