// Command kube-condition-exporter exports the status conditions of Cluster API,
// CAPA and Karpenter objects to Prometheus, and says which of them need someone.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/common/version"
	"golang.org/x/term"

	"kube-condition-exporter/exporter/explain"
)

const program = "kube-condition-exporter"

// exitError is for a mistake in flags or configuration, and any other failure.
const exitError = 2

// streams are the process's standard ones.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func (s streams) isTerminal() bool {
	file, isFile := s.out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (s streams) colour() bool { return s.isTerminal() && os.Getenv("NO_COLOR") == "" }

func main() {
	os.Exit(run(context.Background(), arguments(os.Args), streams{os.Stdin, os.Stdout, os.Stderr}))
}

// commandLine is every flag and command.
type commandLine struct {
	app     *kingpin.Application
	common  *commonFlags
	serve   *serveCommand
	explain *explainCommand
	wait    *waitCommand
	rules   *rulesCommand
}

func newCommandLine(std streams, args ...string) commandLine {
	app := kingpin.New(program, "Exports the status conditions of Cluster API, CAPA and Karpenter objects to Prometheus.")
	app.UsageWriter(std.out).ErrorWriter(std.err).HelpFlag.Short('h')
	common := addCommonFlags(app)
	cli := commandLine{
		app: app, common: common,
		serve: addServeCommand(app), explain: addExplainCommand(app, common), wait: addWaitCommand(app, common), rules: addRulesCommand(app),
	}
	// --version means another thing to wait, and kingpin allows a name only once.
	if slices.Contains(args[:min(len(args), 2)], cli.wait.FullCommand()) { // it is first, or follows help or --completion-bash
		cli.wait.addVersionFlag()
	} else {
		app.Version(version.Print(program))
	}
	return cli
}

func run(ctx context.Context, args []string, std streams) int {
	cli := newCommandLine(std, args...)
	command, err := cli.app.Parse(args)
	var code int
	switch {
	case err != nil:
		err = fmt.Errorf("%w. Try --help", err)
	case command == cli.explain.FullCommand():
		// It has nothing to finish, so a signal simply ends it, even while it waits for input.
		code, err = cli.explain.run(ctx, std)
	case command == cli.wait.FullCommand():
		code, err = cli.wait.run(ctx, std)
	case command == cli.rules.FullCommand():
		err = cli.rules.run(cli.common, std)
	default:
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		err = cli.serve.run(ctx, cli.common, std)
	}
	if err != nil {
		_, _ = fmt.Fprintf(std.err, "%s: %v\n", program, err)
		if asksForJSON(args) {
			_ = explain.Failure(time.Now(), err).WriteJSON(std.out) // a gate that reads no verdict would pass
		}
		return exitError
	}
	return code
}
