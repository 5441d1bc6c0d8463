package watch

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

type nodeJournal struct{ journal }

func (j nodeJournal) Nodes() Feed[*resource.Node] { return nodeCounter{j.journal["Node"]} }

type nodeCounter struct{ entries[*resource.Node] }

func (c nodeCounter) Replace(nodes []*resource.Node) { c.note(fmt.Sprint(len(nodes), " Nodes")) }

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools are emptied in two rounds
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// It runs alone, since it measures the whole heap.
func TestTenThousandNodesCostUnderFiveMiB(t *testing.T) {
	const nodes = 10_000
	images := strings.Repeat(`{"names": ["registry.example/team/app@sha256:`+strings.Repeat("0", 64)+`", "registry.example/team/app:1.2.3"], "sizeBytes": 123456789},`, 50)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("watch") != "" {
			plainly(w, r, "")
			return
		}
		_, _ = fmt.Fprint(w, `{"metadata": {"resourceVersion": "1"}, "items": [`)
		for i := range nodes {
			_, _ = fmt.Fprintf(w, `%s{"metadata": {"name": "ip-10-42-%d-%d.eu-west-1.compute.internal", "resourceVersion": "1"}, "status": {"images": [%s {}],
				"conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady"}]}}`, ","[:min(i, 1)], i/250, i%250, images)
		}
		_, _ = fmt.Fprint(w, "]}")
	}))
	t.Cleanup(server.Close)
	sink := nodeJournal{newJournal("Node")}
	w, err := newWatcher(&rest.Config{Host: server.URL}, Options{Logger: slog.New(slog.DiscardHandler)}, sink)
	if err != nil {
		t.Fatal(err)
	}
	w.start = func(r reader) func() { return r.follow(t.Context(), w) }

	before := liveHeap()
	w.followNodes(&catalog.Kind{Role: catalog.NodeClaim})
	sink.expect(t, "Node", fmt.Sprint(nodes, " Nodes"), "up")
	cost := float64(liveHeap()-before) / (1 << 20)
	t.Logf("%d Nodes of %d bytes cost %.1f MiB", nodes, len(images), cost)
	if cost >= 5 {
		t.Error("that is too much")
	}
}
