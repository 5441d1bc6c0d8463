package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/alecthomas/kingpin/v2"

	"kube-condition-exporter/exporter/explain"
)

// exitDue is for a finding that deserves its alert.
const exitDue = 1

// explainCommand prints the findings once.
type explainCommand struct {
	*kingpin.CmdClause
	*selectionFlags
	files      []string
	output, at string
	timeout    time.Duration
}

func addExplainCommand(app *kingpin.Application, common *commonFlags) *explainCommand {
	c := &explainCommand{CmdClause: app.Command("explain", "Read the cluster or files once, and print what is wrong and why. "+
		"Exits 0 if nothing is due, 1 if something is, and 2 if it could not tell. To follow an upgrade until it ends, use the command wait.")}
	c.selectionFlags = addSelectionFlags(c.CmdClause, common, "Show the tree below these objects, with the findings in it or holding it up.")
	c.Flag("filename", "Read what kubectl get -o yaml or -o json wrote, in place of the cluster. A file, a folder, a pattern, or - for standard input. Repeatable.").
		Short('f').PlaceHolder("FILE").StringsVar(&c.files)
	c.Flag("output", "tree or json.").Short('o').Default("tree").EnumVar(&c.output, "tree", "json")
	c.Flag("at", "When the files were saved, such as 2026-03-01T12:00:00Z. By default, now.").PlaceHolder("TIME").StringVar(&c.at)
	c.Flag("timeout", "Give up when the API server has sent nothing for this long.").Default("20s").DurationVar(&c.timeout)
	return c
}

// run returns the exit code.
func (c *explainCommand) run(ctx context.Context, std streams) (int, error) {
	c.takeFilesFromArguments()
	options, selection, err := c.options()
	at, atErr := c.moment()
	if err := errors.Join(err, atErr, checkTimeout(c.timeout)); err != nil {
		return exitError, err
	}
	var result explain.Result
	if len(c.files) > 0 {
		// Now is after the reading, or what changed meanwhile would lie in the future.
		result = c.readFiles(std, options).Explain(cmp.Or(at, time.Now()), selection)
	} else if result, err = c.explainCluster(ctx, options, selection); err != nil {
		return exitError, err
	}
	code := map[explain.Verdict]int{explain.NothingDue: 0, explain.Due: exitDue, explain.Incomplete: exitError}[result.Verdict]
	if c.output == "json" {
		return code, result.WriteJSON(std.out)
	}
	return code, result.WriteText(std.out, std.colour())
}

// takeFilesFromArguments is for -f *.yaml, which the shell turns into one file after the flag, and arguments.
func (c *explainCommand) takeFilesFromArguments() {
	if len(c.files) == 0 {
		return
	}
	c.objects = slices.DeleteFunc(c.objects, func(argument string) bool {
		_, err := os.Stat(argument)
		if err == nil {
			c.files = append(c.files, argument)
		}
		return err == nil
	})
}

func checkTimeout(timeout time.Duration) error {
	if timeout <= 0 {
		return errors.New("--timeout: use a time above zero, such as 20s or 2h")
	}
	return nil
}

// moment is zero without --at.
func (c *explainCommand) moment() (time.Time, error) {
	if c.at == "" {
		return time.Time{}, nil
	}
	if len(c.files) == 0 {
		return time.Time{}, errors.New("--at is for files: the cluster can only be read as it is now")
	}
	at, err := time.Parse(time.RFC3339, c.at)
	if err != nil || at.Unix() <= 0 {
		return at, fmt.Errorf("--at: %q is not a time with a zone: write it like 2026-03-01T12:00:00Z", c.at)
	}
	return at, nil
}

func (c *explainCommand) readFiles(std streams, options explain.Options) *explain.Snapshot {
	for i, path := range c.files {
		c.files[i] = cmp.Or(path, "-") // kingpin reads a lone dash as empty
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25) // a parsed YAML document is large, and the default would double it
	}
	options.YAMLMemory = limitMemory()
	return explain.ReadFiles(c.files, std.in, options)
}

// limitMemory returns GOMEMLIMIT if that is set, and else what is safe in this container or on this machine.
func limitMemory() int64 {
	// A limit that cannot be found out is none.
	limit, _ := memlimit.Set(memlimit.WithProvider(memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)))
	if os.Getenv("GOMEMLIMIT") != "" {
		return limit
	}
	return min(limit, explain.DefaultYAMLMemory)
}

func (c *explainCommand) explainCluster(ctx context.Context, options explain.Options, selection *explain.Selection) (explain.Result, error) {
	config, err := c.common.restConfig()
	if err != nil {
		return explain.Result{}, err
	}
	selection.ExpandShortNames(ctx, config, options.Catalog)
	snapshot, err := explain.ReadCluster(ctx, config, options, c.timeout)
	if err != nil {
		return explain.Result{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	return snapshot.ExplainLive(ctx, config, time.Now(), selection)
}
