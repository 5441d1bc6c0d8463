package journal_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/resource"
)

// fixture is a journal that a real fleet feeds. Its clock starts at 12:00.
type fixture struct {
	testing.TB
	now     resource.Time
	catalog *catalog.Catalog
	machine *catalog.Kind
	decoder *resource.Decoder
	fleet   *fleet.Fleet
	journal *journal.Journal
	log     bytes.Buffer
	// stall, if not nil, blocks the log until it is closed.
	stall chan struct{}
}

func newFixture(t testing.TB, config string) *fixture {
	known, err := catalog.Load([]byte(config))
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{TB: t, now: resource.TimeOf(time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)), catalog: known}
	f.machine = known.Kind(catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"})
	f.decoder = resource.NewDecoder(f.machine, resource.Options{Catalog: known})
	f.journal = journal.New(known, slog.New(slog.NewJSONHandler(f, nil)))
	f.fleet = fleet.New(fleet.Options{Catalog: known, Stepped: func(r *diagnose.Report) { f.journal.Step(f.fleet, r) }})
	f.fleet.SetWatch(f.machine, "", history.Live, f.now)
	f.fleet.Start(f.now)
	return f
}

func (f *fixture) Write(line []byte) (int, error) {
	if f.stall != nil {
		<-f.stall
	}
	return f.log.Write(line)
}

// object returns a Machine whose Node is healthy unless there is a message. metadata ends in a comma.
func (f *fixture) object(name, metadata, message string) *resource.Object {
	status, reason := "True", "NodeHealthy"
	if message != "" {
		status, reason = "False", "NodeNotHealthy"
	}
	object, _, err := f.decoder.Decode(jx.DecodeStr(fmt.Sprintf(`{"metadata": {%s "namespace": "prod", "name": %q, "creationTimestamp": "2026-01-01T00:00:00Z",
		"labels": {"cluster.x-k8s.io/cluster-name": "shop", "team": "payments"}}, "status": {"nodeRef": {"name": "node-1"},
		"conditions": [{"type": "NodeHealthy", "status": %q, "reason": %q, "message": %q, "lastTransitionTime": %q}]}}`,
		metadata, name, status, reason, message, f.now.UTC().Format(time.RFC3339))))
	if err != nil {
		f.Fatal(err)
	}
	return object
}

func (f *fixture) apply(name, metadata, message string) {
	f.fleet.Apply(f.object(name, metadata, message), f.now)
}

func (f *fixture) wait(d time.Duration) {
	for end := f.now.Add(d); f.now < end; synctest.Wait() {
		f.now = f.now.Add(history.Step)
		f.fleet.Advance(f.now)
	}
}

// findings makes up a flood, which the diagnosis would take long to find.
func (f *fixture) findings(prefix string, n int, alert *catalog.Alert, due bool, message string) (made []*diagnose.Finding) {
	model, dueAt := f.object(prefix, "", ""), f.now.Add(time.Hour)
	if due {
		dueAt = f.now
	}
	for i := range n {
		object := *model
		object.Name = fmt.Sprint(prefix, i)
		made = append(made, &diagnose.Finding{
			Object: &object, Alert: alert, State: catalog.Failed, Onset: diagnose.Since(f.now), Due: dueAt, Evidence: diagnose.Evidence{Message: message},
		})
	}
	return made
}

func (f *fixture) step(findings ...[]*diagnose.Finding) {
	f.journal.Step(f.fleet, &diagnose.Report{At: f.now, Findings: slices.Concat(findings...)})
	f.now = f.now.Add(history.Step)
	synctest.Wait()
}

func (f *fixture) past() journal.Past { return f.journal.Past(f.fleet, &diagnose.Report{At: f.now}) }

type line struct {
	Msg, Alert, Severity, Name, Outcome, Successor string
	Began, Ended                                   int
	FellDue                                        int `json:"fell_due"`
}

// lines returns what has been logged since the last call.
func (f *fixture) lines() (lines []line) {
	for decoder := json.NewDecoder(&f.log); ; {
		var l line
		if err := decoder.Decode(&l); err == io.EOF {
			return lines
		} else if err != nil {
			f.Fatal(err)
		}
		lines = append(lines, l)
	}
}

