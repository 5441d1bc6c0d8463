package explain

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// Tree is an object with all that belongs to it.
type Tree struct {
	Object
	// Folded holds the names of the healthy siblings that this one stands for, its own too. It then has nothing below it.
	Folded []string `json:"folded,omitempty"`
	State  string   `json:"state"`
	// Version is the Kubernetes version that the spec asks for, and Running those that the status reports.
	Version  string    `json:"version,omitempty"`
	Running  []string  `json:"running,omitempty"`
	Replicas *Replicas `json:"replicas,omitempty"`
	NodeName string    `json:"node_name,omitempty"`
	// Outdated marks a machine that is to be replaced.
	Outdated bool `json:"outdated,omitempty"`

	// Conditions has the worst first.
	Conditions []Condition `json:"conditions,omitempty"`
	// Finding is the object's finding or, if it has none, its worst symptom that something else inhibits.
	Finding  *Finding `json:"finding,omitempty"`
	Children []*Tree  `json:"children,omitempty"`
}

// Replicas are a pool's counts. One that the object does not report truly is nil.
type Replicas struct {
	Desired   *int `json:"desired,omitempty"`
	Current   *int `json:"current,omitempty"`
	UpToDate  *int `json:"up_to_date,omitempty"`
	Available *int `json:"available,omitempty"`
}

// Tree returns the tree below an object. Every message goes through reword.
func (f *Forest) Tree(top *graph.Node, reword func(string) string) *Tree {
	return (&treeWalk{f, top, map[*graph.Node]bool{}, reword}).tree(top)
}

type treeWalk struct {
	*Forest
	top    *graph.Node
	seen   map[*graph.Node]bool
	reword func(string) string
}

func (w *treeWalk) tree(n *graph.Node) *Tree {
	o := n.Object
	t := Describe(o, w.reword)
	if finding := w.findings[o]; finding != nil {
		t.Finding = new(FindingOf(finding, w.at, w.reword))
	}
	// Siblings that would be shown alike, in the order of the first of each.
	var groups [][]*graph.Node
	var open []int // the groups that may take more
	for _, child := range w.below(n, w.top, w.seen) {
		foldable := w.foldable(child)
		if i := slices.IndexFunc(open, func(i int) bool { return foldable && alike(groups[i][0].Object, child.Object) }); i >= 0 {
			groups[open[i]] = append(groups[open[i]], child)
			continue
		}
		if groups = append(groups, []*graph.Node{child}); foldable {
			open = append(open, len(groups)-1)
		}
	}
	for _, group := range groups {
		if len(group) == 1 {
			t.Children = append(t.Children, w.tree(group[0]))
			continue
		}
		folded := summaryOf(group[0].Object)
		for _, sibling := range group {
			folded.Folded = append(folded.Folded, sibling.Object.Name)
		}
		t.Children = append(t.Children, folded)
	}
	return t
}

// foldable leaves out pools and node classes, which are worth a line each.
func (w *treeWalk) foldable(n *graph.Node) bool {
	if scale := n.Object.Scale; n.Role().IsPool() || n.Role() == catalog.NodeClass || scale != nil && (scale.Desired > 0 || scale.Current > 0) {
		return false
	}
	return !slices.ContainsFunc(w.Members(n), func(m *graph.Node) bool {
		state := m.Object.State()
		return state == catalog.Failed || state == catalog.Progressing || w.findings[m.Object] != nil || w.uncertain[m.Object] || Outdated(m.Object).Exists()
	})
}

func alike(a, b *resource.Object) bool {
	wantedA, runningA := Versions(a)
	wantedB, runningB := Versions(b)
	return a.Kind.ID == b.Kind.ID && a.State() == b.State() && wantedA == wantedB && slices.Equal(runningA, runningB)
}

func summaryOf(o *resource.Object) *Tree {
	t := &Tree{Object: named(o), State: o.State().String()}
	t.Version, t.Running = Versions(o)
	if s := o.Scale; s != nil {
		count := func(c resource.Count) *int {
			if c == resource.Unreported {
				return nil
			}
			return new(int(c))
		}
		if replicas := (Replicas{count(s.Desired), count(s.Current), count(s.UpToDate), count(s.Available)}); replicas != (Replicas{}) {
			t.Replicas = &replicas
		}
	}
	return t
}

// Versions returns the version that an object asks for and those that it runs. A
// record with no Description holds only those of pools, and only the oldest that runs.
func Versions(o *resource.Object) (wanted string, running []string) {
	if d := o.Description; d != nil {
		return d.Version, d.Running
	}
	if o.Scale == nil {
		return "", nil
	}
	if oldest := o.Scale.Versions.Oldest; oldest != "" {
		running = []string{oldest}
	}
	return o.Scale.Versions.Desired, running
}

// Outdated returns the condition by which a healthy machine says that it is to be replaced, if it does.
func Outdated(o *resource.Object) resource.Condition {
	if c := o.Condition("Drifted"); c.Is("True") {
		return c
	}
	if c := o.Condition("UpToDate"); c.Is("False") {
		return c
	}
	return resource.Condition{}
}
