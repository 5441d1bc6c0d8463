package store

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"github.com/prometheus/client_golang/prometheus"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/metrics"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

type rig struct {
	*Store
	t        *testing.T
	now      time.Time
	registry *prometheus.Registry
	machine  *catalog.Kind
}

func newRig(t *testing.T) *rig {
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{
		t: t, now: time.Unix(1_800_000_000, 0), registry: prometheus.NewRegistry(),
		machine: known.Kind(catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"}),
	}
	r.Store = New(Options{Catalog: known, Exposition: metrics.New(metrics.Options{Registry: r.registry}), Now: func() time.Time { return r.now }})
	return r
}

func (r *rig) wait(d time.Duration) { r.now = r.now.Add(d) }

// machines returns one for each namespace/name.
func (r *rig) machines(names ...string) (list []*resource.Object) {
	decoder := resource.NewDecoder(r.machine, resource.Options{Catalog: r.options.Catalog})
	for _, name := range names {
		namespace, name, _ := strings.Cut(name, "/")
		object, _, err := decoder.Decode(jx.DecodeStr(fmt.Sprintf(`{"metadata":{"namespace":%q,"name":%q}}`, namespace, name)))
		if err != nil {
			r.t.Fatal(err)
		}
		list = append(list, object)
	}
	return list
}

// scraped returns the names of the objects in a scrape.
func (r *rig) scraped() (names []string) {
	var text bytes.Buffer
	scrape, err := r.Scrape()
	if err == nil {
		err = scrape.WriteText(&text)
	}
	if err != nil {
		r.t.Error(err)
	}
	for line := range strings.Lines(text.String()) {
		if _, rest, found := strings.Cut(line, `,name="`); found && strings.HasPrefix(line, "kube_condition_object_state") {
			names = append(names, rest[:strings.IndexByte(rest, '"')])
		}
	}
	return names
}

func TestReadiness(t *testing.T) {
	type feed = watch.Feed[*resource.Object]
	for name, c := range map[string]struct {
		then func(*rig, feed)
		want bool
	}{
		"a list is on its way": {func(r *rig, _ feed) { r.wait(listPatience - time.Second) }, false},
		"it has come":          {func(_ *rig, f feed) { f.Up() }, true},
		"it is lost again":     {func(_ *rig, f feed) { f.Up(); f.Down(watch.Problem{}) }, true},
		"it failed once":       {func(_ *rig, f feed) { f.Down(watch.Problem{}) }, false},
		"it is forbidden":      {func(_ *rig, f feed) { f.Down(watch.Problem{Forbidden: true}) }, true},
		"its kind has gone":    {func(_ *rig, f feed) { f.Close() }, true},
		"it has stalled":       {func(r *rig, _ feed) { r.wait(listPatience) }, true},
		"it is slow":           {func(r *rig, f feed) { r.wait(listLimit - time.Second); f.Progress() }, false},
		"it never ends":        {func(r *rig, f feed) { r.wait(listLimit); f.Progress() }, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			f := r.Objects(r.machine, "")
			r.Discovery().Up()
			if c.then(r, f); r.Ready() != c.want || r.Scrapable() != c.want {
				t.Errorf("ready %v and scrapable %v, want %v", r.Ready(), r.Scrapable(), c.want)
			}
		})
	}
}

func TestAnUnreachableServerIsToldOfButNeverReady(t *testing.T) {
	r := newRig(t)
	if r.wait(unreachablePatience - time.Second); r.Scrapable() {
		t.Error("it serves an empty fleet too soon")
	}
	if r.wait(time.Second); !r.Scrapable() || r.Ready() || r.View().Watches[0].Up {
		t.Errorf("scrapable %v, ready %v, watches %v", r.Scrapable(), r.Ready(), r.View().Watches)
	}
}

func TestAStalledListIsGivenUpAsOfItsDeadline(t *testing.T) {
	for _, readEvery := range []time.Duration{time.Second, 5 * time.Minute} {
		r := newRig(t)
		want := resource.TimeOf(r.now.Add(listPatience))
		r.Objects(r.machine, "")
		r.Discovery().Up()
		for range 5 * time.Minute / readEvery {
			r.wait(readEvery)
			r.View()
		}
		if got := r.fleet.History.StartedAt(); got != want {
			t.Errorf("read every %s, it started at %d, want %d", readEvery, got, want)
		}
	}
}

func TestARelistReplacesOnlyItsNamespace(t *testing.T) {
	r := newRig(t)
	ours, theirs := r.Objects(r.machine, "a"), r.Objects(r.machine, "b")
	ours.Replace(r.machines("a/gone", "a/stays"))
	theirs.Replace(r.machines("b/other"))
	ours.Replace(r.machines("a/stays", "a/new"))
	if got := fmt.Sprint(r.scraped()); got != "[stays other new]" {
		t.Errorf("the scrape has %s", got)
	}
}

func TestNoScrapeShowsHalfARelist(t *testing.T) {
	const size = 100
	r := newRig(t)
	var lists [2][]*resource.Object
	for i := range 2 * size {
		lists[i%2] = append(lists[i%2], r.machines(fmt.Sprintf("ns/%d-%d", i%2, i))...)
	}
	f := r.Objects(r.machine, "")
	f.Replace(lists[0])
	var scrapers sync.WaitGroup
	for range 2 {
		scrapers.Go(func() {
			for range 50 {
				names := strings.Join(r.scraped(), " ")
				if all, odd := strings.Count(names, "-"), strings.Count(names, "1-"); all != size || odd%size != 0 {
					t.Errorf("a scrape has %d objects, %d of them from the second list", all, odd)
				}
			}
		})
	}
	for i := range 400 {
		f.Replace(lists[i%2])
	}
	scrapers.Wait()
}

// A call that waited would deadlock in these two tests.

func TestReadyDoesNotWaitForTheLock(t *testing.T) {
	r := newRig(t)
	for _, want := range []bool{false, true} {
		r.Read(func(*fleet.Fleet, View) {
			if r.Ready() != want {
				t.Errorf("want ready to be %v", want)
			}
		})
		r.Discovery().Up()
	}
}

func TestUpdatesDoNotWaitForRendering(t *testing.T) {
	r := newRig(t)
	f := r.Objects(r.machine, "")
	f.Replace(r.machines("ns/before"))
	r.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "rendering"}, func() float64 {
		f.Replace(r.machines("ns/meanwhile"))
		return 0
	}))
	if got := fmt.Sprint(r.scraped(), r.scraped()); got != "[before] [meanwhile]" {
		t.Errorf("two scrapes have %s", got)
	}
}
