// Package clustertest is package cluster for tests: an error fails the test,
// and whatever is started stops with it.
package clustertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/tools"
)

// Patience is how long to wait for what should happen at once. It is long for
// the sake of busy machines, and costs nothing when a test passes.
const Patience = time.Minute

var buildExporter = sync.OnceValues(func() (string, error) {
	return tools.Build(context.Background(), "kube-condition-exporter")
})

// Binary returns the exporter, built once for the test package.
func Binary(t *testing.T) string {
	t.Helper()
	path, err := buildExporter()
	Must(t, err)
	return path
}

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Start returns a cluster with the given CRDs.
func Start(t *testing.T, options cluster.Options, crds ...*cluster.CRD) *cluster.Cluster {
	t.Helper()
	c, err := cluster.Start(t.Context(), options)
	Must(t, err)
	t.Cleanup(c.Stop)
	Must(t, c.InstallCRDs(t.Context(), crds...))
	return c
}

// CRDs returns the small CRDs of 2026 for the named kinds.
func CRDs(kinds ...string) []*cluster.CRD {
	return slices.DeleteFunc(cluster.SmallCRDs(2026), func(crd *cluster.CRD) bool {
		return !slices.Contains(kinds, crd.Spec.Names.Kind)
	})
}

// Run starts the exporter. When the test ends it must still be running, and
// must exit cleanly on SIGTERM; a race build that saw a race does not.
func Run(t *testing.T, options cluster.ExporterOptions) *cluster.Exporter {
	t.Helper()
	if options.Binary == "" && !options.Race {
		options.Binary = Binary(t)
	}
	e, err := cluster.StartExporter(t.Context(), options)
	Must(t, err)
	t.Cleanup(func() {
		if code := e.Stop(); code != 0 {
			t.Errorf("the exporter's exit code is %d, want 0", code)
		}
		if t.Failed() {
			t.Logf("the exporter's log:\n%.8000s", e.Log())
		}
	})
	return e
}

// Check judges a scrape.
type Check func(cluster.Scrape) error

// Await returns the first scrape that passes every check.
func Await(t *testing.T, e *cluster.Exporter, timeout time.Duration, checks ...Check) cluster.Scrape {
	t.Helper()
	var scrape cluster.Scrape
	Must(t, cluster.Eventually(t.Context(), timeout, func() (err error) {
		if scrape, err = e.Scrape(t.Context()); err != nil {
			return err
		}
		for _, check := range checks {
			if err := check(scrape); err != nil {
				return err
			}
		}
		return nil
	}))
	return scrape
}

// Expect is Await with one try.
func Expect(t *testing.T, e *cluster.Exporter, checks ...Check) cluster.Scrape {
	t.Helper()
	return Await(t, e, 0, checks...)
}

// Count checks how many series a metric has with the given label pairs.
func Count(want int, metric string, pairs ...string) Check {
	return func(scrape cluster.Scrape) error {
		if got := len(scrape.Select(metric, pairs...)); got != want {
			return fmt.Errorf("%s%q has %d series, want %d, of:\n%.3000s", metric, pairs, got, want, scrape.Select(metric))
		}
		return nil
	}
}

// Sum checks that such series exist, and what they add up to.
func Sum(want float64, metric string, pairs ...string) Check {
	return func(scrape cluster.Scrape) error {
		if got := scrape.Select(metric, pairs...); len(got) == 0 || got.Sum() != want {
			return fmt.Errorf("%s%q is %v in %d series, want %v, of:\n%.3000s", metric, pairs, got.Sum(), len(got), want, scrape.Select(metric))
		}
		return nil
	}
}

// Page returns the body of a path, which must answer with the given status.
func Page(t *testing.T, e *cluster.Exporter, path string, want int) string {
	t.Helper()
	var body string
	var status int
	Must(t, cluster.Eventually(t.Context(), Patience, func() (err error) { // it may not listen yet
		status, body, err = e.Get(t.Context(), path)
		return err
	}))
	if status != want {
		t.Fatalf("%s answers %d, want %d: %.500s", path, status, want, body)
	}
	return body
}

// LogLines returns the lines of the exporter's log that hold all the words.
func LogLines(e *cluster.Exporter, words ...string) []string {
	return slices.DeleteFunc(slices.Collect(strings.Lines(e.Log())), func(line string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(line, word) })
	})
}

// File writes a temporary file and returns its path.
func File(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
