package fleet

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"kube-condition-exporter/test/story"
)

// A file holds a kind's healthy object, and named variants to lay over it.
// $x stands for a text and $$x for a number.
//
//go:embed templates/*.yaml
var templateFiles embed.FS

var placeholder = regexp.MustCompile(`"\$\$(\w+)"|\$(\w+)`)

// Kinds returns the kinds of which a fleet has objects.
func Kinds() []story.Kind {
	return slices.DeleteFunc(story.Kinds(2026), func(kind story.Kind) bool {
		_, err := fs.Stat(templateFiles, templatePath(kind))
		return err != nil
	})
}

func templatePath(kind story.Kind) string { return "templates/" + kind.Kind + ".yaml" }

func apiVersion(kind story.Kind) string { return kind.Group + "/" + kind.Version }

// template is an object's JSON, cut at its placeholders. Filling it in takes
// microseconds, so even the largest fleet need not be held in memory.
type template struct {
	kind      story.Kind
	literals  []string // one more than names
	names     []string
	listed    int
	typeCount int
}

func compile(kind story.Kind, variants []string) (*template, error) {
	text, err := templateFiles.ReadFile(templatePath(kind))
	if err != nil {
		return nil, err
	}
	var file struct {
		Object   map[string]any
		Variants map[string]map[string]any
	}
	if err := yaml.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	object := file.Object
	for _, name := range variants {
		variant, found := file.Variants[name]
		if !found {
			return nil, fmt.Errorf("no variant %q", name)
		}
		overlay(object, variant)
	}
	overlay(object, map[string]any{
		"apiVersion": apiVersion(kind),
		"kind":       kind.Kind,
		"metadata": map[string]any{
			"uid":               "$" + kind.Kind + "UID",
			"creationTimestamp": "$created",
			"managedFields":     managedFields(kind, object),
		},
	})
	encoded, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	t := &template{kind: kind, literals: placeholder.Split(string(encoded), -1)}
	for _, match := range placeholder.FindAllStringSubmatch(string(encoded), -1) {
		t.names = append(t.names, match[1]+match[2])
	}
	t.listed, t.typeCount, err = countConditions(encoded)
	return t, err
}

// overlay merges a variant into an object: maps by key, conditions by type.
func overlay(object, variant map[string]any) {
	for key, value := range variant {
		switch old := object[key].(type) {
		case map[string]any:
			overlay(old, value.(map[string]any))
		case []any:
			object[key] = overlayConditions(old, value.([]any))
		default:
			object[key] = value
		}
	}
}

func overlayConditions(conditions, changes []any) []any {
	for _, change := range changes {
		at := slices.IndexFunc(conditions, func(c any) bool { return field(c, "type") == field(change, "type") })
		if at < 0 {
			conditions = append(conditions, change)
		} else {
			conditions[at] = change
		}
	}
	return conditions
}

func field(object any, key string) string {
	text, _ := object.(map[string]any)[key].(string)
	return text
}

func countConditions(encoded []byte) (listed, types int, err error) {
	type list struct{ Conditions []struct{ Type string } }
	var object struct {
		Status struct {
			list
			Deprecated struct{ V1beta1 list }
		}
	}
	if err := json.Unmarshal(encoded, &object); err != nil {
		return 0, 0, err
	}
	distinct := map[string]bool{}
	for _, c := range slices.Concat(object.Status.Conditions, object.Status.Deprecated.V1beta1.Conditions) {
		distinct[c.Type] = true
	}
	return len(object.Status.Conditions), len(distinct), nil
}

// render panics on a mistake in the embedded templates, which no input can cause.
func (f *Fleet) render(kind string, v *values, variants ...string) Object {
	t := f.template(kind, variants)
	out := make([]byte, 0, 8<<10)
	for i, name := range t.names {
		out = append(append(out, t.literals[i]...), v.get(name)...)
	}
	object := Object{
		Kind:             t.kind,
		Name:             v.get("name"),
		JSON:             append(out, t.literals[len(t.names)]...),
		ListedConditions: t.listed,
		ConditionTypes:   t.typeCount,
	}
	if t.kind.Namespaced {
		object.Namespace = v.get("namespace")
	}
	return object
}

func (f *Fleet) template(kind string, variants []string) *template {
	key := kind + "/" + strings.Join(variants, "/")
	if t, found := f.templates.Load(key); found {
		return t.(*template)
	}
	kinds := Kinds()
	t, err := compile(kinds[slices.IndexFunc(kinds, func(k story.Kind) bool { return k.Kind == kind })], variants)
	if err != nil {
		panic(fmt.Sprintf("fleet template %s: %v", key, err))
	}
	f.templates.Store(key, t)
	return t
}
