package wait

import (
	"cmp"
	"fmt"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Open is one reason why the objects are not at rest. Its words do not change with time alone.
type Open struct {
	Subject, Why string
	// Uncertain marks what can be neither shown nor ruled out.
	Uncertain bool
	// traceless marks what is unlikely to show however long one waits.
	traceless bool
}

// open gives the first reason of each object that has one.
func (g *Gate) open(scope *explain.Scope) (open []Open) {
	seen := map[*resource.Object]bool{}
	add := func(o *resource.Object, why string, uncertain bool) {
		if why != "" && !seen[o] {
			seen[o], open = true, append(open, Open{Subject: explain.Title(o), Why: why + upToDate(o), Uncertain: uncertain})
		}
	}
	addFinding := func(f *diagnose.Finding) {
		add(f.Object, explain.FindingOf(f, scope.Report.At, func(string) string { return "" }).Brief(), false)
	}
	for _, f := range scope.Findings() {
		addFinding(f)
	}
	// Inhibited work is unfinished all the same, but inhibited ill health only repeats its cause's.
	inhibited := slices.DeleteFunc(slices.Clone(scope.Report.Inhibited), func(f *diagnose.Finding) bool {
		return !scope.Holds(f.Object) || f.Alert == catalog.ResourceUnhealthy
	})
	slices.SortFunc(inhibited, func(a, b *diagnose.Finding) int { return diagnose.WorstFirst(a, b, scope.Report.At) })
	for _, f := range inhibited {
		addFinding(f)
	}
	for _, n := range scope.Members {
		add(n.Object, cmp.Or(unfinished(n.Object), g.belowVersion(n)), false)
		if gap, found := g.pools.gap(n.Object); found && !seen[n.Object] {
			seen[n.Object], open = true, append(open, gap)
		}
	}
	for _, d := range scope.Report.Doubts {
		if scope.Holds(d.Object) {
			add(d.Object, d.Alert.Name+" is uncertain", true)
		}
	}
	return open
}

// upToDate gives the progress of a pool that counts its outdated members.
func upToDate(o *resource.Object) string {
	if s := o.Scale; s != nil && s.Outdated() > 0 {
		return fmt.Sprintf(" (%d of %d up to date)", s.UpToDate, s.Current)
	}
	return ""
}

// unfinished says what an object without a finding still has before it, if anything.
func unfinished(o *resource.Object) string {
	switch outdated := explain.Outdated(o); {
	case o.Lagging:
		return "Its controller has not seen its spec yet"
	case o.Deletion != nil:
		return "It is being deleted"
	case outdated.Exists():
		return fmt.Sprintf("It is to be replaced (%s=%s)", outdated.Type, outdated.Status)
	}
	return ""
}

// hasVersion leaves out MachineSets, since an old and empty one keeps its version for good.
func hasVersion(n *graph.Node) bool {
	role, d := n.Role(), n.Object.Description
	return (role.IsPool() || role == catalog.Cluster || role == catalog.Machine) && (d.Version != "" || len(d.Running) > 0)
}

// belowVersion compares an object with --version, and a pool also with the minor of its own spec.
// A managed service chooses the patch itself.
func (g *Gate) belowVersion(n *graph.Node) string {
	o := n.Object
	if !hasVersion(n) {
		return ""
	}
	below := func(version, wanted string) bool {
		return version != "" && wanted != "" && explain.CompareVersions(version, wanted) < 0
	}
	if below(o.Description.Version, g.options.Version) {
		return fmt.Sprintf("Its spec asks for %s, not %s", o.Description.Version, g.options.Version)
	}
	goals := []string{g.options.Version}
	if o.Scale != nil && o.Scale.Wanted != 0 {
		goals = append(goals, o.Scale.Wanted.String())
	}
	for _, running := range g.pools.running(o) {
		if i := slices.IndexFunc(goals, func(goal string) bool { return below(running, goal) }); i >= 0 {
			return fmt.Sprintf("It still runs %s, not %s", running, goals[i])
		}
	}
	return ""
}

func (g *Gate) versionProblems(scope *explain.Scope) []string {
	if g.options.Version == "" || len(scope.Members) == 0 || slices.ContainsFunc(scope.Members, hasVersion) {
		return nil
	}
	return []string{"None of these objects has a Kubernetes version. Name the Cluster, a control plane or a pool of Cluster API, or leave --version out."}
}
