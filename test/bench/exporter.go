package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"kube-condition-exporter/test/cluster"
)

// The values of the exporter's --conditions.
const (
	allConditions      = "all"
	abnormalConditions = "abnormal"
)

func (b *bench) exporterWith(conditions string) starter {
	return func(ctx context.Context, s *site) (*contender, error) {
		args := slices.Clone(b.exporterArgs)
		if conditions != allConditions {
			args = append(args, "--conditions="+conditions)
		}
		start := time.Now()
		e, err := cluster.StartExporter(ctx, cluster.ExporterOptions{Binary: b.exporter, Kubeconfig: s.kubeconfig, Args: args, Env: b.exporterEnv, NoWait: true})
		if err != nil {
			return nil, err
		}
		c := &contender{
			Process: e.Process, name: "the exporter, `--conditions=" + conditions + "`", url: e.URL, scraper: newScraper(e.URL + "/metrics"), meter: &meter{pid: e.PID()},
			complete: func(got census, want contents) error { return exporterComplete(got, want, conditions) },
		}
		if err := awaitReadiness(ctx, e); err != nil {
			e.Kill()
			return nil, fmt.Errorf("the exporter is not ready: %w\n%s", err, e.Log())
		}
		c.figures.readyAfter = time.Since(start).Seconds()
		return c, nil
	}
}

// awaitReadiness asks at a steady pace, where WaitReady backs off too far to time a start.
func awaitReadiness(ctx context.Context, e *cluster.Exporter) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	for {
		if status, _, _ := e.Get(ctx, "/readyz"); status == http.StatusOK {
			return nil
		}
		select {
		case <-time.After(25 * time.Millisecond):
		case <-e.Exited():
			return errors.New("it has exited")
		case <-ctx.Done():
			return ctx.Err()
		}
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
