package faults

import (
	"errors"
	"fmt"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// liveHeap grows with what a collection leaves, and not with the garbage since.
const liveHeap = "go_memstats_next_gc_bytes"

// frequentGC keeps liveHeap fresh.
var frequentGC = []string{"GOGC=20"}

func TestACRDComesLateAndGoesFiftyTimes(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{})
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, Env: frequentGC})
	crds := ct.CRDs("Machine")
	const machines = 100
	var early cluster.Scrape
	for round := range 50 {
		ct.Must(t, c.InstallCRDs(t.Context(), crds...))
		var objects [][]byte
		for i := range machines {
			objects = append(objects, ct.Machine("team", fmt.Sprint("m-", round, "-", i)).JSON())
		}
		ct.Must(t, c.Load(t.Context(), objects))
		ct.Await(t, e, ct.Patience, ct.Sum(1, ct.WatchUp, "kind", "Machine"), ct.Count(machines, ct.Status))

		ct.Must(t, c.DeleteCRDs(t.Context(), crds...))
		scrape := ct.Await(t, e, ct.Patience, ct.Count(0, ct.WatchUp, "kind", "Machine"), ct.Count(0, ct.Status), ct.Count(0, ct.Objects))
		if round == 9 {
			early = scrape
		}
	}
	// A leak of one goroutine a round would add 40, and one of the objects over 2 MB.
	goroutines, heap := early.Select("go_goroutines").Sum(), early.Select(liveHeap).Sum()
	last := ct.Await(t, e, ct.Patience, atMost(goroutines+5, "go_goroutines"), atMost(heap+1.5e6, liveHeap))
	t.Logf("goroutines %v to %v, heap %v to %v", goroutines, last.Select("go_goroutines").Sum(), heap, last.Select(liveHeap).Sum())
}

func TestVersions(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{})
	t.Run("the storage version moves", func(t *testing.T) { testStorageVersionMoves(t, c) })
	t.Run("the conversion webhook is down", func(t *testing.T) { testWebhookIsDown(t, c) })
}

// withOlderVersion returns a kind's CRD that also serves v1beta1.
func withOlderVersion(kind string, stored bool) *cluster.CRD {
	crd := ct.CRDs(kind)[0]
	older := crd.Spec.Versions[0]
	older.Name, older.Storage, crd.Spec.Versions[0].Storage = "v1beta1", stored, !stored
	crd.Spec.Versions = append(crd.Spec.Versions, older)
	return crd
}

func testStorageVersionMoves(t *testing.T, c *cluster.Cluster) {
	crd := withOlderVersion("Machine", true)
	ct.Must(t, c.InstallCRDs(t.Context(), crd))
	old := ct.Machine("team", "old")
	old.APIVersion = "cluster.x-k8s.io/v1beta1"
	put(t, c, old)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
	ct.Expect(t, e, ct.Count(1, ct.Status, "name", "old"))

	api := c.CRDClient.ApiextensionsV1().CustomResourceDefinitions()
	ct.Must(t, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		live, err := api.Get(t.Context(), crd.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		live.Spec.Versions = withOlderVersion("Machine", false).Spec.Versions
		live.Spec.Versions[1].Served = false
		_, err = api.Update(t.Context(), live, metav1.UpdateOptions{})
		return err
	}))
	// A gap in the series would resolve their alerts.
	noGap := always(t, ct.Count(1, ct.Status, "name", "old"))
	ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() error {
		ct.Expect(t, e, noGap)
		return watchedAt(t, c, "v1beta2")
	}))
	put(t, c, ct.Machine("team", "new"))
	ct.Await(t, e, ct.Patience, noGap, everyWatch(1), ct.Count(1, ct.WatchUp, "kind", "Machine"), ct.Count(1, ct.Status, "name", "new"))
}

// watchedAt fails unless the API server has a watch on Machines, in this version alone.
func watchedAt(t *testing.T, c *cluster.Cluster, version string) error {
	server, err := c.ScrapeAPIServer(t.Context())
	ct.Must(t, err)
	watches := server.Select("apiserver_longrunning_requests", "resource", "machines")
	if watches.Sum() == 0 || watches.Select("apiserver_longrunning_requests", "version", version).Sum() != watches.Sum() {
		return fmt.Errorf("want watches of %s alone, got:\n%s", version, watches)
	}
	return nil
}

func testWebhookIsDown(t *testing.T, c *cluster.Cluster) {
	nobody, err := cluster.FreeAddress()
	ct.Must(t, err)
	// As in Cluster API 1.10, the preferred version is not the stored one.
	crd := withOlderVersion("MachineSet", true)
	crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ConversionReviewVersions: []string{"v1"},
			ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: new("https://" + nobody + "/convert")},
		},
	}
	ct.Must(t, c.InstallCRDs(t.Context(), crd))
	put(t, c, ct.New("cluster.x-k8s.io/v1beta1", "MachineSet", "team", "set", ct.Condition("Ready", "True", "", "")))
	_, err = c.Client.Discovery().RESTClient().Get().MaxRetries(0).AbsPath("/apis/cluster.x-k8s.io/v1beta2/namespaces/team/machinesets/set").DoRaw(t.Context())
	if err == nil {
		t.Fatal("the converted version can be read, so the webhook is not in the way")
	}
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(1, ct.Status, "name", "set"))

	// An object that is stored in another version does need the webhook, as in the midst of an upgrade.
	unconverted := ct.New("cluster.x-k8s.io/v1beta2", "MachineSet", "team", "unconverted")
	put(t, c, unconverted)
	lastState := always(t, ct.Count(1, ct.Status, "name", "set"))
	namesTheCause := func(cluster.Scrape) error {
		if len(ct.LogLines(e, "machinesets", "conversion webhook")) == 0 {
			return errors.New("the log does not point to the kind and its conversion webhook")
		}
		return nil
	}
	ct.Await(t, e, noticeWithin, lastState, ct.Sum(0, ct.WatchUp, "kind", "MachineSet"), namesTheCause)
	ct.Must(t, c.Delete(t.Context(), unconverted.JSON()))
	ct.Await(t, e, recoverWithin, lastState, everyWatch(1))
}
