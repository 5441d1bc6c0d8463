package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"

	"kube-condition-exporter/dashboards"
	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/monitoring"
)

const (
	// prometheusInterval leaves Prometheus its usual 10s for a scrape.
	prometheusInterval = 15 * time.Second
	// The dashboards open on this range, which Grafana cuts into about 700 steps.
	dashboardRange = 6 * time.Hour
	dashboardStep  = 30 * time.Second
)

func (b *bench) timePrometheus(ctx context.Context, s *site, c *contender, series int, t *table) error {
	b.log.Print("waiting for Prometheus to scrape and evaluate")
	stack, err := monitoring.Start(ctx, monitoring.Options{Targets: []string{strings.TrimPrefix(c.url, "http://")}, Interval: prometheusInterval})
	if err != nil {
		return err
	}
	defer stack.Stop()
	err = cluster.Eventually(ctx, 5*time.Minute, func() error {
		// The exporter's own series come and go, but by far fewer than 100.
		complete, err := stack.Prometheus.Query(ctx, fmt.Sprintf("up == 1 and scrape_samples_scraped > %d", series-100))
		if err == nil && len(complete) == 0 {
			return errors.New("no scrape by Prometheus has been complete")
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := timeRules(ctx, stack.Prometheus.API, t); err != nil {
		return err
	}
	return b.timeDashboards(ctx, s, stack.Prometheus.API, t)
}

// timeRules reports Prometheus' own timing, which includes the annotations, of
// an evaluation in which the alerts already fire.
func timeRules(ctx context.Context, api promv1.API, t *table) error {
	if err := sleep(ctx, 2*prometheusInterval); err != nil {
		return err
	}
	result, err := api.Rules(ctx, nil)
	if err != nil {
		return err
	}
	var took float64
	var rules, alerts int
	for _, group := range result.Groups {
		for _, rule := range group.Rules {
			alerting, ok := rule.(promv1.AlertingRule)
			if !ok || alerting.Health != promv1.RuleHealthGood {
				return fmt.Errorf("a rule of %s is not a healthy alerting rule: %s %s", group.Name, alerting.Name, alerting.LastError)
			}
			took, rules, alerts = took+alerting.EvaluationTime, rules+1, alerts+len(alerting.Alerts)
		}
	}
	t.add("one evaluation of all rules", seconds(took), fmt.Sprintf("%d rules, %s alerts", rules, count(float64(alerts))))
	return nil
}

func (b *bench) timeDashboards(ctx context.Context, s *site, api promv1.API, t *table) error {
	type tally struct {
		queries        int
		total, slowest float64
		slowestPanel   string
	}
	tallies := map[string]tally{}
	for _, query := range dashboards.Queries(map[string]string{"kind": "Machine", "name": s.fleet.Members(s.fleet.Machines() - 1)[0].Name}) {
		took, err := b.medianTime(func() (time.Duration, error) {
			start := time.Now()
			err := ask(ctx, api, query)
			return time.Since(start), err
		})
		if err != nil {
			return fmt.Errorf("%s, %s: %w", query.Dashboard, query.Panel, err)
		}
		sum := tallies[query.Dashboard]
		sum.queries, sum.total = sum.queries+1, sum.total+took
		if took > sum.slowest {
			sum.slowest, sum.slowestPanel = took, query.Panel
		}
		tallies[query.Dashboard] = sum
	}
	for _, uid := range slices.Sorted(maps.Keys(tallies)) {
		sum := tallies[uid]
		t.add("dashboard `"+uid+"`", seconds(sum.total), fmt.Sprintf("%d queries in turn; the slowest is in `%s`, %s", sum.queries, sum.slowestPanel, seconds(sum.slowest)))
	}
	return nil
}

func ask(ctx context.Context, api promv1.API, query dashboards.Query) (err error) {
	now := time.Now()
	if query.Range {
		_, _, _, err = api.QueryRange(ctx, query.Expr, promv1.Range{Start: now.Add(-dashboardRange), End: now, Step: dashboardStep})
	} else {
		_, _, _, err = api.Query(ctx, query.Expr, now)
	}
	return err
}