func TestThreeLinesTellAFindingsLife(t *testing.T) {
	for config, message := range map[string]string{"": `,"message":"kubelet says password=`, "messages: false": "}"} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, "labels: {team: team}\n"+config)
			f.apply("m", "", "kubelet says\npassword=hunter2x9")
			f.wait(47 * time.Minute)
			f.apply("m", "", "")
			f.wait(time.Hour)
			const object = `","alert":"ResourceUnhealthy","severity":"warning","activity":"health","state":"failed","group":"cluster.x-k8s.io","kind":"Machine",` +
				`"namespace":"prod","name":"m","cluster_name":"shop","node_name":"node-1","labels":{"team":"payments"},`
			const since, due = `"since":"2026-03-01T12:00:00Z",`, `"due_at":"2026-03-01T12:15:00Z",`
			lines := slices.Collect(strings.Lines(f.log.String()))
			for i, want := range []string{
				"Finding began" + object + `"at":"2026-03-01T12:00:00Z",` + since,
				"Finding fell due" + object + `"at":"2026-03-01T12:15:00Z",` + since + due,
				"Finding ended" + object + `"at":"2026-03-01T12:47:00Z",` + since + due + `"outcome":"cleared","was_due":true,"duration_seconds":2820,`,
			} {
				if want += `"reason":"NodeNotHealthy"` + message; len(lines) != 3 || !strings.Contains(lines[i], want) || strings.Contains(lines[i], "hunter2") {
					t.Fatalf("line %d lacks %s in:\n%s", i, want, lines)
				}
			}
		})
	}
}

func TestOutcomes(t *testing.T) {
	const uid = `"uid": "first",`
	for name, test := range map[string]struct {
		change             func(*fixture)
		outcome, successor string
	}{
		"mended":    {func(f *fixture) { f.apply("m", uid, "") }, "cleared", ""},
		"deleted":   {func(f *fixture) { f.fleet.Delete(f.object("m", uid, "").Key(), f.now) }, "deleted", ""},
		"made anew": {func(f *fixture) { f.apply("m", `"uid": "second",`, "down") }, "deleted", ""},
		"leaving":   {func(f *fixture) { f.apply("m", uid+`"deletionTimestamp": "2026-03-01T12:20:00Z",`, "down") }, "superseded", "delete"},
		"out of sight": {func(f *fixture) {
			f.fleet.Forget(f.object("m", uid, "").Key(), f.now)
			f.fleet.SetWatch(f.machine, "", history.Unwatched, f.now)
		}, "unwatched", ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, "")
			f.apply("m", uid, "down")
			f.wait(20 * time.Minute)
			f.lines()
			test.change(f)
			f.wait(time.Minute)
			if got := f.lines(); len(got) == 0 || got[0].Outcome != test.outcome || got[0].Successor != test.successor {
				t.Errorf("%s: the lines are %+v, want the outcome %s", name, got, test.outcome)
			}
		})
	}
}

func TestUncertainAlertHasNotEndedAndAnInhibitedOneHasNotCleared(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, "")
		f.apply("m0", "", "")
		found := f.findings("m", 1, catalog.ResourceUnhealthy, true, "")
		f.step(found)
		found[0].Cause = f.object("cause", "", "")
		report := &diagnose.Report{At: f.now, Inhibited: found, Doubts: []diagnose.Doubt{{Object: found[0].Object, Alert: found[0].Alert}}}
		if got := f.journal.Past(f.fleet, report).Entries; len(got) != 0 {
			t.Errorf("an alert that may be firing has ended as %s", got[0].Outcome)
		}
		report.Doubts = nil
		if got := f.journal.Past(f.fleet, report).Entries; len(got) != 1 || got[0].Outcome != journal.Inhibited || got[0].Successor != "Machine cause" {
			t.Errorf("the ended findings are %+v", got)
		}
	})
}

