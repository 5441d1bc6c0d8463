package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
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
	*Process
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
	args := []string{"--web.listen-address=" + options.Address}
	if options.Kubeconfig != "" {
		args = append(args, "--kubeconfig="+options.Kubeconfig)
	}
	e = &Exporter{Address: options.Address, URL: "http://" + options.Address}
	if e.Process, err = StartProcess(options.Binary, options.Env, append(args, options.Args...)...); err != nil {
		return nil, err
	}
	if !options.NoWait {
		if err := e.WaitReady(ctx); err != nil {
			e.Kill()
			return nil, err
		}
	}
	return e, nil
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
