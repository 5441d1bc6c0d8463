package explain

import (
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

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
