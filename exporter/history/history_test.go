package history

import (
	"fmt"
	"iter"
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/resource/resourcetest"
)

type alwaysUp struct{}

func (alwaysUp) ProvesUp(*resource.Object) bool { return true }
func (alwaysUp) BeenUp(*graph.Node) bool        { return true }
func (alwaysUp) Suspect(*graph.Node) bool       { return false }
func (alwaysUp) Joined(*resource.Object) Time   { return 0 }
func (alwaysUp) GivenUp(*graph.Node, Time) bool { return false }

func minute(m int) Time { return resourcetest.At(time.Duration(m) * time.Minute) }

// newHistory returns one that has not started, and the times of the steps that it takes.
func newHistory() (*History, *[]Time) {
	steps := new([]Time)
	return New(Options{
		Graph: graph.New(func(*graph.Entry, graph.Entry) {}), Lifecycle: func(*graph.Node) Lifecycle { return alwaysUp{} },
		Evaluate: func(now Time) iter.Seq[Observation] {
			*steps = append(*steps, now)
			return slices.Values([]Observation{})
		},
	}), steps
}

func TestStepsDoNotDependOnHowTimeIsAdvanced(t *testing.T) {
	var want []Time
	for at := minute(0) + 30; at < minute(10); at += 30 {
		want = append(want, at)
	}
	for _, stride := range []Time{1, 7, 30, 593} {
		h, steps := newHistory()
		h.Advance(minute(0))
		h.Start(minute(0) + 7)
		for at := minute(0) + 7; at < minute(10); at += stride {
			h.Advance(at)
		}
		if h.Advance(minute(10)); !slices.Equal(*steps, want) {
			t.Errorf("by %d seconds, the steps are %v", stride, *steps)
		}
	}
}

func TestAClockThatJumpsNeitherStallsNorFloods(t *testing.T) {
	h, steps := newHistory()
	h.Start(minute(0))
	year := 365 * 24 * 60
	if h.Advance(minute(year)); len(*steps) > 200 {
		t.Errorf("a jump of a year took %d steps", len(*steps))
	}
	h.Advance(minute(1))
	*steps = nil
	if h.Advance(minute(3)); len(*steps) == 0 {
		t.Error("no step follows a jump back")
	}
}

func TestEpisodeOnset(t *testing.T) {
	const (
		healthy = `{type: InstanceReady, status: "True", lastTransitionTime: @-72h}`
		older   = `{type: InstanceReady, status: "False", severity: Error, reason: Broken, message: try %d, lastTransitionTime: @%dm}`
		ready   = `, {type: Ready, status: "False", severity: Error, reason: Broken, message: 1 of 2 completed, lastTransitionTime: @-30m}`
	)
	failed := func(m int) string { return fmt.Sprintf(older, m, m) }
	for _, c := range []struct {
		name string
		// records are by minute. The first is listed at start-up.
		records map[int]string
		want    Onset
	}{
		{"seen to begin", map[int]string{0: healthy, 10: failed(10), 12: failed(12)}, Onset{minute(10), true}},
		{"a short break", map[int]string{0: healthy, 10: failed(10), 11: healthy, 13: failed(13)}, Onset{minute(10), true}},
		{"a long break", map[int]string{0: healthy, 10: failed(10), 11: healthy, 14: failed(14)}, Onset{minute(14), true}},
		{"found with a time that retries reset", map[int]string{0: failed(-1)}, Onset{minute(-1), false}},
		{"found under a steady Ready", map[int]string{0: failed(-1) + ready}, Onset{minute(-30), true}},
		{"found in the newer style", map[int]string{0: `{type: InstanceReady, status: "False", reason: Broken, lastTransitionTime: @-9m}`}, Onset{minute(-9), true}},
		{"perhaps in a break at start-up", map[int]string{0: healthy, 1: failed(1)}, Onset{minute(1), false}},
		{"a time far ahead", map[int]string{0: healthy, 10: failed(500)}, Onset{minute(10), true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := resourcetest.New(t, "")
			h, _ := newHistory()
			var n *graph.Node
			for at := range 15 {
				if h.Advance(minute(at)); c.records[at] != "" {
					n = h.Observe(m.Object("AWSMachine/i", "", "status: {conditions: ["+c.records[at]+"]}"), minute(at))
				}
				h.Start(minute(0))
			}
			if e := h.Memory(n).Episode(catalog.Cause); e == nil || e.Onset != c.want {
				t.Errorf("the episode is %+v, want the onset %+v", e, c.want)
			}
		})
	}
}

func TestEventsOutliveTheirExpiryButNotTheirUse(t *testing.T) {
	m := resourcetest.New(t, "")
	h, _ := newHistory()
	pool := m.Object("AWSManagedMachinePool/p", "", "")
	submitted := &resource.Event{Name: "s", Reason: "SuccessfulUpdateEKSNodegroup", Message: "to version 1.34", First: minute(-50), Last: minute(-10), Count: 3}
	h.Learn(pool.Key(), submitted, minute(0)) // before its object
	n := h.Observe(pool, minute(0))
	h.Start(minute(0))
	h.Unlearn(pool.Key(), submitted.ID())
	for i := range 2 * maxLog {
		at := minute(0) + Time(i)
		h.Learn(pool.Key(), &resource.Event{Name: "r", Reason: "FailedLaunchTemplateReconcile", Message: fmt.Sprint(i), First: at, Last: at}, at)
	}
	var times []Time
	for _, o := range h.Memory(n).Occurred(catalog.UpdateSubmitted) {
		times = append(times, o.At)
	}
	if refusals := h.Memory(n).Occurred(catalog.Update); !slices.Equal(times, []Time{minute(-50), minute(-30), minute(-10)}) || len(refusals) != maxLog {
		t.Errorf("it remembers submissions at %v and %d refusals", times, len(refusals))
	}
	if h.Advance(minute(400)); len(h.awake) != 0 {
		t.Error("a healthy object is still evaluated long after its last Event")
	}
}
