// Package snapshots_test judges saved objects with explain. Each file of
// testdata starts with comments that say what is right:
//
//	# --at 2026-09-01T12:00:00Z      the time to judge it at
//	# due: \w+:TalosControlPlane     a pattern for all due findings, as Alert:Kind joined by spaces, or none
//	# mentions: 3 members            optional: a pattern for their condition, reason and message
//	# doubt: nothing dates it        optional: why explain cannot be sure that nothing is due
//	# config: {watch: {add: [a.io]}} optional: a config file
package snapshots_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// header returns the rest of the first comment that starts with a key, if any does.
func header(content []byte, key string) string {
	for line := range strings.Lines(string(content)) {
		if value, found := strings.CutPrefix(line, "# "+key+" "); found {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func TestSnapshots(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no snapshots: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".yaml"), func(t *testing.T) { judge(t, path) })
	}
}

func judge(t *testing.T, path string) {
	content, err := os.ReadFile(path)
	must(t, err)
	at, err := time.Parse(time.RFC3339, header(content, "--at"))
	must(t, err)
	known, err := catalog.Load([]byte(header(content, "config:")))
	must(t, err)
	result := explain.ReadFiles([]string{path}, nil, explain.Options{Catalog: known}).Explain(at, nil)

	var due, evidence []string
	for _, f := range result.Findings {
		if f.Due {
			due = append(due, f.Alert+":"+f.Kind)
			evidence = append(evidence, f.Condition, f.Reason, f.Message)
		}
	}
	slices.Sort(due)
	if got, want := cmp.Or(strings.Join(due, " "), "none"), header(content, "due:"); !regexp.MustCompile("^(" + want + ")$").MatchString(got) {
		t.Errorf("due is %s, want %s", got, want)
	}
	if want := header(content, "mentions:"); !regexp.MustCompile(want).MatchString(strings.Join(evidence, " ")) {
		t.Errorf("no due finding mentions %s", want)
	}
	if doubted := header(content, "doubt:") != ""; len(due) == 0 && (result.Verdict != explain.NothingDue) != doubted {
		t.Errorf("with nothing due, the verdict is %v", result.Verdict)
	}
	if len(result.Problems) > 0 {
		t.Errorf("it was not read in full: %q", result.Problems)
	}
	if t.Failed() || testing.Verbose() {
		var tree bytes.Buffer
		must(t, result.WriteText(&tree, false))
		t.Log("\n" + tree.String())
	}
}
