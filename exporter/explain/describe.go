package explain

import (
	"slices"

	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// The findings page shows a tree one level at a time, and converts only the rows that it shows.

// Summary returns an object's line of a tree.
func Summary(o *resource.Object) *Tree {
	t := summaryOf(o)
	t.NodeName, t.Outdated = o.NodeName, Outdated(o).Exists()
	return t
}

// Describe returns an object's Summary with its conditions. Every message goes through reword.
func Describe(o *resource.Object, reword func(string) string) *Tree {
	t := Summary(o)
	for _, c := range slices.SortedStableFunc(o.Conditions, worstFirst) {
		t.Conditions = append(t.Conditions, conditionOf(c, reword))
	}
	return t
}

// Children returns what lies directly below an object in its own tree.
func (f *Forest) Children(n *graph.Node) []*graph.Node { return f.below(n, n, map[*graph.Node]bool{}) }
