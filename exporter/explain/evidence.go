package explain

import (
	"context"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/sources"
	"kube-condition-exporter/exporter/watch"
)

// ExplainLive is Explain for a cluster that has just been read. It first asks
// about Pods and AWS, for as long as the context lasts.
func (s *Snapshot) ExplainLive(ctx context.Context, config *rest.Config, at time.Time, selection *Selection) (Result, error) {
	now := resource.TimeOf(at)
	held := s.fleet(now)
	unaided := NewScope(held.Graph, held.Report(now), selection)
	statuses, err := sources.Consult(ctx, config, s.options.Catalog, held, now, func(n *graph.Node) bool { return unaided.Holds(n.Object) })
	if err != nil {
		return Result{}, err
	}
	// An answer can settle what was uncertain. The lack of one is a single note, and makes nothing more uncertain.
	uncertain := map[alertOn]bool{}
	for _, d := range unaided.Report.Doubts {
		uncertain[alertOn{d.Object, d.Alert}] = true
	}
	report := held.Report(now)
	report.Doubts = slices.DeleteFunc(report.Doubts, func(d diagnose.Doubt) bool { return !uncertain[alertOn{d.Object, d.Alert}] })
	r := s.result(held, report, selection)
	for _, status := range statuses {
		if status.Problem != "" {
			r.Notes = append(r.Notes, WithoutEvidence(status.Source, status.Problem))
		}
	}
	return r, nil
}

// Nodes implements watch.NodeSink.
func (c *collector) Nodes() watch.Feed[*resource.Node] {
	return nodeFeed{feed[*resource.Node]{c.expect("which Nodes there are"), func(s *Snapshot, nodes []*resource.Node) { s.nodes = nodes }}}
}

// nodeFeed brings evidence, which is optional: its lack is a note and no problem.
type nodeFeed struct{ feed[*resource.Node] }

func (f nodeFeed) Down(problem watch.Problem) {
	f.settle(func(s *Snapshot) { s.notes = append(s.notes, WithoutEvidence("nodes", problem.Text)) })
}

// WithoutEvidence is the note on a source of evidence that did not answer.
func WithoutEvidence(source, problem string) string {
	return "This was judged without evidence from " + source + ". " + problem
}
