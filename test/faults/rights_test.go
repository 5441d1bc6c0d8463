package faults

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func TestOneKindIsOutOfReach(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine", "NodePool", "AWSManagedMachinePool")...)
	put(t, c, ct.Machine("team", "ours"), ct.Machine("other", "theirs"), ct.NodePool("general"),
		ct.New("infrastructure.cluster.x-k8s.io/v1beta2", "AWSManagedMachinePool", "team", "pool", ct.Condition("Ready", "True", "", "")))
	for name, test := range map[string]func(*testing.T, *cluster.Cluster){
		"forbidden and later granted": testForbiddenThenGranted,
		"its first list never ends":   testFirstListNeverEnds,
		"a namespaced role":           testNamespacedRole,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

var readCAPA = cluster.Read("infrastructure.cluster.x-k8s.io", "*")

func testForbiddenThenGranted(t *testing.T, c *cluster.Cluster) {
	ct.Must(t, c.Grant(t.Context(), "partial", "", readCRDs, readClusterAPI, readCAPA))
	kubeconfig, err := c.UserKubeconfig("partial")
	ct.Must(t, err)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, NoWait: true})
	ct.Await(t, e, ct.Patience,
		ct.Sum(0, ct.WatchUp, "kind", "NodePool"), ct.Sum(0, ct.WatchUp, "kind", "Event"), ct.Sum(1, ct.WatchUp, "kind", "Machine"),
		ct.Count(2, ct.Status, "kind", "Machine"), ct.Count(1, ct.Status, "name", "pool"))
	ct.Page(t, e, "/readyz", http.StatusOK)

	time.Sleep(10 * time.Second) // several rounds of back-off
	for _, resource := range []string{"nodepools", "events"} {
		if lines := ct.LogLines(e, resource, "forbidden"); len(lines) != 1 {
			t.Errorf("want the missing right to %s logged once, got %q", resource, lines)
		}
	}

	ct.Must(t, c.Grant(t.Context(), "partial", "", readKarpenter, cluster.Read("", "events")))
	ct.Await(t, e, recoverWithin, everyWatch(1), ct.Count(1, ct.Status, "name", "general"))
}

func testFirstListNeverEnds(t *testing.T, c *cluster.Cluster) {
	l := newLink(t, c)
	l.inject(func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		if !strings.HasSuffix(r.URL.Path, "/nodepools") {
			forward.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: l.kubeconfig(t, reader(t, c, "waiting")), NoWait: true})
	ct.Page(t, e, "/metrics", http.StatusServiceUnavailable)
	ct.Await(t, e, noticeWithin+10*time.Second,
		ct.Sum(0, ct.WatchUp, "kind", "NodePool"), ct.Sum(1, ct.WatchUp, "kind", "Machine"), ct.Count(2, ct.Status, "kind", "Machine"))
	ct.Page(t, e, "/readyz", http.StatusOK)

	l.heal()
	ct.Await(t, e, recoverWithin, ct.Sum(1, ct.WatchUp, "kind", "NodePool"), ct.Count(1, ct.Status, "name", "general"))
}

func testNamespacedRole(t *testing.T, c *cluster.Cluster) {
	ct.Must(t, c.Grant(t.Context(), "tenant", "team", readClusterAPI, readCAPA, cluster.Read("", "events")))
	kubeconfig, err := c.UserKubeconfig("tenant")
	ct.Must(t, err)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, Args: []string{"--namespaces=team"}})
	// With any watch at 0, ConditionExporterWatchFailing would fire for ever.
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(2, ct.ObjectState), ct.Count(2, ct.Status, "namespace", "team"))
	if lines := ct.LogLines(e, "level=WARN", "forbidden"); len(lines) > 0 {
		t.Errorf("it asks for a right that it does not need: %q", lines)
	}
}

func TestNodesAreOptional(t *testing.T) {
	t.Parallel()
	const evidenceUp = "kube_condition_evidence_up"
	c := ct.Start(t, cluster.Options{}, ct.CRDs("NodePool")...)
	ct.Must(t, c.Grant(t.Context(), "frugal", "", readCRDs, readKarpenter, cluster.Read("", "events")))
	kubeconfig, err := c.UserKubeconfig("frugal")
	ct.Must(t, err)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig})
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(0, evidenceUp, "source", "nodes"))

	ct.Must(t, c.InstallCRDs(t.Context(), ct.CRDs("NodeClaim")...))
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Sum(1, ct.WatchUp, "kind", "NodeClaim"), ct.Sum(0, evidenceUp, "source", "nodes"))
	ct.Must(t, c.Grant(t.Context(), "frugal", "", cluster.Read("", "nodes")))
	ct.Await(t, e, recoverWithin, everyWatch(1), ct.Sum(1, evidenceUp, "source", "nodes"))

	ct.Must(t, c.DeleteCRDs(t.Context(), ct.CRDs("NodeClaim")...))
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(0, evidenceUp, "source", "nodes"))
}
