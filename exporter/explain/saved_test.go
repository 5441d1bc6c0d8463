package explain_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/explain"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const failed = "DUE  NodegroupUpdateFailed (critical)  AWSManagedMachinePool shop/pay"
	savedAt := time.Date(2027, 1, 2, 13, 0, 0, 0, time.UTC)
	for _, test := range []struct {
		paths   string
		at      time.Time
		verdict explain.Verdict
		want    string
	}{
		{"refused-update.yaml", savedAt, explain.Due, failed},
		{"warning-on-top.json", savedAt, explain.Due, failed},
		{"two-warnings-on-top.yaml", savedAt, explain.Due, failed},
		{"*warning*", savedAt, explain.Due, failed},
		{"refused-update.yaml same-names-elsewhere.yaml", savedAt, explain.Incomplete, "AWSManagedMachinePool shop/pay is one object in"},
		{"same-names-elsewhere.yaml refused-update.yaml", savedAt, explain.Incomplete, "Explain each cluster's files by themselves"},
		{"move-backup", savedAt, explain.Incomplete, "Behind a pause  NodegroupUpdateFailed (critical)  AWSManagedMachinePool shop/pay"},
		{"status-stripped.yaml", savedAt, explain.Incomplete, "shop/pay was saved without its status"},
		{"refused-update.yaml status-stripped.yaml", savedAt, explain.Incomplete, "shop/pay was saved without its status"},
		{"refused-update.yaml", savedAt.Add(-4 * time.Hour), explain.Incomplete, "holds times up to 2027-01-02 10:00:00 UTC"},
	} {
		var paths []string
		for name := range strings.FieldsSeq(test.paths) {
			paths = append(paths, filepath.Join("testdata", "saved", name))
		}
		if got := read(nil, nil, paths...).Explain(test.at, nil); got.Verdict != test.verdict || !strings.Contains(tree(got), test.want) {
			t.Errorf("%s: want %s and %q in:\n%s", test.paths, test.verdict, test.want, tree(got))
		}
	}
}

func TestAKindWithoutConditionsIsNotJudged(t *testing.T) {
	got := explainText(sampleYAML() + `---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3DataClaim
metadata: {name: a, namespace: prod, creationTimestamp: "2026-01-01T00:00:00Z"}
status: {ready: false}
`)
	if got.Objects != 5 || got.Total != 2 || !strings.Contains(tree(got), "were left out: Metal3DataClaim") {
		t.Error(tree(got))
	}
}

func TestAnEmptyStatusTellsNothing(t *testing.T) {
	got := explainText("apiVersion: cluster.x-k8s.io/v1beta2\nkind: Machine\nmetadata: {name: a, namespace: prod}\nstatus: {}\n")
	if got.Verdict != explain.Incomplete || !strings.Contains(tree(got), "saved without its status") {
		t.Error(tree(got))
	}
}

func TestAnOlderCopyHidesNoFailure(t *testing.T) {
	copyOf := func(uid, status string, since int) string {
		return fmt.Sprintf(`{"apiVersion": "karpenter.k8s.aws/v1", "kind": "EC2NodeClass", "metadata": {"name": "a", "uid": %q},
			"status": {"conditions": [{"type": "SubnetsReady", "status": %q, "lastTransitionTime": %q}]}}`, uid, status, ago(since))
	}
	for uid, want := range map[string]explain.Verdict{"1": explain.Due, "": explain.Incomplete} {
		healthy, failed := copyOf(uid, "True", 900), copyOf(uid, "False", 60)
		for _, input := range []string{healthy + failed, failed + healthy} {
			if got := explainText(input); got.Verdict != want {
				t.Errorf("with the uid %q, want %s of:\n%s", uid, want, tree(got))
			}
		}
	}
}

func TestOfTwoCopiesWithTheSameConditionsTheLaterVersionCounts(t *testing.T) {
	copyOf := func(metadata string) string {
		return fmt.Sprintf(`{"apiVersion": "karpenter.k8s.aws/v1", "kind": "EC2NodeClass", "metadata": {"name": "a", "uid": "1", %s},
			"status": {"conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": %q}]}}`, metadata, ago(900))
	}
	older, leaving := copyOf(`"resourceVersion": "99"`), copyOf(fmt.Sprintf(`"resourceVersion": "100", "deletionTimestamp": %q`, ago(120)))
	for _, input := range []string{older + leaving, leaving + older} {
		if got := explainText(input); got.Verdict != explain.Due {
			t.Error(tree(got))
		}
	}
}

func TestALinkToAFolderIsNotPassedOverInSilence(t *testing.T) {
	folder := t.TempDir()
	must(0, os.WriteFile(filepath.Join(folder, "a.json"), []byte(sampleJSON()), 0o600))
	must(0, os.Symlink(t.TempDir(), filepath.Join(folder, "more")))
	if got := read(nil, nil, folder).Explain(noon(), nil); got.Verdict != explain.Incomplete || !strings.Contains(tree(got), "more is a link to a folder") {
		t.Error(tree(got))
	}
}