func TestUpdateThatTurnsFromStuckToFailedIsOneFinding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, "")
		stuck, failed := f.findings("m", 1, catalog.NodegroupUpdateStuck, true, ""), f.findings("m", 1, catalog.NodegroupUpdateFailed, true, "")
		stuck[0].State = catalog.Progressing
		for _, findings := range [][]*diagnose.Finding{stuck, failed, stuck, failed, stuck, nil} {
			f.step(findings)
		}
		var got []string
		for _, l := range f.lines() {
			got = append(got, strings.TrimPrefix(l.Msg, "Finding ")+" "+l.Severity)
		}
		if want := []string{"began warning", "fell due warning", "fell due critical", "ended critical"}; !slices.Equal(got, want) {
			t.Errorf("the lines are %q, want %q", got, want)
		}
	})
}

func TestFloodLosesNoCriticalLineAndNoCount(t *testing.T) {
	for _, stalled := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, "")
			if stalled {
				f.stall = make(chan struct{})
			}
			const pages, others = 700, 3000
			flood := slices.Concat(f.findings("w", others, catalog.ResourceUnhealthy, true, ""), f.findings("c", pages, catalog.NodegroupUpdateFailed, true, ""))
			var lines []line
			for i := range 30 {
				if i == 10 {
					flood = nil
				}
				if i == 20 && stalled {
					close(f.stall)
					synctest.Wait()
					lines = f.lines()
				}
				f.step(flood, f.findings(fmt.Sprint("r", i), max(1-i/20, 0), catalog.NodeDrainStuck, false, ""))
				written := f.lines()
				if lines = append(lines, written...); len(written) > 801 {
					t.Errorf("step %d writes %d lines", i, len(written))
				}
			}
			var critical, told int
			for _, l := range lines {
				switch {
				case l.Severity == "critical":
					critical++
				case l.Name != "":
					told++
				}
				told += l.Began + l.FellDue + l.Ended
			}
			if critical != 3*pages || told != 3*others+2*20 {
				t.Errorf("stalled: %v: %d critical lines, and %d others written or counted", stalled, critical, told)
			}
		})
	}
}

func TestFloodsPushOutOnlyTheirLike(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, "")
		count := func(prefix string) (entries, messageBytes int) {
			for _, e := range f.past().Entries {
				if strings.HasPrefix(e.Name, prefix) {
					entries, messageBytes = entries+1, messageBytes+len(e.Message)
				}
			}
			return entries, messageBytes
		}
		long := strings.Repeat("x ", 500)
		f.step(f.findings("page", 1, catalog.NodegroupUpdateFailed, true, "refused"), f.findings("ticket", 1, catalog.NodeDrainStuck, true, "blocked"))
		f.step(f.findings("routine", 5000, catalog.NodeDrainStuck, false, long))
		f.step()
		if n, size := count("ticket"); n != 1 || size == 0 {
			t.Errorf("routine work leaves %d warnings, with %d bytes of message", n, size)
		}
		if past := f.past(); past.RoutineSince == past.Since || past.DueSince != past.Since {
			t.Errorf("the record claims to be whole since %d for what was due, and %d for the rest", past.DueSince, past.RoutineSince)
		}
		f.step(f.findings("warning", 12_000, catalog.ResourceUnhealthy, true, long))
		f.step()
		if n, size := count("page"); n != 1 || size == 0 {
			t.Errorf("warnings leave %d critical findings, with %d bytes of message", n, size)
		}
		if n, size := count(""); n != 12_001 || size > 3<<20 {
			t.Errorf("%d entries are kept, with %d bytes of messages", n, size)
		}
		f.now = f.now.Add(journal.Retention)
		if f.step(); len(f.past().Entries) != 0 {
			t.Errorf("%d entries are left after a day", len(f.past().Entries))
		}
	})
}

// BenchmarkStep is the time under the store's lock while 50,000 findings last.
func BenchmarkStep(b *testing.B) {
	f := newFixture(b, "")
	report := &diagnose.Report{At: f.now, Findings: f.findings("m", 50_000, catalog.ResourceUnhealthy, true, "down")}
	f.journal.Step(f.fleet, report)
	for b.ReportAllocs(); b.Loop(); {
		f.journal.Step(f.fleet, report)
	}
}
