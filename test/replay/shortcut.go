package replay

import (
	"context"
	"slices"
	"time"

	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/prometheus/prometheus/rules"
)

// longestSkip keeps what rules write within every range that reads it, and within Prometheus' lookback.
const longestSkip = 2 * time.Minute

// shortcut spares the evaluations that would repeat the one before, which is
// nearly all of them. TestShortcut compares it with evaluating everything.
type shortcut struct {
	prometheus *Prometheus
	group      *rules.Group
	queries    map[string]*ruleQuery // by expression
	evaluated  time.Time
}

// ruleQuery is an expression, and its last result.
type ruleQuery struct {
	inputs []input
	// volatile is set if its result can change although its inputs do not.
	volatile bool
	ran      time.Time
	result   promql.Vector
}

// input is a metric that an expression reads, and how far back.
type input struct {
	metric string
	window time.Duration
}

func newShortcut(prometheus *Prometheus, group *rules.Group) *shortcut {
	s := &shortcut{prometheus: prometheus, group: group, queries: map[string]*ruleQuery{}}
	for _, rule := range group.Rules() {
		s.queries[rule.Query().String()] = newRuleQuery(rule.Query())
	}
	return s
}

func newRuleQuery(expr parser.Expr) *ruleQuery {
	// These give the same result however often a sample is repeated.
	steady := []string{"absent", "label_join", "label_replace", "last_over_time", "max_over_time", "min_over_time", "present_over_time", "vector"}
	q := &ruleQuery{}
	parser.Inspect(expr, func(node parser.Node, path []parser.Node) error {
		var parent parser.Node
		if len(path) > 0 {
			parent = path[len(path)-1]
		}
		switch node := node.(type) {
		case *parser.VectorSelector:
			in := input{metric: node.Name}
			if matrix, ranged := parent.(*parser.MatrixSelector); ranged {
				in.window = matrix.Range
			}
			q.inputs = append(q.inputs, in)
			q.volatile = q.volatile || node.Name == "" || node.OriginalOffset != 0 || in.window != 0 && in.window <= longestSkip
		case *parser.Call:
			// A timestamp that the clock is passing counts as a change; see target.ingest.
			operator, _ := parent.(*parser.BinaryExpr)
			deadline := (node.Func.Name == "time" || node.Func.Name == "timestamp") && operator != nil && operator.Op.IsComparisonOperator()
			q.volatile = q.volatile || !deadline && !slices.Contains(steady, node.Func.Name)
		case *parser.SubqueryExpr:
			q.volatile = true
		}
		return nil
	})
	return q
}

// holds reports whether the query's last result is still right at a time.
func (s *shortcut) holds(q *ruleQuery, at time.Time) bool {
	changes, spacing := s.prometheus.changes, max(scrapeInterval, s.group.Interval())
	return !q.volatile && !q.ran.IsZero() && !slices.ContainsFunc(q.inputs, func(in input) bool {
		// A change shows again when the last sample before it leaves the window.
		return changes.between(in.metric, q.ran, at) ||
			in.window > 0 && changes.between(in.metric, q.ran.Add(-in.window), at.Add(spacing-in.window))
	})
}

// skips reports whether an evaluation at a time can be left out. The one before
// a change never is, since the age of its samples will matter.
func (s *shortcut) skips(at time.Time) bool {
	next, silent := at.Add(s.group.Interval()), true
	for _, q := range s.queries {
		if !s.holds(q, next) {
			return false
		}
		silent = silent && len(q.result) == 0
	}
	for _, rule := range s.group.AlertingRules() {
		for _, alert := range rule.ActiveAlerts() {
			if alert.State == rules.StatePending || !alert.KeepFiringSince.IsZero() {
				return false
			}
		}
	}
	return silent || next.Sub(s.evaluated) <= longestSkip
}

// query implements rules.QueryFunc.
func (s *shortcut) query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	q := s.queries[expr]
	if q == nil { // a template's
		return s.prometheus.Query(ctx, expr, at)
	}
	if !s.holds(q, at) {
		result, err := s.prometheus.Query(ctx, expr, at)
		if err != nil {
			return nil, err
		}
		q.result = result
	}
	q.ran, s.evaluated = at, at
	result := slices.Clone(q.result)
	for i := range result {
		result[i].T = at.UnixMilli()
	}
	return result, nil
}
