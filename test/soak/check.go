package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

const mebibyte = 1 << 20

// reading is the exporter's size at one scrape.
type reading struct {
	// heapGoal follows the live heap, whatever garbage there is at that moment.
	resident, heapGoal, goroutines, series float64
}

func (r reading) String() string {
	return fmt.Sprintf("resident %.1f MiB, heap goal %.1f MiB, %.0f goroutines, %.0f series", r.resident/mebibyte, r.heapGoal/mebibyte, r.goroutines, r.series)
}

func read(ctx context.Context, e *cluster.Exporter) (reading, error) {
	scrape, err := e.Scrape(ctx)
	if err != nil {
		return reading{}, err
	}
	return reading{
		resident:   scrape.Select("process_resident_memory_bytes").Sum(),
		heapGoal:   scrape.Select("go_memstats_next_gc_bytes").Sum(),
		goroutines: scrape.Select("go_goroutines").Sum(),
		series:     float64(len(scrape)),
	}, nil
}

// checkFlat compares the second quarter of the run with the last. The first is for warming up.
func checkFlat(readings []reading) error {
	const allowedGrowth = 1.1
	quarter := len(readings) / 4
	var errs []error
	for _, measure := range []struct {
		name string
		of   func(reading) float64
	}{
		{"resident bytes", func(r reading) float64 { return r.resident }},
		{"heap goal", func(r reading) float64 { return r.heapGoal }},
		{"goroutines", func(r reading) float64 { return r.goroutines }},
		{"series", func(r reading) float64 { return r.series }},
	} {
		early, late := median(readings[quarter:2*quarter], measure.of), median(readings[3*quarter:], measure.of)
		fmt.Printf("median %s: %.0f in the second quarter, %.0f in the last\n", measure.name, early, late)
		if late > early*allowedGrowth {
			errs = append(errs, fmt.Errorf("%s grew by %.0f%%", measure.name, 100*(late/early-1)))
		}
	}
	return errors.Join(errs...)
}

func median(readings []reading, of func(reading) float64) float64 {
	var values []float64
	for _, r := range readings {
		values = append(values, of(r))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func checkEqual(ctx context.Context, veteran, fresh *cluster.Exporter) error {
	return cluster.Eventually(ctx, 30*time.Second, func() error {
		got, err := presentState(ctx, veteran)
		if err != nil {
			return err
		}
		want, err := presentState(ctx, fresh)
		if err != nil {
			return err
		}
		if len(want) == 0 || !slices.Equal(want, got) {
			return fmt.Errorf("the scrapes differ (-fresh +soaked):\n%.8000s", cmp.Diff(want, got))
		}
		fmt.Printf("%d series equal a fresh exporter's\n", len(want))
		return nil
	})
}

// presentState is what a scrape says that depends on the objects alone. Left
// out is what draws on what an exporter saw earlier: the counters, the messages,
// which it holds steady, and the times of failures, which it joins into runs.
func presentState(ctx context.Context, e *cluster.Exporter) ([]string, error) {
	scrape, err := e.Scrape(ctx)
	if err != nil {
		return nil, err
	}
	state := append(scrape.Select(ct.FindingSince), scrape.Select(ct.FindingDue)...)
	for i := range state {
		if state[i].Labels["activity"] != "drain" {
			state[i].Value = 0
		}
	}
	for _, metric := range []string{ct.Status, ct.LastTransition, ct.ObjectState, ct.Objects, ct.Findings, ct.WatchUp, "kube_condition_pool_replicas"} {
		state = append(state, scrape.Select(metric)...)
	}
	return state.Lines(), nil
}
