// Package rules_test evaluates the generated rules with Prometheus' own rule
// manager, over series that the tests write themselves, on the query engines of
// Prometheus and of VictoriaMetrics. The stories in test/replay
// cover the rules together with the exporter.
package rules_test

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"
	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/model/value"
	"github.com/prometheus/prometheus/promql/promqltest"
	"github.com/prometheus/prometheus/rules"
	"github.com/prometheus/prometheus/storage"
	"github.com/prometheus/prometheus/util/teststorage"

	"kube-condition-exporter/alerts"
)

// start is when every test begins, and when its findings began and fell due.
const start = 1781082000 // 2026-06-10 09:00 UTC

type sample struct {
	labels labels.Labels
	value  float64
}

// scrape is what one or more targets give in one round.
type scrape []sample

func series(name string, v float64, pairs ...string) scrape {
	return scrape{{labels.FromStrings(append(pairs, model.MetricNameLabel, name)...).WithoutEmpty(), v}}
}

// with sets labels on every series.
func (s scrape) with(pairs ...string) scrape {
	s = slices.Clone(s)
	for i := range s {
		b := labels.NewBuilder(s[i].labels)
		for pair := range slices.Chunk(pairs, 2) {
			b.Set(pair[0], pair[1])
		}
		s[i].labels = b.Labels()
	}
	return s
}

func watch(kind string, up float64) scrape {
	return series("kube_condition_watch_up", up, "kind", kind)
}

// exporter is a replica with both its watches up.
func exporter(parts ...scrape) scrape {
	return target(1, append(parts, watch("CustomResourceDefinition", 1), watch("Machine", 1))...)
}

func target(up float64, parts ...scrape) scrape {
	return slices.Concat(append(parts, series("up", up))...).with("job", "conditions", "instance", "a")
}

// about labels series as those of a finding on the Machine m. Its type is written activity/state.
func about(finding string, parts ...scrape) scrape {
	activity, state, _ := strings.Cut(finding, "/")
	return slices.Concat(parts...).with("kind", "Machine", "namespace", "shop", "name", "m", "activity", activity, "state", state)
}

func due(finding string, info ...string) scrape {
	return about(finding,
		series("kube_condition_finding_since_timestamp_seconds", start),
		series("kube_condition_finding_due_timestamp_seconds", start),
		series("kube_condition_finding_info", 1, info...))
}

func uncertain(finding string) scrape {
	return about(finding, series("kube_condition_finding_uncertain", 1))
}

// ruler is a Prometheus whose clock the test moves.
type ruler struct {
	testing.TB
	storage storage.AppendableV2
	group   *rules.Group
	now     time.Time
	step    time.Duration
	last    scrape
}

// onBothEngines runs a test twice, with rules that keep the given labels.
func onBothEngines(t *testing.T, name string, test func(*ruler), configuredLabels ...string) {
	t.Run(name+"/Prometheus", func(t *testing.T) {
		t.Parallel()
		test(onPrometheus(t, configuredLabels...))
	})
	t.Run(name+"/VictoriaMetrics", func(t *testing.T) {
		t.Parallel()
		v := &victoria{t: t}
		test(newRuler(t, v, v.query, configuredLabels))
	})
}

func onPrometheus(t testing.TB, configuredLabels ...string) *ruler {
	local := teststorage.New(t)
	return newRuler(t, local, rules.EngineQueryFunc(promqltest.NewTestEngine(t, false, 0, 50_000_000), local), configuredLabels)
}

func newRuler(t testing.TB, samples storage.AppendableV2, query rules.QueryFunc, configuredLabels []string) *ruler {
	r := &ruler{TB: t, storage: samples, now: time.Unix(start, 0), step: time.Minute}
	var text bytes.Buffer
	r.must(alerts.WriteRules(&text, configuredLabels))
	file := filepath.Join(t.TempDir(), "rules.yaml")
	r.must(os.WriteFile(file, text.Bytes(), 0o600))
	manager := rules.NewManager(&rules.ManagerOptions{
		QueryFunc: query, AppendableV2: samples, NotifyFunc: func(context.Context, string, ...*rules.Alert) {},
	})
	groups, errs := manager.LoadGroups(r.step, labels.EmptyLabels(), "", nil, false, file)
	if errs != nil {
		t.Fatal(errs)
	}
	r.group = groups[rules.GroupKey(file, "kube-condition-exporter")]
	for _, rule := range r.group.AlertingRules() {
		rule.SetRestored(true) // or it writes no ALERTS
	}
	return r
}

func (r *ruler) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// store moves the clock one step, and stores a scrape and a staleness marker for each series that it lacks.
func (r *ruler) store(s scrape) {
	r.now = r.now.Add(r.step)
	all := map[uint64]sample{}
	for _, old := range r.last {
		all[old.labels.Hash()] = sample{old.labels, math.Float64frombits(value.StaleNaN)}
	}
	for _, fresh := range s {
		all[fresh.labels.Hash()] = fresh
	}
	appender := r.storage.AppenderV2(r.Context())
	for _, one := range all {
		_, err := appender.Append(0, one.labels, 0, r.now.UnixMilli(), one.value, nil, nil, storage.AppendV2Options{})
		r.must(err)
	}
	r.must(appender.Commit())
	r.last = s
}

func (r *ruler) evaluate() {
	r.group.Eval(r.Context(), r.now)
	for _, rule := range r.group.Rules() {
		r.must(rule.LastError())
	}
}

// run scrapes and evaluates for a while.
func (r *ruler) run(length time.Duration, parts ...scrape) {
	for range length / r.step {
		r.store(slices.Concat(parts...))
		r.evaluate()
	}
}

// firing returns the alerts in the order of their rules.
func (r *ruler) firing() (all []*rules.Alert) {
	for _, rule := range r.group.Rules() {
		if rule, ok := rule.(*rules.AlertingRule); ok {
			all = append(all, slices.DeleteFunc(rule.ActiveAlerts(), func(a *rules.Alert) bool { return a.State != rules.StateFiring })...)
		}
	}
	return all
}

// expect compares what fires, each alert written as its name, its minute of firing and any message.
func (r *ruler) expect(want ...string) {
	r.Helper()
	var got []string
	for _, a := range r.firing() {
		minute := a.FiredAt.Sub(time.Unix(start, 0)) / time.Minute
		got = append(got, strings.TrimSpace(fmt.Sprintf("%s@%d %s", a.Labels.Get(labels.AlertName), minute, a.Annotations.Get("message"))))
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		r.Errorf("at %v these fire: %q, want %q", r.now.Sub(time.Unix(start, 0)), got, want)
	}
}
