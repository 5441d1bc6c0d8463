package replay

import (
	"context"
	"slices"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/prometheus/prometheus/rules"
)

// ruleQueries answers the rule manager's queries. Nearly all come back empty,
// and it finds out which at a fraction of the cost. The others run as they would
// in Prometheus.
type ruleQueries struct {
	replay     *Replay
	recordExpr string
	// recorded is the record's last result.
	recorded promql.Vector
	// selectors holds, by expression, how an alert selects from the record.
	selectors map[string][]*labels.Matcher
	// worthAsking holds, for the other expressions, the times at which they give
	// a result while nothing is recorded. What is recorded adds only to the record.
	worthAsking map[string]map[int64]bool
}

// newRuleQueries must be called before the group's first evaluation. The group's first rule is its record.
func newRuleQueries(ctx context.Context, replay *Replay, group *rules.Group) (*ruleQueries, error) {
	record := group.Rules()[0]
	q := &ruleQueries{
		replay: replay, recordExpr: record.Query().String(),
		selectors: map[string][]*labels.Matcher{}, worthAsking: map[string]map[int64]bool{},
	}
	for _, rule := range group.Rules() {
		expr := rule.Query().String()
		if selector := source(rule.Query()); selector != nil && selector.Name == record.Name() {
			q.selectors[expr] = selector.LabelMatchers
			continue
		}
		matrix, err := replay.QueryRange(ctx, expr, Time(firstEvaluation), Time(replay.length), group.Interval())
		if err != nil {
			return nil, err
		}
		q.worthAsking[expr] = map[int64]bool{}
		for _, series := range matrix {
			for _, point := range series.Floats {
				q.worthAsking[expr][point.T] = true
			}
		}
	}
	return q, nil
}

// source returns the selector without whose series an expression is empty, if it finds one.
func source(expr parser.Expr) *parser.VectorSelector {
	switch e := expr.(type) {
	case *parser.VectorSelector:
		return e
	case *parser.AggregateExpr:
		return source(e.Expr)
	case *parser.BinaryExpr:
		if e.Op == parser.LUNLESS {
			return source(e.LHS)
		}
	}
	return nil
}

// idle reports whether evaluating the group would change nothing.
func (q *ruleQueries) idle(group *rules.Group, at time.Time) bool {
	for _, times := range q.worthAsking {
		if times[at.UnixMilli()] {
			return false
		}
	}
	return len(q.recorded) == 0 &&
		!slices.ContainsFunc(group.AlertingRules(), func(rule *rules.AlertingRule) bool { return len(rule.ActiveAlerts()) > 0 })
}

func (q *ruleQueries) knownEmpty(expr string, at time.Time) bool {
	if times, known := q.worthAsking[expr]; known {
		return !times[at.UnixMilli()]
	}
	matchers, known := q.selectors[expr]
	return known && !slices.ContainsFunc(q.recorded, func(s promql.Sample) bool {
		return !slices.ContainsFunc(matchers, func(m *labels.Matcher) bool { return m.Name != labels.MetricName && !m.Matches(s.Metric.Get(m.Name)) })
	})
}

func (q *ruleQueries) query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	if q.knownEmpty(expr, at) && expr != q.recordExpr {
		return nil, nil
	}
	result, err := q.replay.Query(ctx, expr, at)
	if expr == q.recordExpr {
		q.recorded = result
	}
	return result, err
}
