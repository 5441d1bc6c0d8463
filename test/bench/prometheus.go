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

// withPrometheus calls use once a real Prometheus has made a complete scrape of the contender.
func (b *bench) withPrometheus(ctx context.Context, c *contender, series int, use func(*monitoring.Prometheus) error) error {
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
	return use(stack.Prometheus)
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
	var alerts int
	for _, group := range result.Groups {
		for _, rule := range group.Rules {
			var failure string
			switch rule := rule.(type) {
			case promv1.AlertingRule:
				took, alerts, failure = took+rule.EvaluationTime, alerts+len(rule.Alerts), rule.LastError
			case promv1.RecordingRule:
				took, failure = took+rule.EvaluationTime, rule.LastError
			}
			if failure != "" {
				return fmt.Errorf("a rule of %s fails: %s", group.Name, failure)
			}
		}
	}
	t.add("one evaluation of all rules", seconds(took), count(float64(alerts))+" alerts")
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
