package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/fleet"
)

// somethingDue is an exit code of explain.
const somethingDue = 1

func (b *bench) timeExplain(ctx context.Context, s *site, t *table) error {
	b.log.Print("running explain")
	jsonFile := filepath.Join(s.dir, "fleet.json")
	if err := writeList(s.fleet, jsonFile); err != nil {
		return err
	}
	for _, run := range []struct {
		name string
		args []string
	}{
		{"`explain`", []string{"--kubeconfig", s.kubeconfig}},
		{"`explain -f`, JSON", []string{"-f", jsonFile}},
	} {
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(ctx, b.exporter, append([]string{"explain"}, run.args...)...)
		cmd.Env, cmd.Stdout, cmd.Stderr = cluster.IsolatedEnv(), &stdout, &stderr
		took, peak, err := runToEnd(cmd)
		if err != nil {
			return err
		}
		if code := cmd.ProcessState.ExitCode(); code != somethingDue {
			return fmt.Errorf("%s exits with %d, not %d:\n%.2000s%.2000s", run.name, code, somethingDue, &stderr, &stdout)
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
			peak = max(peak, m.memory().peak)
		}
	}
}

// writeList saves a fleet as one List.
func writeList(f *fleet.Fleet, path string) error {
	var items [][]byte
	for object := range f.Objects() {
		items = append(items, object.JSON)
	}
	return os.WriteFile(path, fmt.Appendf(nil, `{"apiVersion":"v1","items":[%s],"kind":"List"}`, bytes.Join(items, []byte(","))), 0o600)
}
