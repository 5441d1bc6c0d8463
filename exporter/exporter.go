// Package exporter is the whole exporter as one value, for the command and for tests to start.
package exporter

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/metrics"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/sources"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/exporter/web"
)

// Options configure an Exporter. The command's flags explain most of them.
type Options struct {
	Catalog      *catalog.Catalog
	Namespaces   []string
	ClusterName  string
	AbnormalOnly bool
	// MetricsPath defaults to /metrics.
	MetricsPath string
	// Registry may already hold collectors, which are served too.
	Registry *prometheus.Registry
	Logger   *slog.Logger
	Now      func() time.Time
}

// Exporter serves what it is told by Watch, or by a test through Store.
type Exporter struct {
	http.Handler
	Store *store.Store
	// Decoding is how objects are to be decoded for Store.
	Decoding resource.Options

	options Options
}

// New returns an Exporter that holds nothing yet, and has started nothing.
func New(options Options) *Exporter {
	exposition := metrics.New(metrics.Options{
		Registry: options.Registry, AbnormalOnly: options.AbnormalOnly, Messages: options.Catalog.Messages, Labels: options.Catalog.Labels(),
	})
	record := journal.New(options.Catalog, options.Logger)
	held := store.New(store.Options{Catalog: options.Catalog, Exposition: exposition, Stepped: record.Step, Now: options.Now})
	return &Exporter{
		Handler: web.Handler(web.Options{
			Store: held, Journal: record, Catalog: options.Catalog, MetricsPath: cmp.Or(options.MetricsPath, "/metrics"), Logger: options.Logger,
		}),
		Store:    held,
		Decoding: resource.Options{Catalog: options.Catalog, ClusterName: options.ClusterName, Dropped: exposition.Dropped},
		options:  options,
	}
}

// Watch follows a cluster until the context ends. Call it once.
func (e *Exporter) Watch(ctx context.Context, config *rest.Config) error {
	config = rest.CopyConfig(config)
	config.Wrap(countRequests(e.options.Registry))
	config.DisableCompression = true // next to the API server, it costs both sides more than it saves

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	opened, err := sources.Open(ctx, config, e.options.Catalog, e.Store, e.options.Logger)
	if err != nil {
		return err
	}
	for _, source := range opened {
		e.Store.AddSource(source)
	}
	go e.keepTime(ctx)
	return watch.Run(ctx, config, watch.Options{Decoding: e.Decoding, Namespaces: e.options.Namespaces, Logger: e.options.Logger}, e.Store)
}

// keepTime evaluates where no reader does, so that evidence is there before it is read.
func (e *Exporter) keepTime(ctx context.Context) {
	if wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(context.Context) (bool, error) { return e.Store.Ready(), nil }) != nil {
		return
	}
	for _, sentence := range e.Store.Unmatched() { // this is also the first evaluation
		e.options.Logger.Warn(sentence)
	}
	wait.UntilWithContext(ctx, func(context.Context) { e.Store.Advance() }, history.Step/6)
}
