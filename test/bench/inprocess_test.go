package main

import (
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/metrics"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/fleet"
)

// These benchmarks are for profiling: they have no network and no other process.

const profiledMachines = 10_000

// inProcess is an exporter that is fed directly, and whose clock the benchmark moves.
type inProcess struct {
	*testing.B
	*exporter.Exporter
	now   time.Time
	kinds map[catalog.GroupKind]fedKind
}

type fedKind struct {
	*resource.Decoder
	watch.Feed[*resource.Object]
}

func newInProcess(b *testing.B) *inProcess {
	e := &inProcess{B: b, now: time.Now(), kinds: map[catalog.GroupKind]fedKind{}}
	known, err := catalog.Load(nil)
	e.must(err)
	e.Exporter = exporter.New(exporter.Options{
		Catalog: known, Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler), Now: func() time.Time { return e.now },
	})
	b.ReportAllocs()
	return e
}

func (e *inProcess) must(err error) {
	if err != nil {
		e.Fatal(err)
	}
}

func (e *inProcess) apply(gk catalog.GroupKind, json []byte) {
	fed, known := e.kinds[gk]
	if !known {
		kind := e.Decoding.Catalog.Kind(gk)
		fed = fedKind{resource.NewDecoder(kind, e.Decoding), e.Store.Objects(kind, "")}
		e.kinds[gk] = fed
		fed.Up()
	}
	record, _, err := fed.Decode(jx.DecodeBytes(json))
	e.must(err)
	fed.Apply(record)
}

func (e *inProcess) put(objects ...fleet.Object) {
	for _, o := range objects {
		e.apply(catalog.GroupKind{Group: o.Kind.Group, Kind: o.Kind.Kind}, o.JSON)
	}
}

func (e *inProcess) load(failing int) *fleet.Fleet {
	generated, err := fleet.New(fleet.Options{Machines: profiledMachines, Failing: failing, Seed: 1, Now: e.now})
	e.must(err)
	for object := range generated.Objects() {
		e.put(object)
	}
	return generated
}

func (e *inProcess) scrape() metrics.Scrape {
	e.Store.Discovery().Up()
	scrape, err := e.Store.Scrape()
	e.must(err)
	return scrape
}

func (e *inProcess) report() {
	e.ReportMetric(float64(e.scrape().GzipSize())/(1<<20), "wire-MiB")
	e.ReportMetric(float64(len(e.Store.View().Findings)), "findings")
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	e.ReportMetric(float64(stats.HeapAlloc)/(1<<20), "heap-MiB")
	runtime.KeepAlive(e)
}

// BenchmarkRound changes 1% of the machines and puts a scrape together.
func BenchmarkRound(b *testing.B) {
	e := newInProcess(b)
	generated := e.load(0)
	var rounds [2][]fleet.Object
	for i := 7; i < profiledMachines; i += 100 {
		rounds[0] = append(rounds[0], generated.Machine(i, fleet.NodeNotReady, e.now))
		rounds[1] = append(rounds[1], generated.Machine(i, fleet.Recovered, e.now))
	}
	e.scrape()
	for round := 0; b.Loop(); round++ {
		e.put(rounds[round%2]...)
		e.must(e.scrape().WriteGzip(io.Discard))
	}
	e.report()
}

func BenchmarkWithoutGzip(b *testing.B) {
	e := newInProcess(b)
	e.load(0)
	for scrape := e.scrape(); b.Loop(); {
		e.must(scrape.WriteText(io.Discard))
	}
}

// BenchmarkEveryMachineFailing times a scrape before which every Machine has got a new message.
func BenchmarkEveryMachineFailing(b *testing.B) {
	e := newInProcess(b)
	generated := e.load(0)
	e.scrape()
	for attempt := 1; b.Loop(); attempt++ {
		b.StopTimer()
		e.now = e.now.Add(time.Second)
		for i := range profiledMachines {
			e.put(generated.FailingMachine(i, attempt))
		}
		b.StartTimer()
		e.scrape()
	}
	e.report()
}

const longAgo = `"2026-01-01T00:00:00Z"`

func failing(conditionType, reason string) string {
	return fmt.Sprintf(`{"type":%q,"status":"False","reason":%q,"message":"it failed","lastTransitionTime":%s}`, conditionType, reason, longAgo)
}

// BenchmarkBrokenNodeClasses and BenchmarkFailingResourceSets have many causes beside many symptoms, which must not cost their product.
func BenchmarkBrokenNodeClasses(b *testing.B) {
	e := newInProcess(b)
	for i := range 2000 {
		e.apply(catalog.GroupKind{Group: "karpenter.k8s.aws", Kind: "EC2NodeClass"}, fmt.Appendf(nil,
			`{"metadata":{"name":"c%d","creationTimestamp":%s},"status":{"conditions":[%s,%s]}}`,
			i, longAgo, failing("SubnetsReady", "SubnetsNotFound"), failing("Ready", "UnhealthyDependents")))
		e.apply(catalog.GroupKind{Group: "karpenter.sh", Kind: "NodePool"}, fmt.Appendf(nil,
			`{"metadata":{"name":"p%d","creationTimestamp":%s},"status":{"conditions":[%s,%s]},
			"spec":{"template":{"spec":{"nodeClassRef":{"group":"karpenter.k8s.aws","kind":"EC2NodeClass","name":"c%[1]d"}}}}}`,
			i, longAgo, failing("NodeClassReady", "NodeClassNotReady"), failing("Ready", "UnhealthyDependents")))
	}
	for e.scrape(); b.Loop(); {
		e.scrape()
	}
	e.report()
}

func BenchmarkFailingResourceSets(b *testing.B) {
	e := newInProcess(b)
	generated := e.load(profiledMachines / 2)
	for i := range 2000 {
		e.apply(catalog.GroupKind{Group: "addons.cluster.x-k8s.io", Kind: "ClusterResourceSet"}, fmt.Appendf(nil,
			`{"metadata":{"name":"s%d","namespace":%q,"creationTimestamp":%s},"status":{"conditions":[%s]}}`,
			i, generated.Members(i * 5)[0].Namespace, longAgo, failing("ResourcesApplied", "InternalError")))
	}
	for e.scrape(); b.Loop(); {
		e.scrape()
	}
	e.report()
}
