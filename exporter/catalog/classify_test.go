package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func load(t *testing.T, config string) *Catalog {
	t.Helper()
	catalog, err := Load([]byte(config))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func groupOf(kind string) string {
	switch {
	case strings.HasSuffix(kind, "ControlPlane"):
		return "controlplane.cluster.x-k8s.io"
	case slices.Contains([]string{"KubeadmConfig", "EKSConfig", "NodeadmConfig"}, kind):
		return "bootstrap.cluster.x-k8s.io"
	case strings.HasPrefix(kind, "AWS"), strings.HasPrefix(kind, "ROSA"):
		return "infrastructure.cluster.x-k8s.io"
	case strings.HasPrefix(kind, "Node"):
		return "karpenter.sh"
	}
	if group, ok := map[string]string{
		"EC2NodeClass": "karpenter.k8s.aws", "CapacityBuffer": "autoscaling.x-k8s.io",
		"ClusterResourceSet": "addons.cluster.x-k8s.io", "IPAddressClaim": "ipam.cluster.x-k8s.io",
		"ExtensionConfig": "runtime.cluster.x-k8s.io",
	}[kind]; ok {
		return group
	}
	return "cluster.x-k8s.io"
}

// statusOf gives the status that a row's reason comes with. The tables leave it implicit.
func statusOf(healthy, reason, state, severity string) string {
	restsWhenFalse := healthy == "False" && (state == "ok" || reason == "failed")
	okThoughFalse := slices.Contains([]string{"Paused", "BufferEmpty", "AwaitingReconciliation"}, reason) || strings.HasSuffix(reason, "Deferred")
	switch {
	case state == "unknown":
		return "Unknown"
	case reason == "Created" && state == "ok" && healthy == "True":
		return "True"
	case severity != "", restsWhenFalse, okThoughFalse:
		return "False"
	case state == "ok", healthy == "False":
		return "True"
	}
	return "False"
}

func TestEveryUpstreamReasonHasItsClass(t *testing.T) {
	catalog := load(t, "")
	tables, _ := filepath.Glob("testdata/*.tsv")
	checked := 0
	for _, table := range tables {
		content, err := os.ReadFile(table)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
			row := strings.Split(line, "\t")
			kind, conditionType, healthy := catalog.Kind(GroupKind{groupOf(row[0]), row[0]}), row[2], row[3]
			atRest := Report{Type: conditionType, Status: strings.Replace(healthy, "any", "True", 1)}
			if got := kind.Classify(atRest).State; got != OK {
				t.Errorf("%s %+v is %s, want ok", kind.Kind, atRest, got)
			}
			for entry := range strings.FieldsSeq(strings.TrimPrefix(row[5], "-")) {
				reason, class, _ := strings.Cut(entry, "=")
				want, severity, _ := strings.Cut(class, "/")
				reason = strings.NewReplacer("(True)", "", "(Unknown)", "", "*", "anything").Replace(reason)
				report := Report{Type: conditionType, Status: statusOf(healthy, reason, want, severity), Reason: reason, Severity: severity}
				if got := kind.Classify(report).State; got.String() != want {
					t.Errorf("%s %+v is %s, want %s", kind.Kind, report, got, want)
				}
				checked++
			}
		}
	}
	if checked < 800 {
		t.Errorf("checked %d reasons: are the tables missing?", checked)
	}
}

func TestUnlistedConditionsFollowConvention(t *testing.T) {
	kind := load(t, "").Kind(GroupKind{"infrastructure.cluster.x-k8s.io", "OtherMachine"})
	for _, c := range []struct {
		report Report
		want   State
	}{
		{Report{Type: "Ready", Status: "True"}, OK},
		{Report{Type: "Available", Status: "False", Reason: "Broken"}, Failed},
		{Report{Type: "example.com/DiskReady", Status: "True"}, OK},
		{Report{Type: "DiskReady", Status: "False", Reason: "Attaching", Severity: "Info"}, Progressing},
		{Report{Type: "DiskReady", Status: "False", Reason: "WaitingForDisk"}, Progressing},
		{Report{Type: "BootSucceeded", Status: "Unknown"}, Unknown},
		{Report{Type: "Degraded", Status: "True"}, Unknown},
		{Report{Type: "Degraded", Status: "False", Reason: "Paused"}, Unknown},
	} {
		if got := kind.Classify(c.report).State; got != c.want {
			t.Errorf("%+v is %s, want %s", c.report, got, c.want)
		}
	}
}

func TestKarpenterLaunchErrorIsFailedThoughUnknown(t *testing.T) {
	claim := load(t, "").Kind(GroupKind{"karpenter.sh", "NodeClaim"})
	for reason, want := range map[string]State{"AReasonAddedLater": Failed, "InternalError": Failed, "AwaitingReconciliation": Progressing} {
		if got := claim.Classify(Report{Type: "Launched", Status: "Unknown", Reason: reason}).State; got != want {
			t.Errorf("%s is %s, want %s", reason, got, want)
		}
	}
}
