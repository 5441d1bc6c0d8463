package web_test

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"
	"time"
)

// sink is a reader that keeps nothing. It calls half, if set, once it has had that many bytes.
type sink struct {
	*httptest.ResponseRecorder
	left int
	half func()
}

func (s *sink) Write(p []byte) (int, error) {
	if s.left -= len(p); s.left < 0 && s.half != nil {
		s.half()
		s.half = nil
	}
	return len(p), nil
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestWholeJSONIsStreamed(t *testing.T) {
	const path = "/findings.json?limit=all"
	f := failingFleet(t, 1000, 15)
	size := len(f.get(path, http.StatusOK))
	before, during := liveHeap(), int64(0)
	f.ServeHTTP(&sink{httptest.NewRecorder(), size / 2, func() { during = liveHeap() }}, httptest.NewRequest(http.MethodGet, path, nil))
	if during == 0 || during-before > int64(size/4) {
		t.Errorf("halfway through %d bytes, the heap has gone from %d to %d", size, before, during)
	}
	runtime.KeepAlive(f)
}

// BenchmarkFailingFleet has 10,000 Machines that are due, each with two messages of 1 KB.
func BenchmarkFailingFleet(b *testing.B) {
	f := failingFleet(b, 10_000, 5)
	f.wait(time.Minute)
	b.Run("evaluation", func(b *testing.B) { // a part of each of the others
		for b.ReportAllocs(); b.Loop(); {
			f.store.View()
		}
	})
	for _, test := range [][2]string{
		{"page", "/"}, {"fleet", "/fleet"}, {"cluster", "/?cluster_name=c7"}, {"object", "/?namespace=prod&kind=Machine&name=m7"},
		{"kind", "/?kind=Machine"}, {"runbook", "/runbooks/NodeDrainStuck?name=m7"}, {"ended", "/ended"},
		{"search-one", "/?q=5d-00007"}, {"search-all", "/?q=violate"}, {"json", "/findings.json"}, {"json-all", "/findings.json?limit=all"},
	} {
		b.Run(test[0], func(b *testing.B) {
			for b.ReportAllocs(); b.Loop(); {
				response := &sink{ResponseRecorder: httptest.NewRecorder()}
				if f.ServeHTTP(response, httptest.NewRequest(http.MethodGet, test[1], nil)); response.Code != http.StatusOK {
					b.Fatalf("%s answers %d", test[1], response.Code)
				}
			}
		})
	}
}
