// Package faults tests the exporter's binary against a real kube-apiserver
// that is having a bad day.
package faults

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

const (
	// noticeWithin is the promise: kube_condition_watch_up turns 0 within it.
	noticeWithin = 2 * time.Minute
	// recoverWithin allows for a hung request to time out, or for client-go to
	// reread a token file, which it does once a minute, and then for a back-off.
	recoverWithin = 150 * time.Second
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so one for each core would take half an hour.
	// The command line is parsed later, and still has the last word.
	if err := flag.Set("test.parallel", "32"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// reader returns a token of a new service account that has the rights which the exporter needs.
func reader(t *testing.T, c *cluster.Cluster, name string) *rest.Config {
	t.Helper()
	ct.Must(t, c.Grant(t.Context(), "system:serviceaccount:monitoring:"+name, "", readCRDs, readClusterAPI, readKarpenter))
	config, err := c.TokenConfig(t.Context(), "monitoring", name)
	ct.Must(t, err)
	return config
}

var (
	readCRDs       = cluster.Read("apiextensions.k8s.io", "customresourcedefinitions")
	readClusterAPI = cluster.Read("cluster.x-k8s.io", "*")
	readKarpenter  = cluster.Read("karpenter.sh", "*")
)

func put(t *testing.T, c *cluster.Cluster, objects ...ct.Object) {
	t.Helper()
	for _, object := range objects {
		ct.Must(t, c.Put(t.Context(), object.JSON()))
	}
}

// everyWatch checks that kube_condition_watch_up has one value for all kinds.
func everyWatch(up float64) ct.Check {
	return func(scrape cluster.Scrape) error {
		watches := scrape.Select(ct.WatchUp)
		if len(watches) == 0 || watches.Sum() != up*float64(len(watches)) {
			return fmt.Errorf("want every watch at %v, got:\n%s", up, watches)
		}
		return nil
	}
}

// due checks whether an object has a finding that the rules would alert on now.
func due(want bool, namespace, name string) ct.Check {
	return func(scrape cluster.Scrape) error {
		series := scrape.Select(ct.FindingDue, "namespace", namespace, "name", name)
		if got := len(series) > 0 && series.Sum() <= float64(time.Now().Unix()); got != want {
			return fmt.Errorf("%s is due: %v, want %v; at %d its series are:\n%s", name, got, want, time.Now().Unix(), series)
		}
		return nil
	}
}

// atMost checks that a metric's series add up to no more than limit.
func atMost(limit float64, metric string) ct.Check {
	return func(scrape cluster.Scrape) error {
		if got := scrape.Select(metric); len(got) == 0 || got.Sum() > limit {
			return fmt.Errorf("%s is %v in %d series, want at most %v", metric, got.Sum(), len(got), limit)
		}
		return nil
	}
}

// always ends the test at the first scrape that fails the check, where Await would try again.
func always(t *testing.T, check ct.Check) ct.Check {
	return func(scrape cluster.Scrape) error {
		ct.Must(t, check(scrape))
		return nil
	}
}
