package explain

import (
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/clusterapi"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Scope is the part of one evaluation that a selection asks about. Like a Forest, it reads the graph.
type Scope struct {
	Report *diagnose.Report
	// Tops are the selected objects, and Members those and all below them. Both are empty with no selection.
	Tops, Members []*graph.Node
	// Missing names what was asked for and is not there.
	Missing []string

	graph   *graph.Graph
	forest  *Forest
	members map[*resource.Object]bool // nil with no selection
}

// NewScope takes a nil selection for everything.
func NewScope(g *graph.Graph, report *diagnose.Report, selection *Selection) *Scope {
	s := &Scope{Report: report, graph: g}
	if selection == nil {
		return s
	}
	s.forest, s.members = NewForest(g, report), map[*resource.Object]bool{}
	s.Tops, s.Missing = selection.tops(g)
	for _, top := range s.Tops {
		for _, member := range s.forest.Members(top) {
			if !s.members[member.Object] {
				s.members[member.Object], s.Members = true, append(s.Members, member)
			}
		}
	}
	return s
}

// Holds reports whether an object is in the scope.
func (s *Scope) Holds(o *resource.Object) bool { return s.members == nil || s.members[o] }

// NotFound returns a problem for each of Missing.
func (s *Scope) NotFound(namespaces []string) (problems []string) {
	var where, hint string
	if len(namespaces) > 0 {
		where = " in the namespace " + strings.Join(namespaces, " or ")
		hint = " A cluster-scoped object, such as a NodePool, is found only without -n."
	}
	for _, missing := range s.Missing {
		problems = append(problems, "Found no "+missing+where+"."+hint)
	}
	return problems
}

// Findings returns those on the scope's objects or holding one up, worst first.
func (s *Scope) Findings() []*diagnose.Finding {
	return slices.DeleteFunc(slices.Clone(s.Report.Findings), func(f *diagnose.Finding) bool {
		return !s.Holds(f.Object) && !slices.ContainsFunc(f.HoldsUp, s.Holds)
	})
}

// BehindPause returns the failures that only a pause keeps from being due, worst
// first. The pause also inhibits what merely repeats them, so an ancestor's are left out.
func (s *Scope) BehindPause() (failures []*diagnose.Finding) {
	paused := slices.DeleteFunc(slices.Clone(s.Report.Inhibited), func(f *diagnose.Finding) bool {
		return f.Inhibition != clusterapi.Paused.Name || f.State != catalog.Failed || !f.IsDue(s.Report.At) || !s.Holds(f.Object)
	})
	slices.SortFunc(paused, func(a, b *diagnose.Finding) int { return diagnose.WorstFirst(a, b, s.Report.At) })
	covered := map[*resource.Object]bool{}
	for _, f := range paused {
		for ancestor := range s.graph.Ancestors(s.graph.Find(f.Object.Key())) {
			covered[ancestor.Object] = true
		}
	}
	for _, f := range paused {
		if !covered[f.Object] {
			covered[f.Object], failures = true, append(failures, f)
		}
	}
	return failures
}

func (s *Scope) malformedAnnotations() (notes []string) {
	for n := range s.graph.All() {
		if o := n.Object; o.Team != nil && s.Holds(o) {
			for _, mistake := range o.Team.Mistakes {
				notes = append(notes, Title(o)+": "+mistake)
			}
		}
	}
	slices.Sort(notes)
	return notes
}
