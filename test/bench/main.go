// Command bench measures the exporter as a whole process on a large fleet: side
// by side with kube-state-metrics, or alone in the wider scenarios. It prints
// Markdown tables, and its progress on standard error. It needs Linux's /proc.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"kube-condition-exporter/test/tools"
)

// bench is one invocation's settings.
type bench struct {
	sizes               []int
	roundCount, minutes int
	standIn, noPeer     bool
	exporter            string

	out io.Writer
	log *log.Logger
}

type scenario struct {
	name, help string
	run        func(*bench, context.Context) error
	// The defaults of the flags of the same names.
	machines        []int
	rounds, minutes int
}

func scenarios() []scenario {
	large := []int{10_000}
	return []scenario{
		{"compare", "side by side with kube-state-metrics, calm and with every Machine failing", (*bench).compare, large, 7, 2},
		{"prometheus", "the memory and CPU of a Prometheus that scrapes each of them", (*bench).prometheusCost, large, 3, 0},
		{"sizing", "the sizing table, in both condition modes", (*bench).sizing, []int{100, 1_000, 10_000, 50_000}, 3, 0},
		{"interfaces", "explain, the findings page, the rules and the dashboards, with half the fleet failing", (*bench).interfaces, large, 3, 0},
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) error {
	b := &bench{out: out, log: log.New(progress, "", log.Ltime)}
	chosen, err := b.parseFlags(args, progress)
	if err != nil {
		return err
	}
	if b.exporter == "" {
		if b.exporter, err = tools.Build(ctx, "kube-condition-exporter"); err != nil {
			return err
		}
	}
	return chosen.run(b, ctx)
}

func (b *bench) parseFlags(args []string, usage io.Writer) (scenario, error) {
	all, help := scenarios(), "what to measure:"
	for _, s := range all {
		help += fmt.Sprintf("\n  %-11s%s", s.name, s.help)
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(usage)
	name := flags.String("scenario", "compare", help+"\n")
	flags.Func("machines", "the fleet's `size`, a multiple of 50; for sizing, several with commas (default 10000)", b.parseSizes)
	flags.IntVar(&b.roundCount, "rounds", 0, "quick rounds of updates and a scrape (default 3 to 7, by scenario)")
	flags.IntVar(&b.minutes, "minutes", -1, "minutes of rounds in real time, which idle costs need to show; -1 is 2 for compare")
	flags.BoolVar(&b.standIn, "standin", false, "use the stand-in for kube-apiserver, as any fleet above 20000 machines does")
	flags.BoolVar(&b.noPeer, "no-peer", false, "leave kube-state-metrics out")
	flags.StringVar(&b.exporter, "exporter", "", "the `path` of the exporter's binary (default: build it)")
	if err := flags.Parse(args); err != nil {
		return scenario{}, err
	}
	at := slices.IndexFunc(all, func(s scenario) bool { return s.name == *name })
	switch {
	case flags.NArg() > 0:
		return scenario{}, fmt.Errorf("unexpected argument %q: see -help", flags.Arg(0))
	case at < 0:
		return scenario{}, fmt.Errorf("no scenario is called %q: see -help", *name)
	case len(b.sizes) > 1 && *name != "sizing":
		return scenario{}, errors.New("only -scenario sizing takes several sizes")
	}
	if b.sizes == nil {
		b.sizes = all[at].machines
	}
	if b.roundCount <= 0 {
		b.roundCount = all[at].rounds
	}
	if b.minutes < 0 {
		b.minutes = all[at].minutes
	}
	return all[at], nil
}

func (b *bench) parseSizes(list string) error {
	b.sizes = nil
	for text := range strings.SplitSeq(list, ",") {
		size, err := strconv.Atoi(text)
		if err != nil {
			return err
		}
		b.sizes = append(b.sizes, size)
	}
	return nil
}
