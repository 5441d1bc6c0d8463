// Package integration tests the exporter's binary against a real kube-apiserver.
package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

func TestIncidentsOnSmallCRDs(t *testing.T) {
	t.Parallel()
	testIncidents(t, func(year int) ([]*cluster.CRD, error) { return cluster.SmallCRDs(year), nil })
}

func TestIncidentsOnUpstreamCRDs(t *testing.T) {
	t.Parallel()
	dir := os.Getenv("UPSTREAM_CRDS")
	if dir == "" {
		t.Skip("set UPSTREAM_CRDS to a folder that holds the projects' own CRDs under 2024, 2025 and 2026")
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join("../..", dir) // from the top of the repository
	}
	testIncidents(t, func(year int) ([]*cluster.CRD, error) {
		return cluster.ReadCRDs(filepath.Join(dir, strconv.Itoa(year)))
	})
}

func testIncidents(t *testing.T, crdsOf func(year int) ([]*cluster.CRD, error)) {
	for _, year := range []int{2024, 2025, 2026} {
		t.Run(strconv.Itoa(year), func(t *testing.T) {
			t.Parallel()
			crds, err := crdsOf(year)
			ct.Must(t, err)
			// The API servers of 2024 had no streaming lists.
			c := ct.Start(t, cluster.Options{NoStreamingLists: year == 2024}, crds...)
			e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
			for _, kind := range story.Kinds(year) {
				if kind.HasConditions {
					ct.Await(t, e, ct.Patience, ct.Sum(1, ct.WatchUp, "group", kind.Group, "kind", kind.Kind))
				}
			}
			for _, incident := range incidentsOf(t, year) {
				if !t.Run(incident.Name, func(t *testing.T) { play(t, c, e, incident) }) {
					return // its objects would fail the others too
				}
			}
		})
	}
}

func incidentsOf(t *testing.T, year int) []*story.Story {
	t.Helper()
	paths, err := filepath.Glob("../stories/incidents/*.yaml")
	ct.Must(t, err)
	var incidents []*story.Story
	for _, path := range paths {
		incident, err := story.Load(path)
		ct.Must(t, err)
		if incident.Year == year {
			incidents = append(incidents, incident)
		}
	}
	if len(incidents) == 0 {
		t.Fatalf("no incident of %d", year)
	}
	return incidents
}

// play writes a story's objects, and after each of its moments demands a scrape
// with exactly their conditions. It ends by deleting them all.
func play(t *testing.T, c *cluster.Cluster, e *cluster.Exporter, incident *story.Story) {
	changes, err := incident.Timeline(time.Now().Add(-incident.Until))
	ct.Must(t, err)
	objects, series := map[story.Key][]byte{}, map[story.Key]cluster.Scrape{}
	watches := ct.Expect(t, e).Select(ct.WatchUp)
	var checked []string
	for i, change := range changes {
		switch change.Action {
		case story.Put:
			ct.Must(t, c.Put(t.Context(), change.Object))
			objects[change.Key] = change.Object
			// Every kind that can have conditions is watched; see testIncidents.
			if kind := change.Key.Kind; kind != "Event" && len(watches.Select(ct.WatchUp, "kind", kind)) > 0 {
				series[change.Key], err = seriesOf(change.Object)
				ct.Must(t, err)
			}
		case story.Delete:
			ct.Must(t, c.Delete(t.Context(), change.Object))
			delete(objects, change.Key)
			delete(series, change.Key)
		}
		if i+1 < len(changes) && changes[i+1].At == change.At {
			continue
		}
		var all cluster.Scrape
		for _, ofObject := range series {
			all = append(all, ofObject...)
		}
		if want := all.Lines(); !slices.Equal(want, checked) {
			ct.Await(t, e, ct.Patience, hasExactly(want, change.At))
			checked = want
		}
	}
	lint(t, ct.Page(t, e, "/metrics", 200))
	for _, object := range objects {
		ct.Must(t, c.Delete(t.Context(), object))
	}
	ct.Await(t, e, ct.Patience, hasExactly([]string{}, incident.Until), ct.Count(0, ct.FindingDue), ct.Count(0, ct.Objects))
}

func hasExactly(want []string, at time.Duration) ct.Check {
	return func(scrape cluster.Scrape) error {
		if got := withoutVerdicts(scrape).Lines(); !slices.Equal(want, got) {
			return &mismatch{at, want, got}
		}
		return nil
	}
}

// mismatch works out its diff only when it is printed; most are retried instead.
type mismatch struct {
	at        time.Duration
	want, got []string
}

func (m *mismatch) Error() string {
	return fmt.Sprintf("at %v (-objects +scrape):\n%s", m.at, cmp.Diff(m.want, m.got))
}
