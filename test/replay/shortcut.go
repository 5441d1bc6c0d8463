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
	widened = withoutAlerts(widened)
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

// withoutAlerts returns an expression that does not depend on what is firing,
// wherever that can only add to the result.
func withoutAlerts(expr parser.Expr) parser.Expr {
	switch e := expr.(type) {
	case *parser.ParenExpr:
		e.Expr = withoutAlerts(e.Expr)
	case *parser.AggregateExpr:
		e.Expr = withoutAlerts(e.Expr)
	case *parser.BinaryExpr:
		switch {
		case e.Op == parser.LOR:
			e.LHS, e.RHS = withoutAlerts(e.LHS), withoutAlerts(e.RHS)
		case e.Op != parser.LAND && e.Op != parser.LUNLESS:
		case strings.Contains(e.RHS.String(), "ALERTS"):
			return withoutAlerts(e.LHS)
		default:
			e.LHS = withoutAlerts(e.LHS)
		}
	}
	return expr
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
