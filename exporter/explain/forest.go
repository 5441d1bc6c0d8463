package explain

import (
	"cmp"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Forest gives the trees of one evaluation. It reads the graph, so it must not outlast the
// lock on that; a Tree may.
type Forest struct {
	at       resource.Time
	children map[*graph.Node][]*graph.Node
	// findings holds the one that each object shows.
	findings  map[*resource.Object]*diagnose.Finding
	uncertain map[*resource.Object]bool
}

// NewForest walks the whole graph once.
func NewForest(g *graph.Graph, report *diagnose.Report) *Forest {
	f := &Forest{
		at: report.At, children: map[*graph.Node][]*graph.Node{},
		findings: map[*resource.Object]*diagnose.Finding{}, uncertain: map[*resource.Object]bool{},
	}
	clusters := slices.Collect(g.All(catalog.Cluster))
	for n := range g.All() {
		if parent := g.Parent(n); parent != nil {
			f.children[parent] = append(f.children[parent], n)
		} else if n.Object.Namespace == "" {
			for _, cluster := range clusters {
				if g.BelongsTo(n, cluster) && n != cluster {
					f.children[cluster] = append(f.children[cluster], n)
				}
			}
		}
		// A NodePool and its class stand each below the other: the pool needs the class, and a change to the class rolls the pool.
		if class := g.NodeClass(n); class != nil && n.Role() == catalog.NodePool {
			f.children[n], f.children[class] = append(f.children[n], class), append(f.children[class], n)
		}
	}
	for _, symptom := range report.Inhibited {
		if shown := f.findings[symptom.Object]; shown == nil || diagnose.WorstFirst(symptom, shown, report.At) < 0 {
			f.findings[symptom.Object] = symptom
		}
	}
	for _, finding := range report.Findings {
		f.findings[finding.Object] = finding
	}
	for _, doubt := range report.Doubts {
		f.uncertain[doubt.Object] = true
	}
	return f
}

// below returns the children that a walk from top has not seen yet, in the order in which they are shown.
func (f *Forest) below(n, top *graph.Node, seen map[*graph.Node]bool) (children []*graph.Node) {
	if n.Role() == catalog.NodeClass && n != top {
		return nil // its other pools are no part of this one
	}
	for _, child := range f.children[n] {
		if !seen[child] && child != top {
			seen[child], children = true, append(children, child)
		}
	}
	slices.SortFunc(children, func(a, b *graph.Node) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Object.Kind.Kind, b.Object.Kind.Kind), graph.ByName(a.Object, b.Object))
	})
	return children
}

// rank puts what an object stands on first, then its control plane, then its workers.
func rank(n *graph.Node) int {
	return slices.Index([]catalog.Role{
		catalog.ControlPlane, catalog.MachineDeployment, catalog.MachinePool, catalog.NodePool, catalog.MachineSet, catalog.Machine, catalog.NodeClaim,
	}, n.Role())
}

// Members returns the objects of a tree, unfolded, with the top first.
func (f *Forest) Members(top *graph.Node) []*graph.Node {
	members, seen := []*graph.Node{top}, map[*graph.Node]bool{}
	for i := 0; i < len(members); i++ {
		members = append(members, f.below(members[i], top, seen)...)
	}
	return members
}
