package replay

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/prometheus/prometheus/rules"
)

// ruleQueries answers the rule manager's queries. Nearly all come back empty,
// and one range query finds out which at a fraction of the cost. The others
// run as they would in Prometheus.
type ruleQueries struct {
	replay      *Replay
	worthAsking map[string]map[int64]bool // by expression and time; nil for always
}

func (q ruleQueries) prepare(ctx context.Context, expr string, interval time.Duration) error {
	widened, err := parser.NewParser(parser.Options{}).ParseExpr(expr)
	if err != nil {
		return err
	}
	assumeFiring(widened)
	if strings.Contains(widened.String(), "ALERTS") {
		q.worthAsking[expr] = nil // it reads what the evaluations have yet to write
		return nil
	}
	matrix, err := q.replay.QueryRange(ctx, widened.String(), Time(firstEvaluation), Time(q.replay.length), interval)
	q.worthAsking[expr] = map[int64]bool{}
	for _, series := range matrix {
		for _, point := range series.Floats {
			q.worthAsking[expr][point.T] = true
		}
	}
	return err
}

// assumeFiring turns `x and ALERTS` into `x and x`, wherever that can only add to the result.
func assumeFiring(expr parser.Expr) {
	switch e := expr.(type) {
	case *parser.ParenExpr:
		assumeFiring(e.Expr)
	case *parser.AggregateExpr:
		assumeFiring(e.Expr)
	case *parser.BinaryExpr:
		if selector, ok := e.RHS.(*parser.VectorSelector); ok && e.Op == parser.LAND && selector.Name == "ALERTS" {
			e.RHS = &parser.ParenExpr{Expr: e.LHS}
		} else if e.Op == parser.LOR {
			assumeFiring(e.LHS)
			assumeFiring(e.RHS)
		}
	}
}

// idle reports whether evaluating the group would change nothing.
func (q ruleQueries) idle(group *rules.Group, at time.Time) bool {
	for expr := range q.worthAsking {
		if !q.knownEmpty(expr, at) {
			return false
		}
	}
	return !slices.ContainsFunc(group.AlertingRules(), func(rule *rules.AlertingRule) bool { return len(rule.ActiveAlerts()) > 0 })
}

func (q ruleQueries) knownEmpty(expr string, at time.Time) bool {
	times := q.worthAsking[expr]
	return times != nil && !times[at.UnixMilli()]
}

func (q ruleQueries) query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	if q.knownEmpty(expr, at) {
		return nil, nil
	}
	return q.replay.Query(ctx, expr, at)
}
