package main

import (
	"context"
	"errors"

	"kube-condition-exporter/test/cluster"
)

// The values of the exporter's --conditions.
const (
	allConditions      = "all"
	abnormalConditions = "abnormal"
)

func (b *bench) exporterWith(conditions string) starter {
	return func(ctx context.Context, s *site) (*contender, error) {
		flag := "--conditions=" + conditions
		e, err := cluster.StartExporter(ctx, cluster.ExporterOptions{Binary: b.exporter, Kubeconfig: s.kubeconfig, Args: []string{flag}})
		if err != nil {
			return nil, err
		}
		return &contender{
			Process: e.Process, name: "the exporter, `" + flag + "`", url: e.URL, scraper: newScraper(e.URL + "/metrics"), meter: &meter{pid: e.PID()},
			synced: true, complete: func(got census, want contents) error { return exporterComplete(got, want, conditions) },
		}, nil
	}
}

func exporterComplete(got census, want contents, conditions string) error {
	problems := []error{
		expect("watches up", int(got.sum["kube_condition_watch_up"]), got.count["kube_condition_watch_up"]),
		expect("counted objects", int(got.sum["kube_condition_objects"]), want.objects),
		got.hasUpdates(want),
	}
	if want.attempt > 0 {
		problems = append(problems, expect("Machines with their latest message", got.attempts[want.attempt], len(want.marked)))
	}
	if conditions == allConditions {
		problems = append(problems,
			expect("object states", got.count["kube_condition_object_state"], want.objects),
			expect("conditions", got.count["kube_condition_status"], want.conditionTypes),
			expect("transition times", got.count["kube_condition_last_transition_timestamp_seconds"], want.conditionTypes))
	}
	return errors.Join(problems...)
}
