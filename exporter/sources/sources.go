// Package sources puts together the sources of evidence that are asked on demand.
package sources

import (
	"context"
	"fmt"
	"log/slog"
	"sync"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/smithy-go/logging"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/aws"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose/karpenter"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/pods"
	"kube-condition-exporter/exporter/resource"
)

// Open returns the sources for a cluster: its Pods, and AWS if the config enables that.
// They work until the context ends, and contact nothing before they are asked.
func Open(ctx context.Context, cluster *rest.Config, known *catalog.Catalog, sink evidence.Sink, logger *slog.Logger) ([]evidence.Source, error) {
	return open(ctx, cluster, aws.Options{Catalog: known, Sink: sink, Logger: logger})
}

func open(ctx context.Context, cluster *rest.Config, options aws.Options) ([]evidence.Source, error) {
	blockers, err := pods.New(ctx, cluster, options.Sink, options.Logger)
	if err != nil {
		return nil, err
	}
	if !options.Catalog.AWSEnabled() {
		return []evidence.Source{blockers}, nil
	}
	if options.Config, err = config.LoadDefaultConfig(ctx, config.WithLogger(logging.Nop{})); err != nil {
		return nil, fmt.Errorf("aws.enabled is set, but the AWS SDK cannot be configured: %w", err)
	}
	return []evidence.Source{blockers, aws.New(ctx, options)}, nil
}

// Consult asks the sources once, and waits until they have answered or the context ends. It puts
// the answers into a fleet that has started, and returns the state of the sources that were wanted.
// AWS is asked only about the objects that fit.
func Consult(ctx context.Context, cluster *rest.Config, known *catalog.Catalog, f *fleet.Fleet, now resource.Time, fits func(*graph.Node) bool) ([]evidence.Status, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	sink := &snapshot{fleet: f, now: now}
	defer sink.close()
	sources, err := open(ctx, cluster, aws.Options{Catalog: known, Sink: sink, Logger: slog.New(slog.DiscardHandler), Only: fits})
	if err != nil {
		return nil, err
	}
	sink.change(func() {
		report := f.Report(now)
		for _, source := range sources {
			source.Ask(f, report)
		}
	})
	var wanted []evidence.Status
	for _, source := range sources {
		source.Wait(ctx)
		status := source.Status()
		if ctx.Err() != nil && status.Problem == "" {
			status.Problem = "It may not have answered in full when the wait ended"
		}
		if status.Wanted {
			wanted = append(wanted, status)
		}
	}
	return wanted, nil
}

// snapshot is an evidence.Sink for a fleet whose time stands still.
type snapshot struct {
	mu    sync.Mutex
	fleet *fleet.Fleet // nil once it is its owner's again
	now   resource.Time
}

func (s *snapshot) change(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.fleet != nil {
		do()
	}
}

func (s *snapshot) Learn(about resource.Key, fact history.Fact) {
	s.change(func() { s.fleet.Learn(about, fact, s.now) })
}

func (s *snapshot) close() {
	s.change(func() {
		s.fleet.Unlearn(resource.Key{}, karpenter.BlockersAreSought{}.ID(), s.now) // no drain must wait for an answer that will not come
		s.fleet = nil
	})
}
