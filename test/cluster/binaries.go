package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"kube-condition-exporter/test/tools"
)

const (
	condaVersion   = "1.34.3"
	envtestVersion = "1.34.x"
)

// Binaries returns a folder that holds kube-apiserver and kubectl: the one in
// KUBEBUILDER_ASSETS, else a copy in the user's cache, installed on first use.
func Binaries(ctx context.Context) (string, error) {
	if dir := os.Getenv("KUBEBUILDER_ASSETS"); dir != "" {
		if _, err := os.Stat(filepath.Join(dir, "kube-apiserver")); err != nil {
			return "", fmt.Errorf("KUBEBUILDER_ASSETS must name a folder with kube-apiserver, or be unset: %w", err)
		}
		return filepath.Abs(dir)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = filepath.Join(tools.Root(), "bin")
	}
	cache = filepath.Join(cache, "kube-condition-exporter-test")
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}

	// Test packages start side by side: one installs, and the others wait.
	lock, err := os.Create(filepath.Join(cache, "lock"))
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return "", fmt.Errorf("locking %s: %w", lock.Name(), err)
	}

	dir, condaErr := fromConda(ctx, cache)
	if condaErr == nil {
		return dir, nil
	}
	dir, err = fromSetupEnvtest(ctx, cache)
	if err != nil {
		return "", fmt.Errorf("found no kube-apiserver; set KUBEBUILDER_ASSETS to a folder that holds one: %w", errors.Join(condaErr, err))
	}
	return dir, nil
}

func fromConda(ctx context.Context, cache string) (string, error) {
	prefix := filepath.Join(cache, "conda-"+condaVersion)
	bin, complete := filepath.Join(prefix, "bin"), filepath.Join(prefix, "complete")
	if _, err := os.Stat(complete); err == nil {
		return bin, nil
	}
	if err := os.RemoveAll(prefix); err != nil { // what an interrupted install left
		return "", err
	}
	_, err := output(ctx, "micromamba", "create", "--yes", "--quiet", "--prefix", prefix,
		"--override-channels", "--channel", "conda-forge",
		"kubernetes-server="+condaVersion, "kubernetes-client="+condaVersion)
	if err != nil {
		return "", err
	}
	return bin, os.WriteFile(complete, nil, 0o644)
}

func fromSetupEnvtest(ctx context.Context, cache string) (string, error) {
	setup, err := tools.Build(ctx, "setup-envtest")
	if err != nil {
		return "", err
	}
	return output(ctx, setup, "use", envtestVersion, "--bin-dir", filepath.Join(cache, "envtest"), "--print", "path")
}

func output(ctx context.Context, program string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", program, err, stderr.String())
	}
	return strings.TrimSpace(string(out)), nil
}
