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

func (b *bench) compare(ctx context.Context) (err error) {
	var peer string
	if !b.noPeer {
		if b.standIn || b.sizes[0] > largestRealFleet {
			return errors.New("kube-state-metrics is measured only on the real API server: add -no-peer")
		}
		b.log.Printf("installing kube-state-metrics %s", peerVersion)
		if peer, err = installPeer(ctx); err != nil {
			return err
		}
	}
	return b.onSite(ctx, b.options(), func(s *site) (err error) {
		var c comparison
		full := b.steadyLoad()
		// Leaving out the real time can only flatter the peer's CPU per minute,
		// and the gzip mode is there for its bytes.
		brief := load{churn: full.churn, rounds: min(full.rounds, 3)}
		if c.exporter, err = b.measure(ctx, s, b.exporterWith(allConditions), full); err != nil {
			return err
		}
		if c.abnormal, err = b.measure(ctx, s, b.exporterWith(abnormalConditions), brief); err != nil {
			return err
		}
		if !b.noPeer {
			c.peer = make([]figures, 2)
			if c.peer[0], err = b.measure(ctx, s, peerWith(peer, false), full); err != nil {
				return err
			}
			if c.peer[1], err = b.measure(ctx, s, peerWith(peer, true), brief); err != nil {
				return err
			}
		}
		b.heading("Side by side with kube-state-metrics "+peerVersion, s.String())
		c.table().write(b.out)
		fmt.Fprintf(b.out, "The targets are for 10,000 machines. The peer's gzip mode ran %d quick rounds and no real time.\n", brief.rounds)
		return nil
	})
}

func (c comparison) table() *table {
	t := newTable("", "exporter", "peer, no gzip", "peer, gzip", "times better than the peer's best", "target", "holds")
	row := func(name string, ours figures, target float64, format func(float64) string, pick func(figures) float64) {
		cells := []string{name, format(pick(ours)), "-", "-", "-", "", ""}
		if target > 0 {
			cells[5] = strconv.FormatFloat(target, 'g', -1, 64)
		}
		if len(c.peer) > 0 {
			plain, gzip := pick(c.peer[0]), pick(c.peer[1])
			ratio := min(plain, gzip) / pick(ours)
			cells[2], cells[3], cells[4] = format(plain), format(gzip), fmt.Sprintf("%.2f", ratio)
			if target > 0 {
				cells[6] = verdict(ratio >= target)
			}
		}
		t.add(cells...)
	}
	row("resident memory, steady", c.exporter, 10, mebibytes, func(f figures) float64 { return f.steadyMemory })
	row("resident memory, peak", c.exporter, 8, mebibytes, func(f figures) float64 { return f.peakMemory })
	row("time of one scrape", c.exporter, 10, seconds, func(f figures) float64 { return f.scrape })
	row("the same, and decompressing it", c.exporter, 0, seconds, func(f figures) float64 { return f.scrapeDecompressed })
	row("CPU per minute", c.exporter, 8, seconds, func(f figures) float64 { return f.minuteCPU })
	row("CPU to start, sync and serve a first scrape", c.exporter, 5, seconds, func(f figures) float64 { return f.startCPU })
	row("the same, without the scrape", c.exporter, 0, seconds, func(f figures) float64 { return f.syncCPU })
	row("CPU per update", c.exporter, 3, seconds, func(f figures) float64 { return f.updateCPU })
	row("bytes on the wire", c.exporter, 2, mebibytes, func(f figures) float64 { return f.wireBytes })
	row("series", c.exporter, 1.6, count, func(f figures) float64 { return f.series })
	row("series, `--conditions=abnormal`", c.abnormal, 50, count, func(f figures) float64 { return f.series })
	return t
}
