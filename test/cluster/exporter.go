package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"time"

	"kube-condition-exporter/test/tools"
)

// ExporterOptions says how to run the exporter's binary.
type ExporterOptions struct {
	// Binary is the result of tools.Build. If it is empty, each start builds one.
	Binary string
	// Race makes that build one with the race detector.
	Race bool
	// Kubeconfig is a path. The user's own is never a fallback.
	Kubeconfig string
	// Address is the host:port to listen on; by default a free loopback port.
	Address string
	// Args and Env are added to the command line and the environment.
	Args, Env []string
	// NoWait returns at once, without waiting for /readyz.
	NoWait bool
}

// Exporter is a process of the exporter's binary.
type Exporter struct {
	// Address is its host:port, and URL is http://Address.
	Address, URL string

	cmd    *exec.Cmd
	log    logBuffer
	exited chan struct{}
}

// StartExporter runs the exporter on this cluster, as its administrator unless
// the options name another kubeconfig.
func (c *Cluster) StartExporter(ctx context.Context, options ExporterOptions) (*Exporter, error) {
	if options.Kubeconfig == "" {
		options.Kubeconfig = c.Kubeconfig
	}
	return StartExporter(ctx, options)
}

// StartExporter runs the exporter until Stop; ctx bounds only the start.
func StartExporter(ctx context.Context, options ExporterOptions) (e *Exporter, err error) {
	if options.Binary == "" {
		name := "kube-condition-exporter"
		if options.Race {
			name += "-race"
		}
		if options.Binary, err = tools.Build(ctx, name); err != nil {
			return nil, err
		}
	}
	if options.Address == "" {
		if options.Address, err = FreeAddress(); err != nil {
			return nil, err
		}
	}
	args := []string{"-c", tether + "\n" + `exec "$0" "$@"`, options.Binary, "--web.listen-address=" + options.Address}
	if options.Kubeconfig != "" {
		args = append(args, "--kubeconfig="+options.Kubeconfig)
	}
	e = &Exporter{Address: options.Address, URL: "http://" + options.Address, exited: make(chan struct{})}
	e.cmd = exec.Command("/bin/sh", append(args, options.Args...)...)
	e.cmd.Env = append(IsolatedEnv(), options.Env...)
	e.cmd.Stdout, e.cmd.Stderr = &e.log, &e.log
	if err := e.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = e.cmd.Wait() // Wait reports the exit code
		close(e.exited)
	}()
	if !options.NoWait {
		if err := e.WaitReady(ctx); err != nil {
			e.Kill()
			return nil, err
		}
	}
	return e, nil
}

// IsolatedEnv is this process's environment, less every way to the user's cluster.
func IsolatedEnv() []string {
	return append(os.Environ(), "HOME=/nonexistent", "KUBECONFIG=", "KUBERNETES_MASTER=", "KUBERNETES_SERVICE_HOST=", "KUBERNETES_SERVICE_PORT=")
}

// WaitReady waits until /readyz answers 200.
func (e *Exporter) WaitReady(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err := Eventually(ctx, 5*time.Minute, func() error {
		select {
		case <-e.exited:
			cancel()
			return errors.New(e.cmd.ProcessState.String())
		default:
		}
		status, body, err := e.Get(ctx, "/readyz")
		if err == nil && status != http.StatusOK {
			return fmt.Errorf("/readyz answers %d: %s", status, body)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("the exporter is not ready %w\n%s", err, e.log.tail())
	}
	return nil
}

// Get returns the status and the body of one of the exporter's paths.
func (e *Exporter) Get(ctx context.Context, path string) (status int, body string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, e.URL+path, nil)
	if err != nil {
		return 0, "", err
	}
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

// Scrape fetches and parses /metrics.
func (e *Exporter) Scrape(ctx context.Context) (Scrape, error) {
	status, body, err := e.Get(ctx, "/metrics")
	if err != nil {
		return nil, err
	}
	if status != http.StatusOK {
		return nil, fmt.Errorf("/metrics answers %d: %s", status, body)
	}
	return ParseScrape(body)
}

// Log returns all that the exporter has written so far.
func (e *Exporter) Log() string { return e.log.String() }

// PID returns the exporter's process id.
func (e *Exporter) PID() int { return e.cmd.Process.Pid }

// Wait returns the exit code: -1 if a signal ended the process, as it does
// once timeout has passed.
func (e *Exporter) Wait(timeout time.Duration) int {
	select {
	case <-e.exited:
	case <-time.After(timeout):
		e.Kill()
	}
	return e.cmd.ProcessState.ExitCode()
}

// Stop sends SIGTERM and returns the exit code. It gives the process as long as a kubelet does.
func (e *Exporter) Stop() int {
	_ = e.cmd.Process.Signal(syscall.SIGTERM) // it may have exited already
	return e.Wait(30 * time.Second)
}

// Kill ends the exporter at once.
func (e *Exporter) Kill() {
	_ = e.cmd.Process.Kill() // it may have exited already
	<-e.exited
}
