// Package monitoring runs a real Prometheus and Alertmanager on loopback, with
// the shipped rules and routing, and collects the notifications that they send.
package monitoring

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"time"

	"kube-condition-exporter/test/tools"
)

// Options says what to scrape, and how fast things happen.
type Options struct {
	// Targets are the exporter's replicas, as host:port.
	Targets []string
	// Binary is the path of a Prometheus; by default the one pinned under tools/.
	Binary string
	// Interval is that of scrapes and of rule evaluations; by default 2s.
	Interval time.Duration
	// KeepFiringFor, if set, replaces that of the rules, so that a resolve comes sooner.
	KeepFiringFor time.Duration
}

// Stack is a Prometheus that sends its alerts to an Alertmanager.
type Stack struct {
	Prometheus   *Prometheus
	Alertmanager *Alertmanager
}

// Start runs the stack until Stop; ctx bounds only the start. Prometheus takes
// about five seconds more to make its first scrape.
func Start(ctx context.Context, options Options) (*Stack, error) {
	options.Interval = cmp.Or(options.Interval, 2*time.Second)
	alertmanager, err := StartAlertmanager(ctx, options.Interval)
	if err != nil {
		return nil, err
	}
	prometheus, err := startPrometheus(ctx, options, alertmanager.URL)
	if err != nil {
		alertmanager.Stop()
		return nil, err
	}
	return &Stack{Prometheus: prometheus, Alertmanager: alertmanager}, nil
}

// Stop ends both servers and removes their files.
func (s *Stack) Stop() {
	s.Prometheus.stop()
	s.Alertmanager.Stop()
}

// shipped reads a file of alerts/.
func shipped(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(tools.Root(), "alerts", name))
}
