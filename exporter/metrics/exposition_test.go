package metrics

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-faster/jx"
	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
)

const now = diagnose.Time(1_800_000_000)

// rig is a fleet with its exposition.
type rig struct {
	t          testing.TB
	catalog    *catalog.Catalog
	fleet      *fleet.Fleet
	exposition *Exposition
}

func newRig(t testing.TB, abnormalOnly bool) *rig {
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	exposition := New(Options{Registry: prometheus.NewRegistry(), AbnormalOnly: abnormalOnly, Messages: true})
	f := fleet.New(fleet.Options{Catalog: known, Changed: exposition.Changed, Finished: exposition.Finished})
	f.Start(now)
	exposition.SetTime(now, false)
	return &rig{t, known, f, exposition}
}

type condition struct {
	Type    string `json:"type"`
	Status  string `json:"status"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Time    string `json:"lastTransitionTime"`
}

// object makes a record of Cluster API's. Its owner is the MachineSet or MachineDeployment above it.
func (r *rig) object(kind, name, owner string, conditions ...condition) *resource.Object {
	list, _ := json.Marshal(conditions)
	return r.decode(kind, name, owner, "", fmt.Sprintf(`"replicas":%d,"conditions":%s`, len(conditions), list))
}

// decode takes the members of the status as JSON.
func (r *rig) decode(kind, name, owner, version, status string) *resource.Object {
	ownerKind := map[string]string{"Machine": "MachineSet", "MachineSet": "MachineDeployment"}[kind]
	text := fmt.Sprintf(`{"metadata":{"name":%q,"namespace":"ns","ownerReferences":[{"apiVersion":"cluster.x-k8s.io/v1","kind":%q,"name":%q}]},
		"spec":{"clusterName":"c","template":{"spec":{"version":%q}}},"status":{"nodeRef":{"name":"n"},%s}}`, name, ownerKind, owner, version, status)
	decoder := resource.NewDecoder(r.catalog.Kind(catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: kind}), resource.Options{Catalog: r.catalog})
	object, _, err := decoder.Decode(jx.DecodeStr(text))
	if err != nil {
		r.t.Fatal(err)
	}
	return object
}

func (r *rig) scrape(at diagnose.Time) string { return r.scrapeOf(r.fleet.Report(at)) }

// scrapeOf reads a scrape as a browser does, which stops after the first gzip member, and holds it against the plain text.
func (r *rig) scrapeOf(report *diagnose.Report) string {
	r.t.Helper()
	scrape, err := r.exposition.Snapshot(report.At).Render(report, []Watch{{catalog.GroupKind{Kind: "Event"}, true}}, []evidence.Status{{Source: "aws"}})
	var plain, gzipped bytes.Buffer
	if err := errors.Join(err, scrape.WriteText(&plain), scrape.WriteGzip(&gzipped)); err != nil {
		r.t.Fatal(err)
	}
	if plain.Len() != scrape.TextSize() || gzipped.Len() != scrape.GzipSize() {
		r.t.Fatalf("it wrote %d and %d bytes, and announced %d and %d", plain.Len(), gzipped.Len(), scrape.TextSize(), scrape.GzipSize())
	}
	member, err := gzip.NewReader(&gzipped)
	if err != nil {
		r.t.Fatal(err)
	}
	member.Multistream(false)
	if first, err := io.ReadAll(member); err != nil || gzipped.Len() > 0 || !bytes.Equal(first, plain.Bytes()) {
		r.t.Fatalf("the first gzip member has %d of %d bytes, and %d follow it: %v", len(first), plain.Len(), gzipped.Len(), err)
	}
	return plain.String()
}

func linesOf(scrape string, prefixes ...string) (lines []string) {
	for line := range strings.Lines(scrape) {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(line, prefix) }) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	slices.Sort(lines)
	return lines
}

func deadNode(message string) condition {
	return condition{"NodeHealthy", "False", "NodeNotHealthy", message, (now - 3600).UTC().Format("2006-01-02T15:04:05Z")}
}

func TestAnObjectsSeries(t *testing.T) {
	r := newRig(t, false)
	r.fleet.Apply(r.object("Machine", "m", "s", deadNode("a \"b\"\nin 123456789012"), condition{Type: "BootstrapReady", Status: "True"}), now)
	r.fleet.Apply(r.object("MachineSet", "s", "d"), now)
	const m = `{group="cluster.x-k8s.io",kind="Machine",namespace="ns",cluster_name="c",name="m",`
	want := []string{
		`kube_condition_finding_due_timestamp_seconds` + m + `pool="d",activity="health",state="failed"} 1799997300`,
		`kube_condition_finding_info` + m + `pool="d",activity="health",state="failed",condition="NodeHealthy",reason="NodeNotHealthy",node_name="n",command="clusterctl get kubeconfig c -n ns | kubectl --kubeconfig /dev/stdin describe node n",message="a \"b\" in <account>"} 1`,
		`kube_condition_finding_since_timestamp_seconds` + m + `pool="d",activity="health",state="failed"} 1799996400`,
		`kube_condition_last_transition_timestamp_seconds` + m + `condition="NodeHealthy"} 1799996400`,
		`kube_condition_object_state` + m + `pool="d",state="failed"} 1`,
		`kube_condition_status` + m + `condition="BootstrapReady",status="True",reason="",condition_severity="",state="ok"} 1`,
		`kube_condition_status` + m + `condition="NodeHealthy",status="False",reason="NodeNotHealthy",condition_severity="",state="failed"} 1`,
	}
	got := slices.DeleteFunc(linesOf(r.scrape(now), "kube_"), func(line string) bool { return !strings.Contains(line, m) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheCachedScrapeEqualsOneFromScratch(t *testing.T) {
	cached := []string{"kube_condition_status", "kube_condition_last", "kube_condition_object", "kube_condition_pool"}
	for seed := range uint64(8) {
		random, abnormalOnly := rand.New(rand.NewPCG(seed, 0)), seed%2 == 1
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		r, held := newRig(t, abnormalOnly), map[resource.Key]*resource.Object{}
		// Sets stay, as a pool once known stays with a Machine whose set has gone.
		sets := []*resource.Object{r.object("MachineSet", "s0", "d0"), r.object("MachineSet", "s1", "d1")}
		for step := range 1200 {
			var conditions []condition
			for _, conditionType := range []string{"Ready", "NodeHealthy", "RollingOut", "Other"}[:random.IntN(5)] {
				conditions = append(conditions, condition{conditionType, pick("True", "True", "False", "Unknown"), pick("", "A"), pick("", "b"), pick("", "2026-01-01T00:00:00Z")})
			}
			object := r.object(pick("Machine", "Machine", "MachineDeployment"), fmt.Sprint("o", random.IntN(150)), pick("s0", "s1"), conditions...)
			if step%100 == 50 {
				object = sets[step/100%2]
			}
			if leaving := step/300%2 == 1; object.Kind.Kind != "MachineSet" && (random.IntN(5) == 0 || leaving && random.IntN(5) > 0) {
				r.fleet.Delete(object.Key(), now)
				delete(held, object.Key())
			} else if before := held[object.Key()]; before == nil || before.Owner == object.Owner || step > 150 {
				r.fleet.Apply(object, now)
				held[object.Key()] = object
			}
			if random.IntN(25) > 0 {
				continue
			}
			fresh := newRig(t, abnormalOnly)
			for object := range maps.Values(held) {
				fresh.fleet.Apply(object, now)
			}
			if diff := cmp.Diff(linesOf(fresh.scrape(now), cached...), linesOf(r.scrape(now), cached...)); diff != "" {
				t.Fatalf("seed %d, step %d: %s", seed, step, diff)
			}
		}
	}
}

func TestOnlyAPoolsEarliestDueHaveSeries(t *testing.T) {
	r := newRig(t, true)
	for i := range MaxFindingsPerPool + 30 {
		failure := deadNode("")
		failure.Time = (now - diagnose.Time(i)).UTC().Format("2006-01-02T15:04:05Z")
		r.fleet.Apply(r.object("Machine", fmt.Sprintf("m%02d", i), "s", failure), now)
	}
	scrape := r.scrape(now)
	due, count := linesOf(scrape, "kube_condition_finding_due"), linesOf(scrape, "kube_condition_findings")
	if len(due) != MaxFindingsPerPool || !strings.Contains(due[0], `name="m30"`) || len(count) != 1 || !strings.HasSuffix(count[0], " 80") {
		t.Errorf("%d series from %s, counted as %v", len(due), due[0], count)
	}
}

func TestAMessageThatKeepsChangingMakesFewSeries(t *testing.T) {
	r, series := newRig(t, true), map[string]bool{}
	var last string
	for minute := range diagnose.Time(70) {
		r.fleet.Apply(r.object("Machine", "m", "s", deadNode(fmt.Sprint("attempt ", min(minute, 59)))), now+60*minute)
		last = linesOf(r.scrape(now+60*minute), "kube_condition_finding_info")[0]
		series[last] = true
	}
	if len(series) > 10 || !strings.Contains(last, "attempt 59") {
		t.Errorf("%d series, the last %s", len(series), last)
	}
}

// FuzzExposition checks that no text from a cluster can break the format, as Prometheus' parser and linter see it.
func FuzzExposition(f *testing.F) {
	f.Add("Ready", "Reason", "plain")
	f.Add("a\"b\\\n} 1\n# TYPE", "x\"", "\\\"\n\x00\xff} 1")
	f.Fuzz(func(t *testing.T, conditionType, reason, message string) {
		r, failure := newRig(t, false), deadNode(message)
		failure.Reason = reason
		r.fleet.Apply(r.object("Machine", "m", "s"), now)
		r.fleet.Apply(r.object("Machine", "m", "s", failure, condition{conditionType, "False", reason, message, failure.Time}), now)
		problems, err := promlint.New(strings.NewReader(r.scrape(now))).Lint()
		if err != nil || len(problems) > 0 {
			t.Errorf("%v %v", err, problems)
		}
	})
}
