package deploy_test

import (
	"debug/elf"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"kube-condition-exporter/test/cluster"
)

const testVersion = "v0.0.0-test"

func needImageTest(t *testing.T) {
	t.Helper()
	if os.Getenv("IMAGE_TEST") == "" {
		t.Skip("set IMAGE_TEST=1 to build the image and the archives; it needs Linux, root and buildah")
	}
}

// store is buildah with the options that give it a storage of its own.
type store []string

func newStore(t *testing.T) store {
	dir := t.TempDir()
	return store{"buildah", "--storage-driver=vfs", "--root=" + dir + "/root", "--runroot=" + dir + "/run"}
}

func (s store) run(t *testing.T, args ...string) string {
	t.Helper()
	return strings.TrimSpace(run(t, s[0], slices.Concat(s[1:], args)...))
}

// addBuilder stands in for the golang image with this machine's toolchain and
// shell. It returns the flags that build with it, from this machine's Go caches.
func (s store) addBuilder(t *testing.T) string {
	t.Helper()
	goEnv := func(name string) string { return strings.TrimSpace(run(t, "go", "env", name)) }
	container := s.run(t, "from", "scratch")
	root := s.run(t, "mount", container)
	libraries := regexp.MustCompile(`/\S+`).FindAllString(run(t, "ldd", "/bin/sh"), -1)
	run(t, "cp", slices.Concat([]string{"--dereference", "--parents", "/bin/sh", "/etc/ssl/certs/ca-certificates.crt"}, libraries, []string{root})...)
	must(t, os.Mkdir(root+"/tmp", 0o777))
	must(t, os.Mkdir(root+"/goroot", 0o755))
	s.run(t, "config", "--env=PATH=/goroot/bin:/bin", "--env=GOPROXY=off", "--env=GOMODCACHE=/modules", "--env=GOCACHE=/cache", container)
	s.run(t, "commit", "--rm", container, "localhost/builder")

	run(t, "go", "mod", "download")
	return fmt.Sprintf("--isolation=chroot --pull-never --build-arg=BUILDER=localhost/builder --volume=%s:/goroot:ro --volume=%s:/modules --volume=%s:/cache",
		goEnv("GOROOT"), goEnv("GOMODCACHE"), goEnv("GOCACHE"))
}

func TestImage(t *testing.T) {
	needImageTest(t)
	images := newStore(t)
	flags := images.addBuilder(t)
	for arch, machine := range map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64} {
		t.Run(arch, func(t *testing.T) {
			if arch != runtime.GOARCH && os.Getenv("IMAGE_TEST") != "all" {
				t.Skip("set IMAGE_TEST=all to build for the other architecture too, which takes minutes")
			}
			image := "localhost/exporter:" + arch
			run(t, "make", "image", "ENGINE="+strings.Join(images, " "), "IMAGE="+image, "PLATFORM=linux/"+arch, "VERSION="+testVersion, "IMAGE_FLAGS="+flags)
			got := images.run(t, "inspect", "--type=image", "--format={{.OCIv1.Architecture}} {{.OCIv1.Config.User}} {{.OCIv1.Config.Entrypoint}}", image)
			const entrypoint = "/kube-condition-exporter"
			if want := arch + " 65532:65532 [" + entrypoint + "]"; got != want {
				t.Errorf("the image is %s, want %s", got, want)
			}

			container := images.run(t, "from", "--pull-never", image)
			binary, err := elf.Open(images.run(t, "mount", container) + entrypoint)
			must(t, err)
			defer binary.Close()
			if binary.Machine != machine || binary.Section(".interp") != nil {
				t.Errorf("the binary is for %s, want a static one for %s", binary.Machine, machine)
			}
			if arch == runtime.GOARCH {
				images.checkServes(t, container, entrypoint)
			}
		})
	}
}

// checkServes runs a container as the chart's Pod would: as the image's user,
// with the chart's arguments and config, and no credentials but a mounted token.
func (s store) checkServes(t *testing.T, container, entrypoint string) {
	t.Helper()
	r := install(t, "image")
	token, account := r.token(t), t.TempDir()
	writeFile(t, filepath.Join(account, "token"), token.BearerToken)
	writeFile(t, filepath.Join(account, "ca.crt"), string(token.CAData))
	writeFile(t, filepath.Join(account, "namespace"), r.namespace)
	server, err := url.Parse(token.Host)
	must(t, err)
	command := slices.Concat(s, []string{
		"run", "--isolation=chroot", "--cap-drop=ALL",
		"--env=KUBERNETES_SERVICE_HOST=" + server.Hostname(), "--env=KUBERNETES_SERVICE_PORT=" + server.Port(),
		"--volume=" + account + ":/var/run/secrets/kubernetes.io/serviceaccount:ro",
	})
	for _, mount := range r.pod.Spec.Containers[0].VolumeMounts {
		command = append(command, "--volume="+r.mount(t, mount.Name)+":"+mount.MountPath+":ro")
	}
	launcher := filepath.Join(t.TempDir(), "launch")
	writeFile(t, launcher, fmt.Sprintf("#!/bin/sh\nexec %s %s -- %s \"$@\"\n", strings.Join(command, " "), container, entrypoint))
	must(t, os.Chmod(launcher, 0o755))

	exporter, err := cluster.StartExporter(t.Context(), cluster.ExporterOptions{Binary: launcher, Args: r.pod.Spec.Containers[0].Args})
	must(t, err)
	defer exporter.Stop()
	checkWatches(t, exporter, []string{"Machine", "NodeClaim"}, nil)
	scrape, err := exporter.Scrape(t.Context())
	must(t, err)
	if build := scrape.Select("kube_condition_exporter_build_info"); len(build) != 1 || build[0].Labels["version"] != testVersion {
		t.Errorf("the version is not %s: %s", testVersion, build)
	}
}

func TestDist(t *testing.T) {
	needImageTest(t)
	dist, unpacked := t.TempDir(), t.TempDir()
	run(t, "make", "dist", "DIST="+dist, "DIST_PLATFORMS=linux/"+runtime.GOARCH, "VERSION="+testVersion)
	name, packaged := "kube-condition-exporter-"+testVersion+"-linux-"+runtime.GOARCH, "kube-condition-exporter-0.0.0-test.tgz"
	verified := run(t, "sh", "-c", `cd "$0" && sha256sum --check SHA256SUMS`, dist)
	if want := packaged + ": OK\n" + name + ".tar.gz: OK\n"; verified != want {
		t.Errorf("verified %q, want %q", verified, want)
	}

	run(t, "tar", "-xzf", filepath.Join(dist, name+".tar.gz"), "-C", unpacked)
	version, err := exec.CommandContext(t.Context(), filepath.Join(unpacked, name, "kube-condition-exporter"), "--version").CombinedOutput()
	if err != nil || !strings.Contains(string(version), testVersion) {
		t.Errorf("--version: %v\n%s", err, version)
	}
	pod := newRelease(t, "", manifest(helm(t, "template", "test", filepath.Join(dist, packaged)))).pod
	if image := pod.Spec.Containers[0].Image; !strings.HasSuffix(image, ":"+testVersion) {
		t.Errorf("the packaged chart runs %s", image)
	}
}
