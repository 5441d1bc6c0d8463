package deploy_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/test/tools"
)

// Flux drops symbolic links, and so does copying the folder into another repository.
func TestTheChartHasNoSymbolicLink(t *testing.T) {
	t.Parallel()
	must(t, fs.WalkDir(os.DirFS(filepath.Join(tools.Root(), chart)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type() == fs.ModeSymlink {
			t.Errorf("%s is a symbolic link", path)
		}
		return err
	}))
}

// applicationSet is the part of Argo CD's type that decides what Helm renders.
type applicationSet struct {
	Spec struct {
		GoTemplateOptions []string
		Generators        []struct {
			List     struct{ Elements []map[string]any }
			Clusters struct{ Values map[string]string }
		}
		Template struct {
			Spec struct {
				Source struct {
					Path string
					Helm struct{ ReleaseName, Values string }
				}
			}
		}
	}
}

// expand fills in a field as Argo CD does with goTemplate.
func (s *applicationSet) expand(t *testing.T, field string, parameters map[string]any) string {
	t.Helper()
	parsed, err := template.New("").Option(s.Spec.GoTemplateOptions...).Parse(field)
	must(t, err)
	var text strings.Builder
	must(t, parsed.Execute(&text, parameters))
	return text.String()
}

// workload returns the parameters that the cluster generator gives for one cluster.
func (s *applicationSet) workload(t *testing.T, name string, labels map[string]string) map[string]any {
	t.Helper()
	parameters, values := map[string]any{"name": name, "metadata": map[string]any{"labels": labels}}, map[string]string{}
	for key, field := range s.Spec.Generators[1].Clusters.Values {
		values[key] = s.expand(t, field, parameters)
	}
	parameters["values"] = values
	return parameters
}

func TestApplicationSet(t *testing.T) {
	t.Parallel()
	var set applicationSet
	must(t, yaml.Unmarshal([]byte(readFile(t, filepath.Join(tools.Root(), "deploy/applicationset.yaml"))), &set))
	source := set.Spec.Template.Spec.Source
	for want, parameters := range map[string]map[string]any{
		"management in production: 2 replicas, dashboards true": set.Spec.Generators[0].List.Elements[0],
		"try-eu in staging: 1 replicas, dashboards false":       set.workload(t, "try-eu", map[string]string{"env": "staging"}),
		"2024 in production: 1 replicas, dashboards false":      set.workload(t, "2024", map[string]string{}),
	} {
		values := writeFile(t, filepath.Join(t.TempDir(), "values.yaml"), set.expand(t, source.Helm.Values, parameters))
		m := manifest(helm(t, "template", source.Helm.ReleaseName, source.Path, "--values", values))
		only[monitoringv1.ServiceMonitor](t, m, "ServiceMonitor")
		only[monitoringv1.PrometheusRule](t, m, "PrometheusRule")
		deployment := only[appsv1.Deployment](t, m, "Deployment").Spec
		args := deployment.Template.Spec.Containers[0].Args
		name := args[slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--cluster-name=") })]
		config, err := catalog.Load([]byte(configFile(t, m)))
		must(t, err)
		got := fmt.Sprintf("%s in %s: %d replicas, dashboards %t",
			strings.TrimPrefix(name, "--cluster-name="), config.Labels()[0].Fixed, *deployment.Replicas, len(dashboards(t, m)) > 0)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func configFile(t *testing.T, m manifest) (text string) {
	t.Helper()
	for _, configMap := range all[corev1.ConfigMap](t, m, "ConfigMap") {
		text += configMap.Data["config.yaml"]
	}
	return text
}

func dashboards(t *testing.T, m manifest) (texts []string) {
	t.Helper()
	for _, configMap := range all[corev1.ConfigMap](t, m, "ConfigMap") {
		if configMap.Labels["grafana_dashboard"] != "1" {
			continue
		}
		for _, text := range configMap.Data {
			texts = append(texts, strings.TrimSpace(text))
		}
	}
	return texts
}
