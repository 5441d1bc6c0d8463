package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/wait"
)

// waitCommand follows objects until they are at rest.
type waitCommand struct {
	*kingpin.CmdClause
	*selectionFlags
	version string
	timeout time.Duration
}

func addWaitCommand(app *kingpin.Application, common *commonFlags) *waitCommand {
	c := &waitCommand{CmdClause: app.Command("wait", "Follow objects, and all below them, until they are at rest. "+
		"Exits 0 when they are, 1 if a finding is due, 2 if it could not tell, and 3 if the time ran out.")}
	c.selectionFlags = addSelectionFlags(c.CmdClause, common, "The objects to wait for, such as cluster/shop.")
	c.timeout = 2 * time.Hour // kingpin sets no defaults once it has met a flag called version
	c.Flag("timeout", "Give up after this long.").Default("2h").DurationVar(&c.timeout)
	return c
}

func (c *waitCommand) addVersionFlag() {
	c.Flag("version", "The Kubernetes version that they must have reached, such as 1.35.").PlaceHolder("VERSION").StringVar(&c.version)
}

var kubernetesVersion = regexp.MustCompile(`^v?\d+\.\d+(\.\d+([-+].+)?)?$`)

// run returns the exit code.
func (c *waitCommand) run(ctx context.Context, std streams) (int, error) {
	options, selection, err := c.options()
	mistakes := []error{err, checkTimeout(c.timeout)}
	if selection == nil && err == nil {
		mistakes = append(mistakes, errors.New("name what to wait for, such as cluster/shop, or select it with -l"))
	}
	if c.version != "" && !kubernetesVersion.MatchString(c.version) {
		mistakes = append(mistakes, fmt.Errorf("--version: %q is not a Kubernetes version: write it like 1.35 or v1.35.2", c.version))
	}
	if err := errors.Join(mistakes...); err != nil {
		return exitError, err
	}
	config, err := c.common.restConfig()
	if err != nil {
		return exitError, err
	}
	selection.ExpandShortNames(ctx, config, options.Catalog)

	// It is an exporter that serves nothing, so that the two cannot disagree.
	follower := exporter.New(exporter.Options{
		Catalog: options.Catalog, Namespaces: options.Namespaces, ClusterName: options.ClusterName,
		Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler), Now: time.Now,
	})
	follower.Decoding.Describe, follower.Decoding.WholeMessages = true, true
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- follower.Watch(ctx, config) }()

	gate := wait.NewGate(follower.Store, wait.Options{
		Catalog: options.Catalog, Namespaces: options.Namespaces, Selection: selection, Version: c.version, Timeout: c.timeout,
	}, time.Now)
	printer := wait.Printer{Out: std.out, Live: std.isTerminal(), Colour: std.colour()}
	for tick := time.Tick(time.Second); ; {
		select {
		case err := <-ended:
			return exitError, errors.Join(err, ctx.Err())
		case <-tick:
		}
		status := gate.Check()
		if err := printer.Print(status); err != nil || status.Outcome != wait.Waiting {
			return int(status.Outcome), err
		}
	}
}
