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
