package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Target is an object that was asked about, in whichever namespace. With no Name it is all of a kind.
type Target struct{ Kind, Name string }

// ParseTargets reads kubectl's forms: kind/name ..., or a kind and any number of names.
func ParseTargets(args []string) (targets []Target, err error) {
	if len(args) > 0 && args[0] != "" && !strings.Contains(strings.Join(args, ""), "/") {
		for _, name := range args[1:] {
			targets = append(targets, Target{args[0], name})
		}
		if len(targets) == 0 {
			targets = []Target{{Kind: args[0]}}
		}
		return targets, nil
	}
	for _, arg := range args {
		kind, name, _ := strings.Cut(arg, "/")
		if kind == "" || name == "" || strings.Contains(name, "/") {
			return nil, fmt.Errorf("%q is not an object: write kind/name, such as machinedeployment/workers, and give a namespace with -n or a file with -f", arg)
		}
		targets = append(targets, Target{kind, name})
	}
	return targets, nil
}

func (t Target) String() string { return strings.TrimSuffix(t.Kind+"/"+t.Name, "/") }

// calls reports whether the target's kind, which may be a plural or a short name and may end in its group, is this one.
func (t Target) calls(gk catalog.GroupKind) bool {
	word, group, _ := strings.Cut(strings.ToLower(t.Kind), ".")
	return gk.IsCalled(cmp.Or(shortNames[word], word)) && (group == "" || group == gk.Group)
}

// find takes a Node for the Machine or NodeClaim that it runs on, or else for its MachinePool.
func (t Target) find(g *graph.Graph) (found []*graph.Node) {
	keep := func(n *graph.Node, names ...string) {
		if slices.ContainsFunc(names, func(name string) bool { return name != "" && (t.Name == "" || strings.EqualFold(t.Name, name)) }) {
			found = append(found, n)
		}
	}
	for _, kind := range g.Kinds() {
		if t.calls(kind.GroupKind) {
			for n := range g.OfKind(kind.ID) {
				keep(n, n.Object.Name)
			}
		}
	}
	if !t.calls(catalog.GroupKind{Kind: "Node"}) {
		return found
	}
	for n := range g.All(catalog.Machine, catalog.NodeClaim) {
		keep(n, n.Object.NodeName)
	}
	if len(found) == 0 {
		for n := range g.All(catalog.MachinePool) {
			keep(n, description(n.Object).Nodes...)
		}
	}
	return found
}

func description(o *resource.Object) *resource.Description {
	return cmp.Or(o.Description, &resource.Description{})
}

// Selection is the objects that were asked about.
type Selection struct {
	Targets []Target
	// Labels, if not nil, narrows the targets, or with no target selects among all objects.
	Labels labels.Selector
}

// tops returns the selected objects that lie below no other selected one, and what was asked for in vain.
func (s *Selection) tops(g *graph.Graph) (tops []*graph.Node, missing []string) {
	selected := map[*graph.Node]bool{}
	take := func(asked string, candidates []*graph.Node) {
		if s.Labels != nil && !s.Labels.Empty() {
			asked += " with the labels " + s.Labels.String()
			candidates = slices.DeleteFunc(candidates, func(n *graph.Node) bool { return !s.Labels.Matches(labels.Set(description(n.Object).Labels)) })
		}
		if len(candidates) == 0 {
			missing = append(missing, asked)
		}
		for _, n := range candidates {
			selected[n] = true
		}
	}
	for _, target := range s.Targets {
		take(target.String(), target.find(g))
	}
	if len(s.Targets) == 0 && s.Labels != nil {
		take("object", slices.Collect(g.All()))
	}
	for n := range selected {
		// Owners can form a cycle, in which each lies below the others.
		if g.Ancestor(n, func(above *graph.Node) bool { return selected[above] && !g.BelongsTo(above, n) }) == nil {
			tops = append(tops, n)
		}
	}
	slices.SortFunc(tops, func(a, b *graph.Node) int { return graph.ByName(a.Object, b.Object) })
	return tops, missing
}

// Targets returns kind/name for each object, sorted.
func (s *Snapshot) Targets() (targets []string) {
	for _, o := range s.objects {
		if len(validation.IsDNS1123Subdomain(o.Name)) == 0 { // a shell expands what it is offered
			targets = append(targets, Target{strings.ToLower(o.Kind.Kind), o.Name}.String())
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}
