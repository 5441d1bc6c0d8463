package integration

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

// TestServing runs exporters with different flags on one small fleet.
func TestServing(t *testing.T) {
	t.Parallel()
	widgets := cluster.SmallCRD(story.Kind{Group: "example.com", Version: "v1", Kind: "Widget", Plural: "widgets", HasConditions: true})
	c := ct.Start(t, cluster.Options{}, append(ct.CRDs("Machine", "NodePool", "ROSAMachinePool"), widgets)...)
	fleet := [][]byte{
		ct.DrainingMachine("db", "stuck", time.Now().Add(-time.Hour), "a budget blocks \"shard-2\"").JSON(),
		ct.New("cluster.x-k8s.io/v1beta2", "Machine", "db", "no-status").JSON(),
		ct.New("infrastructure.cluster.x-k8s.io/v1beta2", "ROSAMachinePool", "db", "wordy",
			ct.Condition("RosaMachinePoolReady", "False", "failed to update the node pool, see the logs", "")).JSON(),
		ct.New("example.com/v1", "Widget", "", "widget", ct.Condition("Degraded", "True", "Broken", "")).JSON(),
		ct.NodePool("general").JSON(),
	}
	for i := range 200 {
		fleet = append(fleet, ct.Machine("web", fmt.Sprint("healthy-", i)).JSON())
	}
	ct.Must(t, c.Load(t.Context(), fleet))

	// The API server makes the first reader of a new kind wait, which is logged.
	runner{t, c.Kubeconfig}.run().Stop()

	for name, test := range map[string]func(*testing.T, runner){
		"exposition":   testExposition,
		"labels":       testLabels,
		"abnormal":     testAbnormal,
		"scope flags":  testScopeFlags,
		"config file":  testConfigFile,
		"TLS and auth": testTLSAndAuth,
		"SIGTERM":      testSIGTERM,
	} {
		t.Run(name, func(t *testing.T) { test(t, runner{t, c.Kubeconfig}) })
	}
}

type runner struct {
	t          *testing.T
	kubeconfig string
}

func (r runner) run(args ...string) *cluster.Exporter {
	r.t.Helper()
	return ct.Run(r.t, cluster.ExporterOptions{Kubeconfig: r.kubeconfig, Args: args})
}

func lint(t *testing.T, exposition string) {
	t.Helper()
	problems, err := promlint.New(strings.NewReader(exposition)).Lint()
	ct.Must(t, err)
	for _, problem := range problems {
		t.Errorf("promlint: %s: %s", problem.Metric, problem.Text)
	}
	// Neither parser minds a family in two pieces, but the format does.
	var family string
	for line := range strings.Lines(exposition) {
		if rest, ok := strings.CutPrefix(line, "# TYPE "); ok {
			family, _, _ = strings.Cut(rest, " ")
		} else if !strings.HasPrefix(line, "#") && (family == "" || !strings.HasPrefix(line, family)) {
			t.Fatalf("in the family %q: %s", family, line)
		}
	}
}

func testExposition(t *testing.T, r runner) {
	e := r.run()
	var scrapes [][]string
	for _, encoding := range []string{"identity", "gzip"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, e.URL+"/metrics", nil)
		ct.Must(t, err)
		request.Header.Set("Accept", "application/openmetrics-text;version=1.0.0;q=0.6,text/plain;version=0.0.4;q=0.3")
		request.Header.Set("Accept-Encoding", encoding) // also keeps the client from unpacking
		response, err := http.DefaultClient.Do(request)
		ct.Must(t, err)
		defer response.Body.Close()
		if got := response.Header.Get("Content-Type"); !strings.HasPrefix(got, "text/plain; version=0.0.4") {
			t.Errorf("%s: Content-Type is %q", encoding, got)
		}
		zipped := response.Header.Get("Content-Encoding") == "gzip"
		if zipped != (encoding == "gzip") {
			t.Fatalf("%s: Content-Encoding is %q", encoding, response.Header.Get("Content-Encoding"))
		}
		var body io.Reader = response.Body
		if zipped {
			body, err = gzip.NewReader(body)
			ct.Must(t, err)
		}
		text, err := io.ReadAll(body)
		ct.Must(t, err)
		lint(t, string(text))
		scrape, err := cluster.ParseScrape(string(text))
		ct.Must(t, err)
		for _, metric := range []string{ct.Status, ct.FindingInfo, "kube_condition_exporter_build_info", "go_goroutines", "rest_client_requests_total"} {
			if len(scrape.Select(metric)) == 0 {
				t.Errorf("%s: no %s", encoding, metric)
			}
		}
		scrapes = append(scrapes, slices.DeleteFunc(scrape.Lines(), func(line string) bool { return !strings.HasPrefix(line, "kube_condition_") }))
	}
	if diff := cmp.Diff(scrapes[0], scrapes[1]); diff != "" {
		t.Errorf("-plain +gzip:\n%s", diff)
	}
}

