package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	versioncollector "github.com/prometheus/client_golang/prometheus/collectors/version"
	"github.com/prometheus/common/promslog"
	promslogflag "github.com/prometheus/common/promslog/flag"
	"github.com/prometheus/common/version"
	toolkit "github.com/prometheus/exporter-toolkit/web"
	"github.com/prometheus/exporter-toolkit/web/kingpinflag"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/web"
)

// serveCommand is the exporter proper, and the default command.
type serveCommand struct {
	web         *toolkit.FlagConfig
	log         promslog.Config
	metricsPath string
	conditions  string
	checkOnly   bool
}

func addServeCommand(app *kingpin.Application) *serveCommand {
	c := &serveCommand{}
	app.Command("serve", "Watch the cluster, and serve metrics and the findings page.").Default()
	app.Flag("conditions", "Which conditions get series: all, or abnormal to leave out whatever is ok.").
		Default("all").EnumVar(&c.conditions, "all", "abnormal")
	app.Flag("config.check", "Check the flags and the config files, and exit.").BoolVar(&c.checkOnly)
	app.Flag("web.telemetry-path", "The path under which to serve metrics.").Default("/metrics").StringVar(&c.metricsPath)
	c.web = kingpinflag.AddFlags(app, ":9847")
	promslogflag.AddFlags(app, &c.log)
	return c
}

var plainPath = regexp.MustCompile(`^(/[\w-][\w.-]*)+$`)

// options reports every mistake at once.
func (c *serveCommand) options(common *commonFlags) (exporter.Options, error) {
	known, catalogErr := common.catalog()
	namespaces, namespacesErr := common.namespaces()
	mistakes := []error{catalogErr, namespacesErr}
	if err := toolkit.Validate(*c.web.WebConfigFile); err != nil {
		mistakes = append(mistakes, fmt.Errorf("--web.config.file: %w", err))
	}
	if !plainPath.MatchString(c.metricsPath) || web.Serves(c.metricsPath) {
		mistakes = append(mistakes, fmt.Errorf("--web.telemetry-path: %q is taken or is no plain path: use one like /metrics", c.metricsPath))
	}
	return exporter.Options{
		Catalog: known, Namespaces: namespaces, ClusterName: strings.ToValidUTF8(common.clusterName, "?"),
		AbnormalOnly: c.conditions == "abnormal", MetricsPath: c.metricsPath, Now: time.Now,
	}, errors.Join(mistakes...)
}

func (c *serveCommand) run(ctx context.Context, common *commonFlags, std streams) error {
	options, err := c.options(common)
	if err != nil {
		return err
	}
	if c.checkOnly {
		_, err := fmt.Fprintln(std.out, "The configuration is valid.")
		return err
	}
	config, err := common.restConfig()
	if err != nil {
		return err
	}
	c.log.Writer = std.err
	logger := promslog.New(&c.log)
	klog.SetSlogLogger(logger)
	if _, err := memlimit.Set(); err != nil {
		logger.Debug("Found no memory limit to respect", "err", err)
	}
	logger.Info("Starting "+program, "version", version.Info())

	options.Logger, options.Registry = logger, prometheus.NewRegistry()
	options.Registry.MustRegister(versioncollector.NewCollector("kube_condition_exporter"),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	running := exporter.New(options)
	// A scraper that never reads holds on to one scrape's bytes until the write times out.
	server := &http.Server{
		Handler: running, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: 2 * time.Minute, IdleTimeout: 6 * time.Minute,
		ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelDebug), // under TLS, each TCP probe is a failed handshake
	}

	group, ctx := errgroup.WithContext(ctx)
	go tuneCollector(ctx, running.Store.Ready)
	group.Go(func() error { return running.Watch(ctx, config) })
	group.Go(func() error {
		if err := toolkit.ListenAndServe(server, c.web, logger); !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("cannot serve: %w. Check --web.listen-address", err)
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
		if server.Shutdown(finishing) != nil {
			return server.Close()
		}
		return nil
	})
	return group.Wait()
}

// Once synced, the heap is nearly all long-lived records and little is allocated
// beside them, so it needs little room to grow. Until then it gets more, to save CPU.
const (
	syncingGCPercent = 25
	syncedGCPercent  = 15
)

func tuneCollector(ctx context.Context, synced func() bool) {
	runtime.MemProfileRate = 0 // nothing serves a heap profile, and its table takes a megabyte
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(syncingGCPercent)
	if wait.PollUntilContextCancel(ctx, 250*time.Millisecond, false, func(context.Context) (bool, error) { return synced(), nil }) == nil {
		debug.SetGCPercent(syncedGCPercent)
		debug.FreeOSMemory()
	}
}
