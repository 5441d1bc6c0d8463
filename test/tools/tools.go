// Package tools builds the programs that tests, the demo and the benchmark
// run, so that a machine needs nothing but Go.
package tools

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// Root returns the top folder of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Build brings bin/<name> up to date and returns its path. The Makefile has a
// rule for each name: the exporter, and the programs pinned under tools/.
func Build(ctx context.Context, name string) (string, error) {
	target := "bin/" + name
	cmd := exec.CommandContext(ctx, "make", "-s", "-C", Root(), target)
	// Cancelling must stop the compilers that make started, too.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGINT) }
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", name, err, out)
	}
	return filepath.Join(Root(), target), nil
}
