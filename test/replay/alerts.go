package replay

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/rules"

	"kube-condition-exporter/test/tools"
)

// firstEvaluation falls between the scrapes of two replicas.
const firstEvaluation = 13 * time.Second

// Alert is one unbroken spell of firing.
type Alert struct {
	Labels   labels.Labels
	Fired    time.Duration
	Resolved time.Duration // zero while it fires
	// Annotations holds each version that Alertmanager was sent. The first is what pages.
	Annotations []labels.Labels
}

// Alerts evaluates alerts/rules.yaml over the whole replay, and returns what
// Alertmanager would have been told, in order of firing. Call it only once.
func (r *Replay) Alerts(ctx context.Context) ([]Alert, error) {
	return r.evaluate(ctx, true)
}

func (r *Replay) evaluate(ctx context.Context, cutShort bool) ([]Alert, error) {
	var log alertLog
	options := &rules.ManagerOptions{NotifyFunc: log.notify, Queryable: r, AppendableV2: ruleStorage{r.Prometheus, map[uint64]uint64{}}, QueryFunc: r.Query}
	manager := rules.NewManager(options)
	file := filepath.Join(tools.Root(), "alerts", "rules.yaml")
	groups, errs := manager.LoadGroups(r.setup.EvaluationInterval, labels.EmptyLabels(), "", nil, false, file)
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	for _, group := range groups {
		for _, rule := range group.AlertingRules() {
			// A rule writes ALERTS only once it is marked as restored, which a running manager does.
			rule.SetRestored(true)
		}
		short := newShortcut(r.Prometheus, group)
		if cutShort {
			options.QueryFunc = short.query
		}
		for at := firstEvaluation; at <= r.length; at += group.Interval() {
			if cutShort && short.skips(Time(at)) {
				continue
			}
			group.Eval(ctx, Time(at))
			for _, rule := range group.Rules() {
				if err := rule.LastError(); err != nil {
					return nil, fmt.Errorf("rule %s at %v: %w", rule.Name(), at, err)
				}
			}
		}
	}
	return log, nil
}

// alertLog stands where Alertmanager does.
type alertLog []Alert

func (log *alertLog) notify(_ context.Context, _ string, sent ...*rules.Alert) {
	for _, s := range sent {
		fired := s.FiredAt.Sub(Time(0))
		i := slices.IndexFunc(*log, func(a Alert) bool { return a.Fired == fired && labels.Equal(a.Labels, s.Labels) })
		if i < 0 {
			i = len(*log)
			*log = append(*log, Alert{Labels: s.Labels, Fired: fired})
		}
		alert := &(*log)[i]
		if !slices.ContainsFunc(alert.Annotations, func(a labels.Labels) bool { return labels.Equal(a, s.Annotations) }) {
			alert.Annotations = append(alert.Annotations, s.Annotations)
		}
		if !s.ResolvedAt.IsZero() {
			alert.Resolved = s.ResolvedAt.Sub(Time(0))
		}
	}
}