func testLabels(t *testing.T, r runner) {
	scrape := ct.Expect(t, r.run(),
		ct.Count(1, ct.ObjectState, "name", "no-status"),
		ct.Count(200, ct.ObjectState, "namespace", "web", "cluster_name", "shop", "pool", "workers", "state", "ok"),
		ct.Sum(200, ct.Objects, "namespace", "web", "kind", "Machine", "state", "ok"),
		ct.Count(1, ct.FindingInfo, "name", "stuck", "activity", "drain", "node_name", "node-stuck", "message", `a budget blocks "shard-2"`),
		ct.Count(1, ct.Status, "name", "wordy"),
		ct.Count(0, ct.Status, "kind", "Widget"))
	if reason := scrape.Select(ct.Status, "name", "wordy")[0].Labels["reason"]; strings.Contains(reason, " ") {
		t.Errorf("free text is left in the reason %q", reason)
	}
	for _, sample := range scrape {
		_, hasName := sample.Labels["name"]
		_, hasNamespace := sample.Labels["namespace"]
		reserved := sample.Labels["version"] + sample.Labels["uid"] + sample.Labels["cluster"]
		if hasName && (!hasNamespace || reserved != "") {
			t.Errorf("want a namespace, and no version, uid or cluster: %s", sample)
		}
	}
}

func testAbnormal(t *testing.T, r runner) {
	all := ct.Expect(t, r.run("--conditions=all"))
	abnormal := ct.Expect(t, r.run("--conditions=abnormal"),
		ct.Count(0, ct.LastTransition, "namespace", "web"),
		ct.Count(1, ct.LastTransition, "name", "stuck"))
	for _, metric := range []string{ct.Status, ct.ObjectState, ct.Objects, ct.Findings, ct.FindingSince, ct.FindingInfo, ct.WatchUp} {
		want := all.Select(metric)
		if metric == ct.Status || metric == ct.ObjectState {
			want = slices.DeleteFunc(want, func(s cluster.Sample) bool { return s.Labels["state"] == "ok" })
		}
		if diff := cmp.Diff(want.Lines(), abnormal.Select(metric).Lines()); diff != "" || len(want) == 0 {
			t.Errorf("%s, of %d series (-want +got):\n%s", metric, len(want), diff)
		}
	}
}

func testScopeFlags(t *testing.T, r runner) {
	ct.Expect(t, r.run("--namespaces=db"),
		ct.Count(3, ct.ObjectState),
		ct.Count(3, ct.ObjectState, "namespace", "db"),
		ct.Count(0, ct.WatchUp, "kind", "NodePool"))
	ct.Expect(t, r.run("--cluster-name=home", "--context=local"),
		ct.Count(1, ct.ObjectState, "kind", "NodePool", "cluster_name", "home"),
		ct.Count(1, ct.ObjectState, "name", "stuck", "cluster_name", "shop"))
	if body := ct.Page(t, r.run("--web.telemetry-path=/stats"), "/stats", http.StatusOK); !strings.Contains(body, ct.Status+"{") {
		t.Errorf("/stats has no conditions: %.200s", body)
	}
}

func testConfigFile(t *testing.T, r runner) {
	scrape := ct.Expect(t, r.run("--config.file="+ct.File(t, "config.yaml", `
watch: {add: [example.com/Widget], remove: [karpenter.sh]}
thresholds: {NodeDrainStuck: 45m}
kinds:
  example.com/Widget:
    conditions:
      Degraded: {healthy: "False", failed: [Broken]}
`)),
		ct.Count(1, ct.Status, "kind", "Widget", "condition", "Degraded", "state", "failed"),
		ct.Count(0, ct.WatchUp, "kind", "NodePool"))
	since, due := scrape.Select(ct.FindingSince, "name", "stuck").Sum(), scrape.Select(ct.FindingDue, "name", "stuck").Sum()
	if due-since != 45*60 {
		t.Errorf("the drain is due after %vs, want 45m", due-since)
	}
}
