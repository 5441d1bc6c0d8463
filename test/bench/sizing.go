package main

import "context"

// sizing measures the exporter alone on the stand-in, calm and then with every Machine failing.
func (b *bench) sizing(ctx context.Context) error {
	b.standIn = true
	t := newTable("Machines", "`--conditions`", "Memory, steady", "Peak", "Peak, every Machine failing", "Series", "Body", "On the wire", "One scrape")
	defer func() { // a late failure leaves the earlier rows
		b.heading("Sizing", "The exporter alone, on the stand-in")
		t.write(b.out)
	}()
	modes := []string{allConditions, abnormalConditions}
	for _, size := range b.sizes {
		err := b.onSite(ctx, siteOptions{machines: size, nodes: true}, func(s *site) error {
			all, err := b.measure(ctx, s, []starter{b.exporterWith(modes[0]), b.exporterWith(modes[1])}, (*trial).quickRounds, (*trial).audit, (*trial).worstDay)
			for i, f := range all {
				t.add(count(float64(size)), "`"+modes[i]+"`", mebibytes(f.steadyMemory), mebibytes(f.peakMemory), mebibytes(f.worstPeakMemory),
					count(f.series), mebibytes(f.textBytes), mebibytes(f.wireBytes), seconds(f.scrape))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// starts measures what Nodes add, and a start by plain LIST.
func (b *bench) starts(ctx context.Context) error {
	b.standIn = true
	t := newTable("", "Memory, steady", "Peak", "CPU to start", "Ready after")
	for _, row := range []struct {
		name    string
		options siteOptions
	}{
		{"Streaming lists, no Nodes", siteOptions{}},
		{"Streaming lists, a Node for each machine", siteOptions{nodes: true}},
		{"Plain lists, a Node for each machine", siteOptions{nodes: true, noStreamingLists: true}},
	} {
		row.options.machines = b.sizes[0]
		err := b.onSite(ctx, row.options, func(s *site) error {
			all, err := b.measure(ctx, s, []starter{b.exporterWith(allConditions)}, (*trial).quickRounds, (*trial).audit)
			for _, f := range all {
				t.add(row.name, mebibytes(f.steadyMemory), mebibytes(f.peakMemory), seconds(f.startCPU), seconds(f.readyAfter))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	b.heading("Starting", count(float64(b.sizes[0]))+" machines on the stand-in")
	t.write(b.out)
	return nil
}
