package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/fleet"
)

// The exit codes of explain.
const (
	nothingDue   = 0
	somethingDue = 1
)

func (b *bench) timeExplain(ctx context.Context, s *site, t *table) error {
	b.log.Print("running explain")
	jsonFile, yamlFile := filepath.Join(s.dir, "fleet.json"), filepath.Join(s.dir, "fleet.yaml")
	if err := writeLists(s.fleet, jsonFile, yamlFile); err != nil {
		return err
	}
	for _, run := range []struct {
		name string
		args []string
	}{
		{"`explain`", []string{"--kubeconfig", s.kubeconfig}},
		{"`explain -f`, JSON", []string{"-f", jsonFile}},
		{"`explain -f`, YAML", []string{"-f", yamlFile}},
	} {
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, b.exporter, append([]string{"explain"}, run.args...)...)
		cmd.Env, cmd.Stdout, cmd.Stderr = append(cluster.IsolatedEnv(), b.exporterEnv...), &stdout, &stderr
		took, peak, err := runToEnd(cmd)
		if err != nil {
			return err
		}
		want := nothingDue
		if s.fleet.Failing() > 0 {
			want = somethingDue
		}
		if code := cmd.ProcessState.ExitCode(); code != want {
			return fmt.Errorf("%s exits with %d, not %d:\n%.2000s%.2000s", run.name, code, want, &stderr, &stdout)
		}
		cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		t.add(run.name, seconds(took.Seconds()), fmt.Sprintf("CPU %s, peak memory %s, %s lines",
			seconds(cpu.Seconds()), mebibytes(peak), count(float64(bytes.Count(stdout.Bytes(), []byte("\n"))))))
	}
	return nil
}

// runToEnd samples the peak memory, since the one that wait reports starts
// from that of the parent. An exit code is no error.
func runToEnd(cmd *exec.Cmd) (took time.Duration, peak float64, err error) {
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	for m := (&meter{pid: cmd.Process.Pid}); ; {
		select {
		case err := <-exited:
			if _, hasExitCode := errors.AsType[*exec.ExitError](err); hasExitCode {
				err = nil
			}
			return time.Since(start), peak, err
		case <-time.After(10 * time.Millisecond):
			_, now := m.memory()
			peak = max(peak, now)
		}
	}
}

// writeLists saves a fleet as kubectl get prints it: one List, with no managedFields.
func writeLists(f *fleet.Fleet, jsonPath, yamlPath string) error {
	jsonList := bytes.NewBufferString("{\n    \"apiVersion\": \"v1\",\n    \"items\": [")
	yamlList := bytes.NewBufferString("apiVersion: v1\nitems:\n")
	const itemIndent = "        "
	separator := "\n"
	for object := range f.Objects() {
		var item unstructured.Unstructured
		if err := item.UnmarshalJSON(object.JSON); err != nil {
			return err
		}
		item.SetManagedFields(nil)
		asJSON, jsonErr := json.MarshalIndent(item.Object, itemIndent, "    ")
		asYAML, yamlErr := yaml.Marshal([]map[string]any{item.Object})
		if err := errors.Join(jsonErr, yamlErr); err != nil {
			return err
		}
		fmt.Fprintf(jsonList, "%s%s%s", separator, itemIndent, asJSON)
		yamlList.Write(asYAML)
		separator = ",\n"
	}
	jsonList.WriteString("\n    ],\n    \"kind\": \"List\"\n}\n")
	yamlList.WriteString("kind: List\n")
	return errors.Join(os.WriteFile(jsonPath, jsonList.Bytes(), 0o600), os.WriteFile(yamlPath, yamlList.Bytes(), 0o600))
}
