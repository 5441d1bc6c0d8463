package wait

import (
	"slices"
	"time"

	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// openInAWS covers what has no finding: an answer that is missing, and an edit that CAPA has yet to submit.
func openInAWS(held *fleet.Fleet, scope *explain.Scope) (open []Open) {
	for _, n := range scope.Members {
		switch answer := capa.AnswerAbout(held.History, n); {
		case answer == nil:
		case answer.Until < scope.Report.At:
			open = append(open, Open{Subject: explain.Title(n.Object), Why: "Its updates are uncertain, since AWS has not answered", Uncertain: true})
		case answer.Unapplied(n):
			open = append(open, Open{Subject: explain.Title(n.Object), Why: "AWS says that its spec is not in force"})
		}
	}
	return open
}

// awaitsAWS reports whether an answer is from before CAPA had had time to react.
func awaitsAWS(held *fleet.Fleet, scope *explain.Scope, reacted time.Time) bool {
	return slices.ContainsFunc(scope.Members, func(n *graph.Node) bool {
		answer := capa.AnswerAbout(held.History, n)
		return answer != nil && answer.At < resource.TimeOf(reacted)
	})
}
