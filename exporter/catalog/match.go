package catalog

import (
	"fmt"
	"path"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Scope is where an object stands.
type Scope struct{ Kind, Namespace, ClusterName, Pool string }

// match selects the scopes that all of its fields accept.
type match struct {
	Kind        patterns `yaml:"kind"`
	Namespace   patterns `yaml:"namespace"`
	ClusterName patterns `yaml:"cluster_name"`
	Pool        patterns `yaml:"pool"`
}

func (m match) accepts(s Scope) bool {
	return m.Kind.accept(s.Kind) && m.Namespace.accept(s.Namespace) && m.ClusterName.accept(s.ClusterName) && m.Pool.accept(s.Pool)
}

// matchField is one key of a match, with the part of a scope that it reads.
type matchField struct {
	key      string
	patterns patterns
	of       func(Scope) string
}

func (m match) fields() []matchField {
	return []matchField{
		{"kind", m.Kind, func(s Scope) string { return s.Kind }},
		{"namespace", m.Namespace, func(s Scope) string { return s.Namespace }},
		{"cluster_name", m.ClusterName, func(s Scope) string { return s.ClusterName }},
		{"pool", m.Pool, func(s Scope) string { return s.Pool }},
	}
}

// patterns accept what any one of them matches. No patterns accept anything.
type patterns []string

func (p patterns) accept(value string) bool {
	return len(p) == 0 || slices.ContainsFunc(p, func(pattern string) bool { return matches(pattern, value) })
}

// UnmarshalYAML reads one pattern or a list of them.
func (p *patterns) UnmarshalYAML(node *yaml.Node) error {
	switch {
	case node.Kind == yaml.ScalarNode && node.Value == "":
		return nil
	case node.Kind == yaml.ScalarNode:
		*p = patterns{node.Value}
	case node.Decode((*[]string)(p)) != nil:
		return fmt.Errorf("line %d: write a name, a pattern with *, or a list of them", node.Line)
	case len(*p) == 0:
		return fmt.Errorf("line %d: an empty list matches nothing: leave the key out to match anything", node.Line)
	}
	for _, pattern := range *p {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return fmt.Errorf("line %d: %q is not a name or a pattern with *", node.Line, pattern)
		}
	}
	return nil
}
