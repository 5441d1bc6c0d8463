// Command demo runs the exporter, Prometheus and Alertmanager on a local cluster
// whose small fleet has a few things going wrong, and prints the notifications.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/monitoring"
	"kube-condition-exporter/test/story"
	"kube-condition-exporter/test/tools"
)

const (
	defaultAddress = "127.0.0.1:9847"
	// karpenterCluster names the cluster of the Karpenter objects, which name none.
	karpenterCluster = "harbor"
)

//go:embed fleet.yaml
var fleetStory []byte

func main() {
	// The handlers stay until the end, so a second Ctrl-C cannot cut the clean-up short.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// With a handler, writing to a closed pipe is an error and not sudden death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := run(ctx, os.Stdout)
	if err != nil && ctx.Err() == nil {
		fmt.Fprintln(os.Stderr, "demo:", printable(err.Error()))
		os.Exit(1)
	}
	fmt.Println("\nStopped, and cleaned up.")
	stop()
}

func run(ctx context.Context, out io.Writer) error {
	// Building comes first, so that the fleet does not age meanwhile.
	fmt.Fprintln(out, "Building the exporter, Prometheus and Alertmanager. The first time takes some minutes.")
	exporterBinary, err := build(ctx)
	if err != nil {
		return err
	}

	fmt.Fprintln(out, "Starting a local etcd and kube-apiserver.")
	local, err := cluster.Start(ctx, cluster.Options{})
	if err != nil {
		return err
	}
	defer local.Stop()
	fleet, err := story.Parse(fleetStory)
	if err != nil {
		return err
	}
	zero := time.Now()
	objects, err := loadFleet(ctx, local, fleet, zero)
	if err != nil {
		return err
	}
	aws := awsmock.Start(awsmock.Options{Story: fleet.AWS, Zero: zero, Now: time.Now})
	defer aws.Close()
	config := filepath.Join(local.Dir, "config.yaml")
	if err := os.WriteFile(config, fleet.WithAWS().Config, 0o600); err != nil {
		return err
	}

	fmt.Fprintf(out, "The fleet is up, with %d objects. Starting the exporter, Prometheus and Alertmanager.\n", objects)
	exporter, err := local.StartExporter(ctx, cluster.ExporterOptions{
		Binary: exporterBinary, Address: ifFree(defaultAddress), Env: aws.Environment(),
		Args: []string{"--cluster-name=" + karpenterCluster, "--config.file=" + config},
	})
	if err != nil {
		return err
	}
	defer exporter.Stop()
	stack, err := monitoring.Start(ctx, monitoring.Options{Targets: []string{exporter.Address}})
	if err != nil {
		return err
	}
	defer stack.Stop()

	fmt.Fprintf(out, guide, exporter.URL, stack.Prometheus.URL, stack.Alertmanager.URL, local.Kubeconfig, local.Kubectl, exporterBinary)
	ctx = whileRunning(ctx, "the exporter", exporter.Process)
	ctx = whileRunning(ctx, "Prometheus", stack.Prometheus.Process)
	ctx = whileRunning(ctx, "Alertmanager", stack.Alertmanager.Process)
	return printNotifications(ctx, out, stack.Alertmanager)
}

// whileRunning returns a context that also ends with a process, whose death
// would otherwise look like a quiet fleet.
func whileRunning(ctx context.Context, name string, process *cluster.Process) context.Context {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		<-process.Exited()
		cancel(fmt.Errorf("%s has exited. Its log:\n%s", name, process.Log()))
	}()
	return ctx
}

const guide = `
  Findings      %[1]s/
  Metrics       %[1]s/metrics
  Prometheus    %[2]s/api/v1/alerts (this build has no web UI)
  Alertmanager  %[3]s/
  Kubeconfig    %[4]s

In another terminal:

  export KUBECONFIG=%[4]s
  %[6]s explain
  %[5]s get machines -A

AWS is a mock on loopback, and there are no workload clusters, so of the alerts'
commands only those that begin with kubectl work here.

Pages and tickets appear below. Ctrl-C stops everything.
`

// build brings the three programs up to date, and returns the exporter's path.
func build(ctx context.Context) (string, error) {
	// An interrupted go build leaves its work folder behind, so it gets one to work in.
	scratch, err := os.MkdirTemp("", "kube-condition-build-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	if err := os.Setenv("GOTMPDIR", scratch); err != nil {
		return "", err
	}
	defer os.Unsetenv("GOTMPDIR")
	for _, name := range []string{"prometheus", "alertmanager"} {
		if _, err := tools.Build(ctx, name); err != nil {
			return "", err
		}
	}
	return tools.Build(ctx, "kube-condition-exporter")
}

// loadFleet writes the fleet's objects, dated from zero, and returns their number.
func loadFleet(ctx context.Context, local *cluster.Cluster, fleet *story.Story, zero time.Time) (int, error) {
	if err := local.InstallCRDs(ctx, cluster.SmallCRDs(fleet.Year)...); err != nil {
		return 0, err
	}
	changes, err := fleet.Timeline(zero)
	if err != nil {
		return 0, err
	}
	objects := map[story.Key]bool{}
	for _, change := range changes {
		// The API server refuses changes by kubectl in a namespace that does not exist.
		if change.Key.Namespace != "" {
			if err := local.CreateNamespace(ctx, change.Key.Namespace); err != nil {
				return 0, err
			}
		}
		if cluster.IsBuiltIn(change.Key.Kind) {
			err = local.Create(ctx, change.Object)
		} else {
			err = local.Put(ctx, change.Object)
		}
		if err != nil {
			return 0, err
		}
		objects[change.Key] = true
	}
	return len(objects), nil
}

// ifFree returns the address if nothing listens there, and otherwise "".
func ifFree(address string) string {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return ""
	}
	listener.Close()
	return address
}
