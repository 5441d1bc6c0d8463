// Command kube-condition-exporter exports the status conditions of Cluster API,
// CAPA and Karpenter objects to Prometheus, and says which of them need someone.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/common/version"
)

const program = "kube-condition-exporter"

// exitError is for a mistake in flags or configuration, and any other failure.
const exitError = 2

// streams are the process's standard ones.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})
	stop()
	os.Exit(code)
}

// commandLine is every flag and command.
type commandLine struct {
	app    *kingpin.Application
	common *commonFlags
	serve  *serveCommand
}

func newCommandLine(std streams) commandLine {
	app := kingpin.New(program, "Exports the status conditions of Cluster API, CAPA and Karpenter objects to Prometheus.")
	app.Version(version.Print(program)).UsageWriter(std.out).ErrorWriter(std.err).HelpFlag.Short('h')
	return commandLine{app: app, common: addCommonFlags(app), serve: addServeCommand(app)}
}

func run(ctx context.Context, args []string, std streams) int {
	cli := newCommandLine(std)
	_, err := cli.app.Parse(args)
	if err != nil {
		_, _ = fmt.Fprintf(std.err, "%s: %v. Try --help.\n", program, err)
		return exitError
	}
	if err := cli.serve.run(ctx, cli.common, std); err != nil {
		_, _ = fmt.Fprintf(std.err, "%s: %v\n", program, err)
		return exitError
	}
	return 0
}
