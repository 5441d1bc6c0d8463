package deploy_test

import (
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"kube-condition-exporter/test/tools"
)

func TestChartLints(t *testing.T) {
	t.Parallel()
	helm(t, "lint", "--strict", chart)
	helm(t, "lint", "--strict", chart, fullValues, namespacedValues)
}

func TestValuesChooseTheKinds(t *testing.T) {
	t.Parallel()
	const always, clusterWide = "ConfigMap Deployment Service ServiceAccount", " ClusterRole ClusterRoleBinding"
	for _, test := range []struct{ args, want string }{
		{"", always + clusterWide},
		{withOperator, always + clusterWide + " PrometheusRule ServiceMonitor"},
		{withOperator + " --set=prometheusRule.enabled=false", always + clusterWide + " ServiceMonitor"},
		{namespacedValues, always + " Role RoleBinding"},
		{fullValues, always + clusterWide + " Ingress NetworkPolicy PodDisruptionBudget PrometheusRule ServiceMonitor"},
		{"--set=rbac.create=false,serviceAccount.create=false,serviceAccount.name=mine", "ConfigMap Deployment Service"},
	} {
		kinds := map[string]bool{}
		for _, match := range regexp.MustCompile(`(?m)^kind: (\w+)$`).FindAllStringSubmatch(string(render(t, strings.Fields(test.args)...)), -1) {
			kinds[match[1]] = true
		}
		if got, want := slices.Sorted(maps.Keys(kinds)), slices.Sorted(strings.FieldsSeq(test.want)); !slices.Equal(got, want) {
			t.Errorf("%q renders %v, want %v", test.args, got, want)
		}
	}
}

func TestMistakesInValuesAreNamed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ values, want string }{
		{`replicaCount: 2`, "replicaCount"},
		{`serviceMonitor: {endpoint: {honorLabels: false}}`, "honorLabels"},
		{`config: {watch: {groups: [example.com]}}`, "watch"},
		{`config: {thresholds: {NodeDrainStuck: 45}}`, "NodeDrainStuck"},
		{`config: {thresholds: {DrainStuck: 45m}}`, "no threshold is called DrainStuck"},
		{`config: {overrides: [{match: {pool: db}, thresholds: {ConditionExporterDown: 1h}}]}`, "no threshold is called ConditionExporterDown"},
		{`alerts: {rules: {DrainStuck: {enabled: false}}}`, "alerts.rules.DrainStuck: no such alert"},
		{`alerts: {rules: {NodeDrainStuck: {for: 1h}}}`, "set config.thresholds.NodeDrainStuck instead"},
		{`alerts: {grafanaURL: grafana.example.com}`, "grafanaURL"},
		{`watch: {remove: [karpenter.io]}`, `"karpenter.io" is neither`},
		{`watch: {groups: []}`, "nothing is left to watch"},
		{`networkPolicy: {enabled: true, from: []}`, "from"},
		{`ingress: {enabled: true}`, "ingress.hosts must name a host"},
		{`config: {labels: {severity: example.com/severity}}`, "severity"},
		{`config: {fixedLabels: {"a) or vector(1": x}}`, "a) or vector(1"},
		{`config: {aws: {enable: true}}`, "enable"},
		{`{config: {labels: {team: team}}, alerts: {labels: {team: platform}}}`, "set config.fixedLabels.team"},
		{`serviceAccount: {create: false}`, "serviceAccount.name is needed"},

		// Each of these would grant Secrets, or a write.
		{`watch: {add: [""]}`, "not the API group of a custom resource"},
		{`watch: {add: [example.com/widgets]}`, "such as example.com/Widget"},
		{`watch: {add: ["*"]}`, "not the API group of a custom resource"},
		{`watch: {groups: [/Secret]}`, "not the API group of a custom resource"},
		{`watch: {add: ["example.com, '*'"]}`, "not the API group of a custom resource"},
		{`rbac: {extraRules: [{apiGroups: [""], resources: ["*"], verbs: [list]}]}`, "not the API group of a custom resource"},
		{`rbac: {extraRules: [{apiGroups: [example.com, "*"], resources: [secrets], verbs: [get]}]}`, "not the API group of a custom resource"},
		{`rbac: {extraRules: [{apiGroups: [example.com], resources: [widgets], verbs: [patch]}]}`, "verbs"},
	} {
		values := writeFile(t, filepath.Join(t.TempDir(), "values.yaml"), test.values)
		_, err := try(t.Context(), localEnv(), helmBinary, "template", "test", chart, "--values", values)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want an error with %q", test.values, err, test.want)
		}
	}
}

func TestEvidenceRightsAreGrantedOnlyWhereWanted(t *testing.T) {
	t.Parallel()
	for args, want := range map[string][]string{
		"":                                       {"nodes", "pods", "poddisruptionbudgets"},
		"--set=rbac.pods=false":                  {"nodes"},
		"--set=rbac.pods=false,rbac.nodes=false": nil,
		"--set=watch.remove={karpenter.sh}":      nil,
		namespacedValues:                         nil,
	} {
		var got []string
		for _, match := range regexp.MustCompile(`resources: \[(nodes|pod\w+)\]`).FindAllStringSubmatch(string(render(t, strings.Fields(args)...)), -1) {
			got = append(got, match[1])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q grants %v, want %v", args, got, want)
		}
	}
}

