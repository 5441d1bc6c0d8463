package main

import (
	"context"
	"fmt"
	"time"

	"kube-condition-exporter/test/cluster"
)

// contender is a running program under measurement.
type contender struct {
	*cluster.Process
	name, url string
	meter     *meter
	scraper   *scraper
	figures   figures
	// synced is set for a program that has said so.
	synced bool
	// complete says what a scrape lacks.
	complete func(census, contents) error
}

type starter func(context.Context, *site) (*contender, error)

// sync waits for a complete scrape. The peer does not say when it has synced,
// so it is scraped only when idle, and not charged for scrapes that came too early.
func (c *contender) sync(ctx context.Context, s *site) error {
	window := time.Second
	if c.synced {
		window = calm
	}
	var wasted time.Duration
	for deadline := time.Now().Add(5 * time.Minute); ; {
		if err := settle(ctx, window, c.meter); err != nil {
			return err
		}
		before := c.meter.cpu()
		_, err := c.check(ctx, s)
		if err == nil {
			err = settle(ctx, calm, c.meter)
			c.figures.startCPU = (c.meter.cpu() - wasted).Seconds()
			return err
		}
		if c.synced || time.Now().After(deadline) {
			return fmt.Errorf("no complete scrape: %w", err)
		}
		wasted += c.meter.cpu() - before
	}
}

func (c *contender) check(ctx context.Context, s *site) (census, error) {
	got, err := c.scraper.census(ctx)
	if err != nil {
		return got, err
	}
	return got, c.complete(got, s.contents)
}

func (c *contender) awaitComplete(ctx context.Context, s *site) (got census, err error) {
	err = cluster.Eventually(ctx, 5*time.Second, func() (err error) {
		got, err = c.check(ctx, s)
		return err
	})
	if err != nil {
		return got, fmt.Errorf("the last scrape is not complete %w", err)
	}
	return got, c.meter.err
}

func (c *contender) blame(err error) error {
	log := c.Log()
	return fmt.Errorf("%s: %w\n%s", c.name, err, log[max(0, len(log)-2000):])
}
