package integration

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/prometheus/model/labels"

	"kube-condition-exporter/exporter"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/fleet"
	"kube-condition-exporter/test/tools"
)

// A Machine is drained and deleted between two scrapes that are 2 minutes apart,
// so nothing had announced its series. Prometheus' own engine does the counting.
func TestIncreaseSeesTheFirstEventOfEachCounter(t *testing.T) {
	t.Parallel()
	known, err := catalog.Load(nil)
	ct.Must(t, err)
	now := time.Now()
	e := exporter.New(exporter.Options{Catalog: known, Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler), Now: func() time.Time { return now }})
	kind := known.Kind(catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"})
	record := func(object ct.Object) *resource.Object {
		record, _, err := resource.NewDecoder(kind, e.Decoding).Decode(jx.DecodeBytes(object.JSON()))
		ct.Must(t, err)
		return record
	}
	machines := e.Store.Objects(kind, "")
	machines.Replace([]*resource.Object{record(ct.Machine("team", "leaves")), record(ct.Machine("team", "fails"))})
	machines.Up()
	e.Store.Discovery().Up()

	values := map[string][]string{}
	for scrape := range 6 {
		if scrape == 2 {
			draining := record(ct.DrainingMachine("team", "leaves", now.Add(ct.DrainThreshold), ""))
			machines.Apply(draining)
			machines.Delete(draining)
			machines.Apply(record(ct.Machine("team", "fails", ct.Condition("Ready", "False", "NotReady", ""))))
		}
		now = now.Add(2 * time.Minute)
		response := httptest.NewRecorder()
		e.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
		samples, err := cluster.ParseScrape(response.Body.String())
		ct.Must(t, err)
		for _, s := range samples {
			series := s.Name + labels.FromMap(s.Labels).String()
			for len(values[series]) < scrape {
				values[series] = append(values[series], "_")
			}
			values[series] = append(values[series], fmt.Sprint(s.Value))
		}
	}

	var test strings.Builder
	test.WriteString("tests:\n- interval: 2m\n  input_series:\n")
	for series, list := range values {
		fmt.Fprintf(&test, "  - {series: %q, values: %q}\n", series, strings.Join(list, " "))
	}
	test.WriteString("  promql_expr_test:\n")
	for _, counter := range []string{
		`kube_condition_transitions_total{condition="Ready",status="False"}`,
		`kube_condition_transitions_total{condition="Deleting",status="True"}`,
		`kube_condition_activities_total{activity="drain",outcome="succeeded",namespace="team",cluster_name="shop"}`,
		`kube_condition_activity_duration_seconds_count{activity="delete"}`,
	} {
		fmt.Fprintf(&test, "  - {expr: %q, eval_time: 10m, exp_samples: [{labels: '{}', value: 1}]}\n", "round(sum(increase("+counter+"[10m])))")
	}
	promtool, err := tools.Build(t.Context(), "promtool")
	ct.Must(t, err)
	if output, err := exec.CommandContext(t.Context(), promtool, "test", "rules", ct.File(t, "test.yaml", test.String())).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, output)
	}
}

// The series that exist at 0 must leave --conditions=abnormal with 50 times fewer than kube-state-metrics.
func TestAHealthyFleetHasFewSeries(t *testing.T) {
	t.Parallel()
	const (
		machines = 1000
		// peerSeries is what the benchmark measures of kube-state-metrics, for each machine of this fleet.
		peerSeries = 111
		// ownSeries leaves room for go_*, process_* and the like, which this exporter has none of.
		ownSeries = 75
	)
	known, err := catalog.Load(nil)
	ct.Must(t, err)
	healthy, err := fleet.New(fleet.Options{Machines: machines, Now: time.Now()})
	ct.Must(t, err)
	e := exporter.New(exporter.Options{Catalog: known, AbnormalOnly: true, Registry: prometheus.NewRegistry(), Logger: slog.New(slog.DiscardHandler), Now: time.Now})
	decoders, records := map[catalog.GroupKind]*resource.Decoder{}, map[catalog.GroupKind][]*resource.Object{}
	for o := range healthy.Objects() {
		kind := catalog.GroupKind{Group: o.Kind.Group, Kind: o.Kind.Kind}
		if decoders[kind] == nil {
			decoders[kind] = resource.NewDecoder(known.Kind(kind), e.Decoding)
		}
		record, _, err := decoders[kind].Decode(jx.DecodeBytes(o.JSON))
		ct.Must(t, err)
		records[kind] = append(records[kind], record)
	}
	for _, list := range records {
		feed := e.Store.Objects(list[0].Kind, "")
		feed.Replace(list)
		feed.Up()
	}
	e.Store.Discovery().Up()
	response := httptest.NewRecorder()
	e.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	samples, err := cluster.ParseScrape(response.Body.String())
	ct.Must(t, err)
	by := map[string]int{}
	for _, s := range samples {
		by[s.Name]++
	}
	if series := len(samples) + ownSeries; response.Code != http.StatusOK || series*50 > machines*peerSeries {
		t.Errorf("the answer is %d, with %d series: %v", response.Code, series, by)
	}
	t.Log(len(samples), by)
}
