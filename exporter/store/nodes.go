package store

import (
	"context"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

// nodeFeed is a watch that start-up waits for like any other. Nodes are optional,
// so it shows among the sources of evidence, and not among the watches, which alert.
type nodeFeed struct {
	*link
	closed bool
}

// Nodes implements watch.NodeSink.
func (s *Store) Nodes() watch.Feed[*resource.Node] {
	f := &nodeFeed{link: s.newLink(resource.NodeKind, s.options.Catalog.Kind(resource.NodeKind), "")}
	s.change(func(resource.Time) { delete(s.links, f.link) })
	s.AddSource(f)
	return f
}

func (f *nodeFeed) Apply(node *resource.Node) {
	f.store.change(func(now resource.Time) { f.store.fleet.LearnNode(node, now) })
}

func (f *nodeFeed) Delete(node *resource.Node) { f.Apply(&resource.Node{Name: node.Name}) }

func (f *nodeFeed) Replace(nodes []*resource.Node) {
	f.store.change(func(now resource.Time) {
		f.store.fleet.Advance(now)
		for about, unready := range history.AllFacts[*resource.Unready](f.store.fleet.History) {
			f.store.fleet.Unlearn(about, unready.ID(), now)
		}
		for _, node := range nodes {
			f.store.fleet.LearnNode(node, now)
		}
	})
}

func (f *nodeFeed) Close() {
	f.Replace(nil)
	f.store.change(func(now resource.Time) {
		f.closed = true
		f.close(now)
	})
}

func (*nodeFeed) Ask(*fleet.Fleet, *diagnose.Report) {}
func (*nodeFeed) Wait(context.Context)               {}

// Status is called only by the store, under its lock.
func (f *nodeFeed) Status() evidence.Status {
	status := evidence.Status{Source: "nodes", Wanted: !f.closed, Problem: f.problem.Text}
	if f.state != history.Live && status.Problem == "" {
		status.Problem = "The list of Nodes has not arrived yet"
	}
	return status
}
