package main

import (
	"context"
	"errors"
	"fmt"
)

// peakOverSteady is how far a start by plain LIST may exceed the steady memory.
const peakOverSteady = 3

// variant is one row of a scenario that measures the exporter alone.
type variant struct {
	name, conditions string
	load             load
}

// siteVariants are the rows that share an API server.
type siteVariants struct {
	options  siteOptions
	variants []variant
}

func (b *bench) usual(name string) variant { return variant{name, allConditions, b.steadyLoad()} }

// tabulate measures each variant and prints a row for it.
func (b *bench) tabulate(ctx context.Context, title string, sites ...siteVariants) ([]figures, error) {
	t := newTable("machines", "case", "server", "memory, steady", "memory, peak", "series", "body", "on the wire",
		"ready after", "CPU to start", "one scrape", "CPU per update", "CPU per minute")
	var results []figures
	defer func() { // a late failure leaves the earlier rows
		b.heading(title, "The exporter alone")
		t.write(b.out)
	}()
	for _, each := range sites {
		err := b.onSite(ctx, each.options, func(s *site) error {
			for _, v := range each.variants {
				f, err := b.measure(ctx, s, b.exporterWith(v.conditions), v.load)
				if err != nil {
					return err
				}
				results = append(results, f)
				t.add(count(float64(s.fleet.Machines())), v.name, s.server, mebibytes(f.steadyMemory), mebibytes(f.peakMemory),
					count(f.series), mebibytes(f.textBytes), mebibytes(f.wireBytes),
					seconds(f.readyAfter), seconds(f.startCPU), seconds(f.scrape), seconds(f.updateCPU), seconds(f.minuteCPU))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (b *bench) scale(ctx context.Context) error {
	var sites []siteVariants
	for _, size := range b.sizes {
		options := b.options()
		options.machines = size
		sites = append(sites, siteVariants{options, []variant{b.usual("`all`"), {"`abnormal`", abnormalConditions, b.steadyLoad()}}})
	}
	_, err := b.tabulate(ctx, "Sizing", sites...)
	return err
}

func (b *bench) plainList(ctx context.Context) error {
	old := b.options()
	old.noStreamingLists = true
	results, err := b.tabulate(ctx, "Start-up by plain LIST",
		siteVariants{b.options(), []variant{b.usual("streaming list")}},
		siteVariants{old, []variant{b.usual("plain LIST")}})
	if err != nil {
		return err
	}
	// Memory that the LIST left behind must not raise the figure it is held against.
	ratio := results[1].peakMemory / min(results[0].steadyMemory, results[1].steadyMemory)
	fmt.Fprintf(b.out, "The peak by plain LIST is %.2f times the lower steady figure. At most %d: %s.\n", ratio, peakOverSteady, verdict(ratio <= peakOverSteady))
	return nil
}

func (b *bench) rollout(ctx context.Context) error {
	all := b.usual("every machine changes")
	all.load.churn = (*site).fleetWideChurn
	_, err := b.tabulate(ctx, "A fleet-wide rollout", siteVariants{b.options(), []variant{b.usual("1% change"), all}})
	return err
}

func (b *bench) noGzip(ctx context.Context) error {
	plain := b.usual("no gzip")
	plain.load.noGzip = true
	_, err := b.tabulate(ctx, "A scrape without gzip", siteVariants{b.options(), []variant{b.usual("gzip"), plain}})
	return err
}

func (b *bench) unrelatedCRDs(ctx context.Context) error {
	crowded := b.options()
	crowded.unrelatedCRDs = b.crds
	_, err := b.tabulate(ctx, "Unrelated CRDs",
		siteVariants{b.options(), []variant{b.usual("no unrelated CRDs")}},
		siteVariants{crowded, []variant{b.usual(count(float64(b.crds)) + " unrelated CRDs")}})
	return err
}

func (b *bench) serve(ctx context.Context) error {
	b.standIn = true
	return b.onSite(ctx, b.options(), func(s *site) error {
		b.log.Printf("serving %s until interrupted; the kubeconfig is", s)
		fmt.Fprintln(b.out, s.kubeconfig)
		var err error
		for err == nil {
			err = s.apply(ctx, s.steadyChurn(), scrapeInterval)
		}
		if errors.Is(err, context.Canceled) { // an interrupt is how serving ends
			return nil
		}
		return err
	})
}
