package main

import (
	"context"
	"errors"
	"time"

	"kube-condition-exporter/test/monitoring"
)

// interfaces times what people use, on a fleet of which half is failing.
func (b *bench) interfaces(ctx context.Context) error {
	return b.onSite(ctx, siteOptions{machines: b.sizes[0], failing: b.sizes[0] / 2}, func(s *site) error {
		t := newTable("", "Time", "Notes")
		err := errors.Join(b.timeServed(ctx, s, t), b.timeExplain(ctx, s, t)) // one broken interface spares the figures of the others
		b.heading("The interfaces with "+count(float64(s.fleet.Failing()))+" findings", s.String())
		t.write(b.out)
		return err
	})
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
	for _, path := range []string{"/metrics", "/", "/findings.json", "/findings.json?limit=all"} {
		if err := b.timePage(ctx, c, path, t); err != nil {
			return err
		}
	}
	t.add("the exporter after these", "", "peak memory "+mebibytes(c.meter.memory().peak))
	return b.withPrometheus(ctx, c, got.series, func(p *monitoring.Prometheus) error {
		return errors.Join(timeRules(ctx, p.API, t), b.timeDashboards(ctx, s, p.API, t))
	})
}

// checkFindings demands a complete scrape of a fleet that has seen no churn.
func checkFindings(ctx context.Context, s *site, c *contender) (census, error) {
	got, err := c.scraper.census(ctx)
	if err != nil {
		return got, err
	}
	return got, errors.Join(c.complete(got, s.contents), expect("findings", int(got.sum["kube_condition_findings"]), s.fleet.Failing()))
}

func (b *bench) timePage(ctx context.Context, c *contender, path string, t *table) error {
	page := newScraper(c.url + path)
	var cost scrapeCost
	took, err := b.medianTime(func() (_ time.Duration, err error) {
		cost, err = page.scrape(ctx, gzipped, nil)
		return cost.read, err
	})
	if err != nil {
		return err
	}
	t.add("`"+path+"`", seconds(took), mebibytes(float64(cost.wireBytes))+" on the wire")
	return nil
}

// medianTime returns the median, in seconds, of a run for each round.
func (b *bench) medianTime(run func() (time.Duration, error)) (float64, error) {
	samples := make([]float64, b.roundCount)
	for i := range samples {
		took, err := run()
		if err != nil {
			return 0, err
		}
		samples[i] = took.Seconds()
	}
	return median(samples), nil
}