func TestExtrasReachTheRelease(t *testing.T) {
	t.Parallel()
	m := render(t, fullValues, "--namespace=watching", `--set-json=extraObjects[1]="apiVersion: v1\nkind: Secret\nmetadata: {name: {{ .Release.Name }}}"`)
	pod := newRelease(t, "", m).pod.Spec
	if mount, volume := pod.Containers[0].VolumeMounts[2], pod.Volumes[2]; mount.MountPath != "/etc/trust" || volume.Name != mount.Name {
		t.Errorf("the extra volume is %v, mounted as %v", volume, mount)
	}
	if !slices.ContainsFunc(all[corev1.ConfigMap](t, m, "ConfigMap"), func(c corev1.ConfigMap) bool { return c.Name == "trust" && c.Namespace == "watching" }) {
		t.Error("the extra ConfigMap is missing")
	}
	if name := only[corev1.Secret](t, m, "Secret").Name; name != "test" {
		t.Errorf("the object given as a string is called %q", name)
	}
	if only[corev1.ServiceAccount](t, m, "ServiceAccount").Annotations["eks.amazonaws.com/role-arn"] == "" {
		t.Error("the ServiceAccount lacks its IAM role")
	}
}

func TestImageReference(t *testing.T) {
	t.Parallel()
	digest := "sha256:" + strings.Repeat("a", 64)
	for values, want := range map[string]string{
		"image: {}": "kube-condition-exporter:dev",
		"image: {registry: example.com, tag: 20270102}":             "example.com/kube-condition-exporter:20270102",
		"image: {repository: x/y, tag: v1, digest: " + digest + "}": "x/y@" + digest,
	} {
		m := render(t, "--values", writeFile(t, filepath.Join(t.TempDir(), "values.yaml"), values))
		if got := newRelease(t, "", m).pod.Spec.Containers[0].Image; got != want {
			t.Errorf("%s gives the image %s, want %s", values, got, want)
		}
	}
}

func TestOnlyAChangeToTheExporterRollsThePod(t *testing.T) {
	t.Parallel()
	before := newRelease(t, "", render(t, withOperator)).pod
	for set, want := range map[string]bool{
		"config.thresholds.NodeDrainStuck=45m": true,
		"watch.add={example.com}":              true,
		"alerts.testPage=true":                 false,
	} {
		after := newRelease(t, "", render(t, withOperator, "--set", set)).pod
		if got := after.String() != before.String(); got != want {
			t.Errorf("%s rolls the Pod: %t, want %t", set, got, want)
		}
	}
}

func TestSelectorsAndPortsLeadToTheExporter(t *testing.T) {
	t.Parallel()
	m := render(t, fullValues, `--set=podLabels.app\.kubernetes\.io/name=other`)
	deployment := only[appsv1.Deployment](t, m, "Deployment")
	service := only[corev1.Service](t, m, "Service")
	monitor := only[monitoringv1.ServiceMonitor](t, m, "ServiceMonitor")
	policy := only[networkingv1.NetworkPolicy](t, m, "NetworkPolicy")
	pod := deployment.Spec.Template
	for name, test := range map[string]struct {
		selector *metav1.LabelSelector
		target   labels.Set
	}{
		"Deployment":          {deployment.Spec.Selector, pod.Labels},
		"Service":             {&metav1.LabelSelector{MatchLabels: service.Spec.Selector}, pod.Labels},
		"PodDisruptionBudget": {only[policyv1.PodDisruptionBudget](t, m, "PodDisruptionBudget").Spec.Selector, pod.Labels},
		"NetworkPolicy":       {&policy.Spec.PodSelector, pod.Labels},
		"ServiceMonitor":      {&monitor.Spec.Selector, service.Labels},
	} {
		selector, err := metav1.LabelSelectorAsSelector(test.selector)
		must(t, err)
		if selector.Empty() || !selector.Matches(test.target) {
			t.Errorf("the %s selects %q, and its target has %v", name, selector, test.target)
		}
	}

	port := pod.Spec.Containers[0].Ports[0]
	if monitor.Spec.Endpoints[0].Port != service.Spec.Ports[0].Name || service.Spec.Ports[0].TargetPort.StrVal != port.Name || policy.Spec.Ingress[0].Ports[0].Port.StrVal != port.Name {
		t.Error("the ServiceMonitor, Service and NetworkPolicy do not name the container's port")
	}
	backend := only[networkingv1.Ingress](t, m, "Ingress").Spec.Rules[0].HTTP.Paths[0].Backend.Service
	if backend.Name != service.Name || backend.Port.Name != service.Spec.Ports[0].Name {
		t.Errorf("the Ingress leads to %v", backend)
	}
	help, err := exec.CommandContext(t.Context(), exporterBinary, "--help").CombinedOutput()
	if err != nil || !strings.Contains(string(help), fmt.Sprintf(":%d", port.ContainerPort)) {
		t.Errorf("the exporter's default port is not %d: %v\n%s", port.ContainerPort, err, help)
	}
}

func TestPackagedChartHoldsTheDashboardsAndRules(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	helm(t, "package", chart, "--destination", dir)
	packages, err := filepath.Glob(filepath.Join(dir, "*.tgz"))
	must(t, err)
	m := manifest(helm(t, "template", "test", packages[0], withOperator))
	if m != render(t, withOperator) {
		t.Error("the package renders differently from the folder")
	}

	var sources []string
	shipped := dashboards(t, m)
	paths, err := filepath.Glob(filepath.Join(tools.Root(), "dashboards/json/*.json"))
	must(t, err)
	for _, path := range paths {
		sources = append(sources, strings.TrimSpace(readFile(t, path)))
	}
	if len(sources) == 0 || !slices.Equal(shipped, sources) {
		t.Errorf("the chart's %d dashboards differ from the %d in dashboards/json: run make generate", len(shipped), len(sources))
	}
}
