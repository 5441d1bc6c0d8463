package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
)

// comparison holds the runs of the side-by-side scenario. Peer has one for each
// of its modes, or none.
type comparison struct {
	exporter, abnormal figures
	peer               []figures
}

// rivals returns the exporter in both condition modes, and then the peer with gzip off and on.
func (b *bench) rivals(ctx context.Context) ([]starter, error) {
	ours := []starter{b.exporterWith(allConditions), b.exporterWith(abnormalConditions)}
	if b.noPeer {
		return ours, nil
	}
	if b.standIn || b.sizes[0] > largestRealFleet {
		return nil, errors.New("kube-state-metrics is measured only on the real API server: add -no-peer")
	}
	b.log.Printf("installing kube-state-metrics %s", peerVersion)
	peer, err := installPeer(ctx)
	return append(ours, peerWith(peer, false), peerWith(peer, true)), err
}

func (b *bench) compare(ctx context.Context) error {
	starters, err := b.rivals(ctx)
	if err != nil {
		return err
	}
	return b.onSite(ctx, siteOptions{machines: b.sizes[0]}, func(s *site) error {
		all, err := b.measure(ctx, s, starters, (*trial).quickRounds, (*trial).realTime, (*trial).plainRounds, (*trial).audit, (*trial).worstDay)
		if err != nil {
			return err
		}
		b.heading("Side by side with kube-state-metrics "+peerVersion, s.String())
		comparison{all[0], all[1], all[2:]}.table().write(b.out)
		return nil
	})
}

func (c comparison) table() *table {
	t := newTable("", "Exporter", "Peer", "Peer with gzip", "Times better than the peer's best", "Target", "Holds")
	row := func(name string, ours figures, target float64, format func(float64) string, pick func(figures) float64) {
		if pick(ours) == 0 {
			return // its phase did not run
		}
		cells := []string{name, format(pick(ours)), "-", "-", "-", "", ""}
		if len(c.peer) > 0 {
			plain, gzip := pick(c.peer[0]), pick(c.peer[1])
			ratio := min(plain, gzip) / pick(ours)
			cells[2], cells[3], cells[4] = format(plain), format(gzip), fmt.Sprintf("%.1f", ratio)
			if target > 0 {
				cells[5], cells[6] = strconv.FormatFloat(target, 'g', -1, 64), verdict(ratio >= target)
			}
		}
		t.add(cells...)
	}
	row("Resident memory, steady", c.exporter, 8, mebibytes, func(f figures) float64 { return f.steadyMemory })
	row("The same, without the program's own pages", c.exporter, 0, mebibytes, func(f figures) float64 { return f.anonymousMemory })
	row("Resident memory, peak", c.exporter, 10, mebibytes, func(f figures) float64 { return f.peakMemory })
	row("One scrape", c.exporter, 12, seconds, func(f figures) float64 { return f.scrape })
	row("CPU per minute", c.exporter, 6, seconds, func(f figures) float64 { return f.minuteCPU })
	row("CPU to start", c.exporter, 6, seconds, func(f figures) float64 { return f.startCPU })
	row("CPU per update", c.exporter, 4, seconds, func(f figures) float64 { return f.updateCPU })
	row("Bytes on the wire", c.exporter, 2.5, mebibytes, func(f figures) float64 { return f.wireBytes })
	row("Every Machine failing: one scrape", c.exporter, 1, seconds, func(f figures) float64 { return f.worstScrape })
	row("Every Machine failing: peak memory", c.exporter, 6, mebibytes, func(f figures) float64 { return f.worstPeakMemory })
	row("A scrape without gzip", c.exporter, 1.5, seconds, func(f figures) float64 { return f.plainScrape })
	row("Series", c.exporter, 1.6, count, func(f figures) float64 { return f.series })
	row("Series with `--conditions=abnormal`", c.abnormal, 50, count, func(f figures) float64 { return f.series })
	return t
}
