package main

import (
	"context"
	"time"

	"kube-condition-exporter/test/monitoring"
)

// prometheusCost measures a real Prometheus with the shipped rules that scrapes one contender, for each in turn.
func (b *bench) prometheusCost(ctx context.Context) error {
	starters, err := b.rivals(ctx)
	if err != nil {
		return err
	}
	starters = starters[:min(len(starters), 3)] // gzip would only add to what the peer costs Prometheus
	return b.onSite(ctx, siteOptions{machines: b.sizes[0]}, func(s *site) error {
		results := newTable("Prometheus scrapes", "Series", "Its resident memory", "Its CPU for each scrape")
		for _, start := range starters {
			_, err := b.measure(ctx, s, []starter{start}, (*trial).audit, func(t *trial, ctx context.Context) error {
				return t.each(func(c *contender) error { return t.meterPrometheus(ctx, c, results) })
			})
			if err != nil {
				return err
			}
		}
		b.heading("What Prometheus pays", s.String())
		results.write(b.out)
		return nil
	})
}

func (t *trial) meterPrometheus(ctx context.Context, c *contender, results *table) error {
	return t.withPrometheus(ctx, c, int(c.figures.series), func(p *monitoring.Prometheus) error {
		m := &meter{pid: p.PID()}
		before := m.cpu()
		if err := t.site.apply(ctx, t.site.steadyChurn(), time.Duration(t.roundCount)*prometheusInterval); err != nil {
			return err
		}
		cpu := (m.cpu() - before).Seconds() / float64(t.roundCount)
		results.add(c.name, count(c.figures.series), mebibytes(m.memory().resident), seconds(cpu))
		return m.err
	})
}
