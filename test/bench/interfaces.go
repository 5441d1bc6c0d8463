package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// interfaces times what people use, on a healthy fleet and on a failing one.
func (b *bench) interfaces(ctx context.Context) error {
	failing := b.findings
	if failing < 0 {
		failing = b.sizes[0] / 2
	}
	var problems []error // one broken interface spares the figures of the others
	for _, findings := range []int{0, failing} {
		err := b.onSite(ctx, siteOptions{machines: b.sizes[0], failing: findings}, func(s *site) error {
			t := newTable("", "time", "notes")
			defer func() { // a failure leaves the earlier rows
				fmt.Fprintf(b.out, "## The interfaces with %s findings\n\n%s; %s. Pages and queries are the median of %d. "+
					"Prometheus holds only a minute of history.\n\n", count(float64(findings)), s, hardware(), b.rounds)
				t.write(b.out)
			}()
			return errors.Join(b.timeServed(ctx, s, t), b.timeExplain(ctx, s, t))
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// timeServed times all that needs a running exporter.
func (b *bench) timeServed(ctx context.Context, s *site, t *table) error {
	c, err := b.exporterWith(allConditions)(ctx, s)
	if err != nil {
		return err
	}
	defer c.Kill()
	got, err := checkFindings(ctx, s, c)
	if err != nil {
		return err
	}
	for _, path := range []string{"/metrics", "/", "/findings.json"} {
		if err := b.timePage(ctx, c, path, t); err != nil {
			return err
		}
	}
	_, peak := c.meter.memory()
	t.add("the exporter after these", "", "peak memory "+mebibytes(peak))
	return b.timePrometheus(ctx, s, c, got.series, t)
}

// checkFindings demands a complete scrape of a fleet that has seen no churn.
func checkFindings(ctx context.Context, s *site, c *contender) (census, error) {
	got, err := newScraper(c.url+"/metrics", true).census(ctx)
	if err != nil {
		return got, err
	}
	return got, errors.Join(c.complete(got, s.contents), expect("findings", int(got.sum["kube_condition_findings"]), s.fleet.Failing()))
}

func (b *bench) timePage(ctx context.Context, c *contender, path string, t *table) error {
	page := newScraper(c.url+path, true)
	var cost scrapeCost
	var size int64
	took, err := b.medianTime(func() (_ time.Duration, err error) {
		cost, err = page.scrape(ctx, func(text io.Reader) (_ int64, err error) {
			size, err = discard(text)
			return size, err
		})
		return cost.read, err
	})
	if err != nil {
		return err
	}
	t.add("`"+path+"`", seconds(took), fmt.Sprintf("%s, %s on the wire", mebibytes(float64(size)), mebibytes(float64(cost.wireBytes))))
	return nil
}

// medianTime returns the median, in seconds, of a run for each round.
func (b *bench) medianTime(run func() (time.Duration, error)) (float64, error) {
	samples := make([]float64, b.rounds)
	for i := range samples {
		took, err := run()
		if err != nil {
			return 0, err
		}
		samples[i] = took.Seconds()
	}
	return median(samples), nil
}
