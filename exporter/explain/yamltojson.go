package explain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-faster/jx"
	"go.yaml.in/yaml/v3"
)

// docs/explain.md states the first of these limits.
const (
	maxAliasedBytes = 16 << 20
	maxDepth        = 1000
)

var errAliases = fmt.Errorf("aliases stand for more than the limit of %d MiB. Save it with kubectl get, which writes none", maxAliasedBytes>>20)

// jsonWriter turns parsed YAML into JSON. Going by way of maps would take three
// times the memory, and would put no bound on what aliases stand for.
type jsonWriter struct {
	jx.Encoder
	aliased *int
	// aliases and anchors count those around the present value.
	aliases, anchors int
	err              error
}

// visit reports whether to go on into a node.
func (w *jsonWriter) visit(node *yaml.Node, depth int) bool {
	const bytesPerValue = 8
	if w.aliases > 0 {
		*w.aliased += len(node.Value) + bytesPerValue
	}
	switch {
	case w.err != nil:
	case w.aliases > 0 && *w.aliased > maxAliasedBytes:
		w.err = errAliases
	case depth > maxDepth:
		w.err = fmt.Errorf("line %d: values are nested more than %d deep, or an alias holds itself", node.Line, maxDepth)
	}
	return w.err == nil
}

func (w *jsonWriter) value(node *yaml.Node, depth int) {
	if !w.visit(node, depth) {
		return
	}
	if node.Anchor != "" {
		w.anchors++
		defer func() { w.anchors-- }()
	}
	switch node.Kind {
	case yaml.AliasNode:
		w.aliases++
		w.value(node.Alias, depth+1)
		w.aliases--
	case yaml.SequenceNode:
		w.ArrStart()
		for i, item := range node.Content {
			if w.value(item, depth+1); w.anchors == 0 {
				node.Content[i] = nil // no alias can lead here, so the tree shrinks as the JSON grows
			}
		}
		w.ArrEnd()
	case yaml.MappingNode:
		w.ObjStart()
		w.members(node, map[string]*yaml.Node{}, depth)
		w.ObjEnd()
	default:
		w.scalar(node)
	}
}

// members writes a mapping's own keys, and then those that it merges in with <<.
// written gives the mapping that each key came from.
func (w *jsonWriter) members(node *yaml.Node, written map[string]*yaml.Node, depth int) {
	if !w.visit(node, depth) {
		return
	}
	merged := node.Content
	switch node.Kind {
	case yaml.AliasNode:
		w.aliases++
		defer func() { w.aliases-- }()
		merged = []*yaml.Node{node.Alias}
	case yaml.MappingNode:
		merged = nil
		for pair := range slices.Chunk(node.Content, 2) {
			switch key := pair[0]; {
			case !w.visit(key, depth):
			case key.Tag == "!!merge":
				merged = append(merged, pair[1])
			case written[key.Value] == node && w.aliases == 0:
				w.err = fmt.Errorf("line %d: the key %q is there twice, as when no --- stands between two objects", key.Line, key.Value)
			case written[key.Value] == nil:
				written[key.Value] = node
				w.FieldStart(key.Value)
				w.value(pair[1], depth+1)
			}
		}
	}
	for _, source := range merged {
		w.members(source, written, depth+1)
	}
}

func (w *jsonWriter) scalar(node *yaml.Node) {
	switch node.Tag {
	case "!!null":
		w.Null()
	case "!!bool":
		w.Bool(strings.EqualFold(node.Value, "true"))
	case "!!timestamp":
		var t time.Time
		w.err = node.Decode(&t)
		w.Str(t.Format(time.RFC3339))
	default:
		// A number stays text, which loses nothing: counts are read from either, and version: 1.30 is no 1.3.
		w.Str(node.Value)
	}
}
