// Soak runs the exporter against a fleet in steady churn. It fails unless the
// exporter's memory stays flat and its last scrape equals a fresh exporter's.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/tools"
)

type options struct {
	duration time.Duration
	machines int
	rate     int
	seed     uint64
}

func main() {
	var o options
	flag.DurationVar(&o.duration, "duration", 20*time.Minute, "how long the churn lasts")
	flag.IntVar(&o.machines, "machines", 500, "the size of the fleet, a multiple of 50")
	flag.IntVar(&o.rate, "rate", 10, "changes to machines per second")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the fleet and of its churn")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "FAIL:", err)
		os.Exit(1)
	}
	fmt.Println("ok")
}

func run(ctx context.Context, o options) error {
	if o.duration < 10*time.Second || o.rate < 1 || o.rate > 10_000 {
		return errors.New("-duration must be at least 10s, and -rate from 1 to 10000")
	}
	churn, err := newChurn(o.machines, o.seed)
	if err != nil {
		return err
	}
	binary, err := tools.Build(ctx, "kube-condition-exporter")
	if err != nil {
		return err
	}
	c, err := cluster.Start(ctx, cluster.Options{})
	if err != nil {
		return err
	}
	defer c.Stop()
	if binary, err = keep(binary, c.Dir); err != nil {
		return err
	}
	if err := churn.load(ctx, c); err != nil {
		return err
	}
	veteran, err := c.StartExporter(ctx, cluster.ExporterOptions{Binary: binary})
	if err != nil {
		return err
	}
	defer veteran.Stop()

	readings, err := soak(ctx, o, c, churn, veteran)
	if err != nil {
		return fmt.Errorf("%w\n%s", err, veteran.Log())
	}
	fresh, err := c.StartExporter(ctx, cluster.ExporterOptions{Binary: binary})
	if err != nil {
		return err
	}
	defer fresh.Stop()
	return errors.Join(checkFlat(readings), checkEqual(ctx, veteran, fresh))
}

// keep copies the binary, so that both exporters are one build even if bin/ is rebuilt meanwhile.
func keep(binary, dir string) (string, error) {
	content, err := os.ReadFile(binary)
	if err != nil {
		return "", err
	}
	return dir + "/exporter", os.WriteFile(dir+"/exporter", content, 0o755)
}

func soak(ctx context.Context, o options, c *cluster.Cluster, churn *churn, e *cluster.Exporter) ([]reading, error) {
	const scrapes = 120
	changes, scrape := time.NewTicker(time.Second/time.Duration(o.rate)), time.NewTicker(o.duration/scrapes)
	defer changes.Stop()
	defer scrape.Stop()
	start := time.Now()
	var readings []reading
	for len(readings) < scrapes {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-changes.C:
			if err := churn.step(ctx, c); err != nil {
				return nil, err
			}
		case <-scrape.C:
			r, err := read(ctx, e)
			if err != nil {
				return nil, err
			}
			if readings = append(readings, r); len(readings)%6 == 0 {
				fmt.Printf("%8s %7d writes %6d machines replaced  %s\n", time.Since(start).Round(time.Second), churn.writes, churn.replaced, r)
			}
		}
	}
	return readings, nil
}
