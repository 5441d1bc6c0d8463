package main

import (
	"log/slog"
	"runtime"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/fleet"
)

// BenchmarkRound is for profiling: 1% of 10,000 machines change and a scrape is
// put together, with no network and no other process.
func BenchmarkRound(b *testing.B) {
	b.Run("healthy", func(b *testing.B) { benchmarkRound(b, 0) })
	b.Run("failing", func(b *testing.B) { benchmarkRound(b, 5000) })
}

func benchmarkRound(b *testing.B, failing int) {
	const machines = 10000
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	known, err := catalog.Load(nil)
	must(err)
	generated, err := fleet.New(fleet.Options{Machines: machines, Failing: failing, Seed: 1, Now: time.Now()})
	must(err)
	empty := liveHeap()
	running := exporter.New(exporter.Options{Catalog: known, Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler), Now: time.Now})
	feeds, decoders := map[string]watch.Feed[*resource.Object]{}, map[string]*resource.Decoder{}
	for _, k := range fleet.Kinds() {
		kind := known.Kind(catalog.GroupKind{Group: k.Group, Kind: k.Kind})
		feeds[k.Kind], decoders[k.Kind] = running.Store.Objects(kind, ""), resource.NewDecoder(kind, running.Decoding)
		feeds[k.Kind].Up()
	}
	apply := func(object fleet.Object) {
		record, _, err := decoders[object.Kind.Kind].Decode(jx.DecodeBytes(object.JSON))
		must(err)
		feeds[object.Kind.Kind].Apply(record)
	}
	for object := range generated.Objects() {
		apply(object)
	}
	scrape, err := running.Store.Scrape()
	must(err)
	held := liveHeap() - empty

	var rounds [2][]fleet.Object
	for i := 7; i < machines; i += 100 {
		rounds[0] = append(rounds[0], generated.Machine(i, fleet.NodeNotReady, time.Now()))
		rounds[1] = append(rounds[1], generated.Machine(i, fleet.Recovered, time.Now()))
	}
	b.ReportAllocs()
	for round := 0; b.Loop(); round++ {
		for _, object := range rounds[round%2] {
			apply(object)
		}
		scrape, err = running.Store.Scrape()
		must(err)
	}
	b.ReportMetric(held/(1<<20), "heap-MiB")
	b.ReportMetric(float64(scrape.GzipSize())/(1<<20), "wire-MiB")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
