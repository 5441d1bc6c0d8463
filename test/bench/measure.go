package main

import (
	"context"
	"slices"
	"time"
)

const (
	scrapeInterval = 30 * time.Second
	// quickGap lies between the updates of a quick round: long enough for a
	// watcher to go back to sleep.
	quickGap = 10 * time.Millisecond
	// calm is how long a contender must be idle between the steps of a round.
	calm = 100 * time.Millisecond
	// shortPhase is the most rounds without gzip, and on the worst day. After three
	// changes the exporter holds a finding's message back, which would flatter it.
	shortPhase = 3
)

// figures are one contender's results, in seconds and bytes.
type figures struct {
	anonymousMemory              float64
	steadyMemory, peakMemory     float64
	startCPU                     float64 // includes the first scrape
	updateCPU, minuteCPU         float64
	scrape, plainScrape          float64
	wireBytes, textBytes, series float64
	worstScrape, worstPeakMemory float64
}

// trial is some contenders that watch one site. They see the same updates, and are scraped in turn.
type trial struct {
	*bench
	site       *site
	contenders []*contender
}

// phase is a step of a trial. It fills in some of each contender's figures.
type phase func(*trial, context.Context) error

// measure starts the contenders one after another, and takes them through the phases.
func (b *bench) measure(ctx context.Context, s *site, starters []starter, phases ...phase) ([]figures, error) {
	t := &trial{bench: b, site: s}
	defer func() {
		for _, c := range t.contenders {
			c.Kill()
		}
	}()
	for _, start := range starters {
		c, err := start(ctx, s)
		if err != nil {
			return nil, err
		}
		t.contenders = append(t.contenders, c)
		b.log.Printf("started %s", c.name)
		if err := c.sync(ctx, s); err != nil {
			return nil, c.blame(err)
		}
	}
	for _, run := range phases {
		if err := run(t, ctx); err != nil {
			return nil, err
		}
	}
	var results []figures
	for _, c := range t.contenders {
		results = append(results, c.figures)
	}
	return results, nil
}

func (t *trial) each(do func(*contender) error) error {
	for _, c := range t.contenders {
		if err := do(c); err != nil {
			return c.blame(err)
		}
	}
	return nil
}

// settle waits until all are idle, so that what one step leaves behind is charged neither to the next nor to a rival.
func (t *trial) settle(ctx context.Context) error {
	var meters []*meter
	for _, c := range t.contenders {
		meters = append(meters, c.meter)
	}
	return settle(ctx, calm, meters...)
}

// samples holds what each round of a phase measured.
type samples struct {
	scrape, wireBytes   []float64
	resident, anonymous []float64
	updates             int
	updateCPU           time.Duration
}

// rounds updates the fleet and scrapes each contender, a number of times. update returns how many objects it changed.
func (t *trial) rounds(ctx context.Context, count int, encoding string, update func(round int) (int, error)) (map[*contender]*samples, error) {
	taken := map[*contender]*samples{}
	for _, c := range t.contenders {
		taken[c] = &samples{}
	}
	for round := range count {
		for c, s := range taken {
			s.updateCPU -= c.meter.cpu()
		}
		updates, err := update(round)
		if err == nil {
			err = t.settle(ctx)
		}
		if err != nil {
			return nil, err
		}
		for c, s := range taken {
			s.updates, s.updateCPU = s.updates+updates, s.updateCPU+c.meter.cpu()
		}
		err = t.each(func(c *contender) error {
			cost, err := c.scraper.scrape(ctx, encoding, nil)
			if err == nil {
				err = t.settle(ctx)
			}
			s, held := taken[c], c.meter.memory()
			s.scrape, s.wireBytes = append(s.scrape, cost.read.Seconds()), append(s.wireBytes, float64(cost.wireBytes))
			s.resident, s.anonymous = append(s.resident, held.resident), append(s.anonymous, held.anonymous)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return taken, nil
}

func (t *trial) quickChurn(ctx context.Context) func(int) (int, error) {
	return func(int) (int, error) {
		changes := t.site.steadyChurn()
		return len(changes), t.site.apply(ctx, changes, min(quickGap*time.Duration(len(changes)), scrapeInterval))
	}
}

// quickRounds gives the costs of a scrape and of an update.
func (t *trial) quickRounds(ctx context.Context) error {
	t.log.Printf("%d quick rounds", t.roundCount)
	taken, err := t.rounds(ctx, t.roundCount, gzipped, t.quickChurn(ctx))
	for c, s := range taken {
		f := &c.figures
		f.scrape, f.wireBytes, f.steadyMemory, f.anonymousMemory = median(s.scrape), median(s.wireBytes), median(s.resident), median(s.anonymous)
		f.updateCPU = s.updateCPU.Seconds() / float64(s.updates)
	}
	return err
}

// realTime adds what idling costs, such as Go's collection every 2 minutes. It replaces the quick rounds' steady memory.
func (t *trial) realTime(ctx context.Context) error {
	if t.minutes == 0 {
		return nil
	}
	t.log.Printf("%dm in real time", t.minutes)
	began, start := time.Now(), map[*contender]time.Duration{}
	for _, c := range t.contenders {
		start[c] = c.meter.cpu()
	}
	taken, err := t.rounds(ctx, int(time.Duration(t.minutes)*time.Minute/scrapeInterval), gzipped, func(round int) (int, error) {
		changes := t.site.steadyChurn()
		return len(changes), t.site.apply(ctx, changes, time.Until(began.Add(time.Duration(round+1)*scrapeInterval)))
	})
	for c, s := range taken {
		f := &c.figures
		f.minuteCPU, f.steadyMemory, f.anonymousMemory = (c.meter.cpu()-start[c]).Seconds()/float64(t.minutes), median(s.resident), median(s.anonymous)
	}
	return err
}

func (t *trial) plainRounds(ctx context.Context) error {
	t.log.Print("rounds without gzip")
	taken, err := t.rounds(ctx, min(t.roundCount, shortPhase), plain, t.quickChurn(ctx))
	for c, s := range taken {
		c.figures.plainScrape = median(s.scrape)
	}
	return err
}

// audit proves that the contenders kept up with the updates that were timed.
func (t *trial) audit(ctx context.Context) error {
	return t.each(func(c *contender) error {
		got, err := c.awaitComplete(ctx, t.site)
		c.figures.series, c.figures.textBytes = float64(got.series), float64(got.bytes)
		c.figures.peakMemory = c.meter.memory().peak
		return err
	})
}

// worstDay has every Machine fail, with a new message before each scrape. The fleet stays so.
func (t *trial) worstDay(ctx context.Context) error {
	t.log.Print("the worst day")
	taken, err := t.rounds(ctx, min(t.roundCount, shortPhase), gzipped, func(round int) (int, error) {
		if err := t.site.failEverything(ctx, round+1); err != nil {
			return 0, err
		}
		// The API server may still be working through the burst while its watchers are idle.
		return t.site.fleet.Machines(), t.site.awaitCache(ctx)
	})
	if err != nil {
		return err
	}
	return t.each(func(c *contender) error {
		c.figures.worstScrape = median(taken[c].scrape)
		c.figures.worstPeakMemory = c.meter.memory().peak
		_, err := c.check(ctx, t.site)
		return err
	})
}

func median(samples []float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
