package diagnose

import (
	"iter"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/resource/resourcetest"
)

type alwaysAwake struct{ Project }

func (alwaysAwake) ProvesUp(*resource.Object) bool { return true }
func (alwaysAwake) BeenUp(*graph.Node) bool        { return true }
func (alwaysAwake) Suspect(*graph.Node) bool       { return true }
func (alwaysAwake) Joined(*resource.Object) Time   { return 0 }
func (alwaysAwake) GivenUp(*graph.Node, Time) bool { return false }

func minute(m int) Time { return resourcetest.At(time.Duration(m) * time.Minute) }

// play evaluates one Machine each minute for two hours, with the given symptoms
// and an inhibition that holds in the given minutes.
func play(t *testing.T, symptoms func(minute int) []Symptom, inhibited func(minute int) bool) (reports []*Report) {
	m := resourcetest.New(t, "")
	now := func(v *View) int { return int(v.Now.Sub(minute(0)) / time.Minute) }
	v := View{Graph: graph.New(func(*graph.Entry, graph.Entry) {}), Catalog: m.Catalog, Rules: &Rules{
		Project: func(*graph.Node) Project { return alwaysAwake{} },
		Running: []Detector{func(v *View, _ *graph.Node) []Symptom { return symptoms(now(v)) }},
		Inhibitions: []Inhibition{{Name: "of the test", Cause: func(s *Scene, n *graph.Node, _ *Symptom) (cause Cause) {
			if inhibited(now(s.View)) {
				cause.Node = n
			}
			return cause
		}}},
	}}
	evaluate := func(at Time) *Evaluation { v.Now = at; return Evaluate(v) }
	v.History = history.New(history.Options{
		Graph: v.Graph, Lifecycle: func(*graph.Node) history.Lifecycle { return alwaysAwake{} },
		Evaluate: func(at Time) iter.Seq[history.Observation] { return evaluate(at).Observations },
	})
	v.History.Observe(m.Object("Machine/m", "", ""), minute(0))
	v.History.Start(minute(0))
	for i := range 120 {
		v.History.Advance(minute(i))
		reports = append(reports, evaluate(minute(i)).Report())
	}
	return reports
}

func due(r *Report) *catalog.Alert {
	if len(r.Findings) > 0 && r.Findings[0].IsDue(r.At) {
		return r.Findings[0].Alert
	}
	return nil
}

func firstDue(reports []*Report, from int) int {
	for i := from; i < len(reports); i++ {
		if due(reports[i]) != nil {
			return i
		}
	}
	return -1
}

func never(int) bool { return false }

func between(from, to int) func(int) bool { return func(m int) bool { return m >= from && m < to } }

// stuck is due at minute 30.
func stuck(int) []Symptom {
	return []Symptom{{Alert: catalog.NodeDrainStuck, State: catalog.Progressing, Onset: Since(minute(0))}}
}

func TestNothingPutsAnAlertOffForGood(t *testing.T) {
	for name, c := range map[string]struct {
		inhibited  func(int) bool
		from, want int
	}{
		"no cause":                               {never, 0, 30},
		"a cause that ended long before":         {between(5, 15), 0, 30},
		"a cause that ends late":                 {between(20, 50), 0, 60},
		"a cause that flaps":                     {func(m int) bool { return m%4 == 0 }, 0, 43}, // ten minutes of grace, and three of the cause
		"blips that cost no grace, then a cause": {func(m int) bool { return m < 15 && m%3 == 0 || m >= 25 && m < 50 }, 0, 60},
		"a blip while it fires":                  {between(40, 44), 40, 44},
		"a lasting cause while it fires":         {between(40, 50), 40, 60},
	} {
		if got := firstDue(play(t, stuck, c.inhibited), c.from); got != c.want {
			t.Errorf("with %s it is due at minute %d, want %d", name, got, c.want)
		}
	}
}

func TestAReportSaysWhyNothingIsDue(t *testing.T) {
	reports := play(t, stuck, between(20, 50))
	if r := reports[40]; len(r.Findings) != 0 || len(r.Inhibited) != 1 || r.Inhibited[0].Inhibition != "of the test" || r.Inhibited[0].Cause.Name != "m" {
		t.Errorf("under the cause: %+v", r)
	}
	if before, after := reports[10].Findings[0], reports[55].Findings[0]; before.Why != "" || after.Why == "" || after.Due != minute(60) {
		t.Errorf("before the cause: %+v; after it: %+v", before, after)
	}
}

func TestAnUnknownOnsetIsLateAndUncertain(t *testing.T) {
	for _, began := range []int{0, 5} {
		reports := play(t, func(m int) []Symptom {
			if m < began {
				return nil
			}
			return []Symptom{{Alert: catalog.NodeDrainStuck, State: catalog.Progressing}}
		}, never)
		atStartUp := began == 0
		if got := firstDue(reports, 0); got != began+30 || (len(reports[20].Doubts) == 1) != atStartUp || len(reports[40].Doubts) != 0 {
			t.Errorf("first seen at minute %d, it is due at %d with the doubts %v", began, got, reports[20].Doubts)
		}
	}
}

func TestWhichSymptomIsTheFinding(t *testing.T) {
	symptom := func(alert *catalog.Alert, state catalog.State, signal catalog.Signal, standing Standing) Symptom {
		return Symptom{Alert: alert, State: state, Signal: signal, Standing: standing, Onset: Since(minute(-3000))}
	}
	unhealthy := symptom(catalog.ResourceUnhealthy, catalog.Failed, catalog.Cause, Ordinary)
	slow := symptom(catalog.RolloutStuck, catalog.Progressing, catalog.Update, Ordinary)
	for name, c := range map[string]struct {
		want, other Symptom
	}{
		"a page before a warning":      {symptom(catalog.ControlPlaneUpdateStuck, catalog.Progressing, catalog.Update, Ordinary), unhealthy},
		"an error before slow work":    {unhealthy, slow},
		"anything before chronic":      {slow, symptom(catalog.CertificatesExpiring, catalog.Failed, 0, Chronic)},
		"a claim before a fallback":    {slow, symptom(catalog.ResourceUnhealthy, catalog.Failed, catalog.Update, Fallback)},
		"a warning before an unproven": {slow, symptom(catalog.NodegroupUpdateFailed, catalog.Failed, 0, Unproven)},
	} {
		for _, symptoms := range [][]Symptom{{c.want, c.other}, {c.other, c.want}} {
			if r := play(t, func(int) []Symptom { return symptoms }, never)[1]; len(r.Findings) != 1 || due(r) != c.want.Alert {
				t.Errorf("%s: %v is due", name, due(r))
			}
		}
	}
}
