package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"kube-condition-exporter/test/cluster"
)

const (
	scrapeInterval = 30 * time.Second
	// quickGap lies between the updates of a quick round: long enough for a
	// watcher to go back to sleep.
	quickGap = 10 * time.Millisecond
	// calm is how long a contender must be idle between the steps of a round.
	calm = 100 * time.Millisecond
)

// load says what a contender is put through.
type load struct {
	churn func(*site) []change
	// A quick round gives the costs of a scrape and of an update. Minutes in
	// real time add what idling costs, such as Go's collection every 2 minutes.
	rounds, minutes int
	noGzip          bool
}

func (b *bench) steadyLoad() load {
	return load{churn: (*site).steadyChurn, rounds: b.rounds, minutes: b.minutes}
}

// figures are one run's results, in seconds and bytes.
type figures struct {
	steadyMemory, peakMemory     float64
	readyAfter                   float64
	syncCPU, startCPU            float64 // startCPU includes the first scrape
	updateCPU, minuteCPU         float64
	scrape, scrapeDecompressed   float64
	wireBytes, textBytes, series float64
}

// trial is one contender on one site.
type trial struct {
	*contender
	site    *site
	load    load
	scraper *scraper
	figures figures
}

func (b *bench) measure(ctx context.Context, s *site, start starter, l load) (figures, error) {
	// Without this round the first contender would start on a calmer fleet.
	if err := s.apply(ctx, s.steadyChurn(), 0); err != nil {
		return figures{}, err
	}
	c, err := start(ctx, s)
	if err != nil {
		return figures{}, err
	}
	defer c.Kill()
	b.log.Printf("measuring %s: %d quick rounds, %dm in real time", c.name, l.rounds, l.minutes)
	t := &trial{contender: c, site: s, load: l, scraper: newScraper(c.url+"/metrics", !l.noGzip)}
	for _, step := range []func(context.Context) error{t.sync, t.quickRounds, t.realTime, t.finish} {
		if err := step(ctx); err != nil {
			log := c.Log()
			return figures{}, fmt.Errorf("%s: %w\n%s", c.name, err, log[max(0, len(log)-2000):])
		}
	}
	return t.figures, nil
}

// sync waits for a complete scrape. The peer does not say when it has synced,
// so it is scraped only when idle, and not charged for scrapes that came too early.
func (t *trial) sync(ctx context.Context) error {
	t.figures.readyAfter = t.readyAfter.Seconds()
	window := time.Second
	if t.readyAfter > 0 {
		window = calm
	}
	var wasted time.Duration
	for deadline := time.Now().Add(5 * time.Minute); ; {
		if err := t.meter.settle(ctx, window); err != nil {
			return err
		}
		before := t.meter.cpu()
		_, err := t.check(ctx)
		if err == nil {
			err = t.meter.settle(ctx, calm)
			t.figures.syncCPU, t.figures.startCPU = (before - wasted).Seconds(), (t.meter.cpu() - wasted).Seconds()
			return err
		}
		if t.readyAfter > 0 || time.Now().After(deadline) {
			return fmt.Errorf("no complete scrape: %w", err)
		}
		wasted += t.meter.cpu() - before
	}
}

func (t *trial) check(ctx context.Context) (census, error) {
	got, err := t.scraper.census(ctx)
	if err != nil {
		return got, err
	}
	return got, t.complete(got, t.site.contents)
}

func (t *trial) quickRounds(ctx context.Context) error {
	var reads, decompressed, sizes, resident []float64
	var updates int
	var updateCPU time.Duration
	start := t.meter.cpu()
	for range t.load.rounds {
		changes, before := t.load.churn(t.site), t.meter.cpu()
		if err := t.site.apply(ctx, changes, min(quickGap*time.Duration(len(changes)), scrapeInterval)); err != nil {
			return err
		}
		if err := t.meter.settle(ctx, calm); err != nil {
			return err
		}
		updates, updateCPU = updates+len(changes), updateCPU+t.meter.cpu()-before
		cost, err := t.scraper.scrape(ctx, discard)
		if err != nil {
			return err
		}
		if err := t.meter.settle(ctx, calm); err != nil {
			return err
		}
		memory, _ := t.meter.memory()
		reads, decompressed = append(reads, cost.read.Seconds()), append(decompressed, (cost.read+cost.decompress).Seconds())
		sizes, resident = append(sizes, float64(cost.wireBytes)), append(resident, memory)
	}
	f := &t.figures
	f.scrape, f.scrapeDecompressed, f.wireBytes, f.steadyMemory = median(reads), median(decompressed), median(sizes), median(resident)
	f.updateCPU = updateCPU.Seconds() / float64(updates)
	f.minuteCPU = (t.meter.cpu() - start).Seconds() / float64(t.load.rounds) * float64(time.Minute/scrapeInterval)
	return nil
}

// realTime replaces the quick rounds' CPU per minute and steady memory.
func (t *trial) realTime(ctx context.Context) error {
	if t.load.minutes == 0 {
		return nil
	}
	var resident []float64
	began, start := time.Now(), t.meter.cpu()
	for round := range time.Duration(t.load.minutes) * time.Minute / scrapeInterval {
		if err := t.site.apply(ctx, t.load.churn(t.site), time.Until(began.Add((round+1)*scrapeInterval))); err != nil {
			return err
		}
		if _, err := t.scraper.scrape(ctx, discard); err != nil {
			return err
		}
		memory, _ := t.meter.memory()
		resident = append(resident, memory)
	}
	err := t.meter.settle(ctx, calm)
	t.figures.minuteCPU = (t.meter.cpu() - start).Seconds() / float64(t.load.minutes)
	t.figures.steadyMemory = median(resident)
	return err
}

// finish proves that the contender kept up with the updates that were timed.
func (t *trial) finish(ctx context.Context) error {
	err := cluster.Eventually(ctx, 5*time.Second, func() error {
		got, err := t.check(ctx)
		t.figures.series, t.figures.textBytes = float64(got.series), float64(got.bytes)
		return err
	})
	if err != nil {
		return fmt.Errorf("the last scrape is not complete %w", err)
	}
	_, t.figures.peakMemory = t.meter.memory()
	return t.meter.err
}

func median(samples []float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
