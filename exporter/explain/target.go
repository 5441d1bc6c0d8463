package explain

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// Target is an object that was asked about, in whichever namespace.
type Target struct{ kind, name string }

// ParseTarget reads kind/name. The kind may be a plural, and may end in its group.
func ParseTarget(text string) (Target, error) {
	kind, name, _ := strings.Cut(text, "/")
	if kind == "" || name == "" || strings.Contains(name, "/") {
		return Target{}, fmt.Errorf("%q is not an object: write kind/name, such as machinedeployment/workers, and give a namespace with -n or a file with -f", text)
	}
	return Target{kind, name}, nil
}

func (t Target) String() string { return t.kind + "/" + t.name }

func (t Target) is(o *resource.Object) bool {
	if !strings.EqualFold(t.name, o.Name) {
		return false
	}
	kind, group, _ := strings.Cut(strings.ToLower(t.kind), ".")
	plural, singular := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: o.Kind.Kind})
	return (kind == singular.Resource || kind == plural.Resource) && (group == "" || group == o.Kind.Group)
}

// scope is some objects, and all that lies below them.
type scope struct {
	everything bool
	tops       []*resource.Object
	objects    map[resource.Key]*resource.Object
}

func (s *Snapshot) scope(targets []Target) (found scope, missing []Target) {
	found = scope{everything: len(targets) == 0, objects: s.objects}
	for _, target := range targets {
		before := len(found.tops)
		for _, object := range s.objects {
			if target.is(object) {
				found.tops = append(found.tops, object)
			}
		}
		if len(found.tops) == before {
			missing = append(missing, target)
		}
	}
	return found, missing
}

// maxOwners ends the walk along owners, which can form a cycle.
const maxOwners = 8

func (s scope) holds(o *resource.Object, pool string) bool {
	for depth := 0; !s.everything && o != nil && depth < maxOwners; depth++ {
		if slices.ContainsFunc(s.tops, func(top *resource.Object) bool { return top == o || labelledAsPartOf(top, o, pool) }) {
			return true
		}
		o = s.objects[resource.Key{Kind: o.Owner.Kind, Namespace: o.Namespace, Name: o.Owner.Name}]
	}
	return s.everything
}

// labelledAsPartOf bridges owners that were not read, and Karpenter's objects, which no Cluster owns.
func labelledAsPartOf(top, o *resource.Object, pool string) bool {
	if top.Kind.Role == catalog.Cluster {
		return o.Cluster == top.Name && (o.Namespace == top.Namespace || o.Namespace == "")
	}
	return top.Kind.Role.IsPool() && !o.Kind.Role.IsPool() && pool == top.Name && o.Namespace == top.Namespace && o.Cluster == top.Cluster
}
