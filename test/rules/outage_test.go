package rules_test

import (
	"testing"
	"time"
)

const (
	minute = time.Minute
	drain  = "drain/failed"
	paging = "NodeDrainFailed@1 denied"
)

func failing() scrape { return due(drain, "message", "denied") }

func listed() scrape { return series("kube_condition_objects", 1, "kind", "Machine") }

func TestAnAlertStaysOpenWhileNoReplicaCanTell(t *testing.T) {
	t.Parallel()
	discovery := func(up float64) scrape { return watch("CustomResourceDefinition", up) }
	const down, watchFailing = "ConditionExporterDown@18", "ConditionExporterWatchFailing@13"
	for name, c := range map[string]struct {
		meanwhile scrape
		want      []string
	}{
		"scrapes fail":                        {target(0), []string{down, paging}},
		"no target":                           {nil, []string{down, paging}},
		"restarted without an API server":     {target(1, discovery(0)), []string{watchFailing, paging}},
		"restarted, and the kind is refused":  {target(1, discovery(1), watch("Machine", 0)), []string{watchFailing, paging}},
		"cut off, and serving its last state": {target(1, discovery(0), watch("Machine", 0), listed(), failing()), []string{watchFailing, paging}},
		"uncertain":                           {exporter(uncertain(drain)), []string{paging}},
		"another cluster is well":             {exporter().with("cluster", "west"), []string{down, paging}},
		"another tenant's exporter is well":   {exporter().with("job", "tenant"), []string{paging}},
	} {
		onBothEngines(t, name, func(r *ruler) {
			r.run(minute, exporter(due(drain, "message", "older words")))
			r.run(minute, exporter(failing()))
			annotations := r.firing()[0].Annotations.String()
			r.run(30*minute, c.meanwhile)
			r.expect(c.want...)
			if got := r.firing()[0].Annotations.String(); got != annotations {
				r.Errorf("the annotations went from %s to %s", annotations, got)
			}
			r.run(6*minute, exporter())
			r.expect()
		})
	}
}

func TestAnAlertResolvesOnceAReplicaCanTell(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		after scrape
		want  []string
	}{
		"the kind is no longer watched": {target(1, watch("CustomResourceDefinition", 1)), nil},
		"the other replica is cut off, with a stale finding": {
			append(exporter(), target(1, watch("CustomResourceDefinition", 0), watch("Machine", 0), failing()).with("instance", "b")...), nil,
		},
		"one of the watched namespaces is refused": {
			target(1, watch("CustomResourceDefinition", 1), watch("Machine", 0), listed()), []string{"ConditionExporterWatchFailing@12"},
		},
	} {
		onBothEngines(t, name, func(r *ruler) {
			r.run(minute, exporter(failing()))
			r.run(11*minute, c.after)
			r.expect(c.want...)
		})
	}
}

func TestAnOutageDoesNotKeepWhatHadEnded(t *testing.T) {
	t.Parallel()
	onBothEngines(t, "down", func(r *ruler) {
		r.run(minute, exporter(failing()))
		r.run(minute, exporter())
		r.run(5*minute, target(0))
		r.expect()
	})
}

func TestAnExporterThatWasRemovedIsForgottenAfterADay(t *testing.T) {
	t.Parallel()
	west := exporter().with("cluster", "west")
	for name, c := range map[string]struct {
		east scrape
		want []string
	}{
		"no target":      {nil, nil},
		"still a target": {target(0).with("cluster", "east"), []string{"NodeDrainFailed@4 denied"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := onPrometheus(t)
			r.step = 4 * minute
			r.run(r.step, west, exporter(failing()).with("cluster", "east"))
			r.run(23*time.Hour, west, c.east)
			r.expect("ConditionExporterDown@24", "NodeDrainFailed@4 denied")
			r.run(80*minute, west, c.east)
			r.expect(c.want...)
		})
	}
}

func TestAnUncertainAlertIsNeitherStartedNorDoubled(t *testing.T) {
	t.Parallel()
	const page, otherPage, health = "nodegroup_update/failed", "node_class/failed", "health/failed"
	for name, c := range map[string]struct {
		before, after scrape
		want          []string
	}{
		"it was not firing":          {nil, append(uncertain(page), due(health)...), []string{"ResourceUnhealthy@2"}},
		"a warning beside a page":    {due(page), append(uncertain(page), due(health)...), []string{"NodegroupUpdateFailed@1"}},
		"a warning beside a warning": {due(drain), append(uncertain(drain), due("drain/progressing")...), []string{"NodeDrainFailed@1"}},
		"a page beside a page":       {due(page), append(uncertain(page), due(otherPage)...), []string{"NodegroupUpdateFailed@1"}},
		"a page beside a warning":    {due(health), append(uncertain(health), due(page)...), []string{"NodegroupUpdateFailed@2", "ResourceUnhealthy@1"}},
	} {
		onBothEngines(t, name, func(r *ruler) {
			r.run(minute, exporter(c.before))
			r.run(12*minute, exporter(c.after))
			r.expect(c.want...)
		})
	}
}
