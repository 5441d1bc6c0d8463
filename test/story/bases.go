package story

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed bases/*.yaml
var baseFiles embed.FS

// library is the content of the files under bases.
type library struct {
	Common map[int]document `yaml:"common"` // by year, the parameters that every base has
	Apply  map[string]base  `yaml:"apply"`
	Patch  map[string]base  `yaml:"patch"`
}

// base stands for one or more entries of a step's apply or patch.
type base struct {
	Params document   `yaml:"params"` // their defaults; nil for one that is required
	Is     []document `yaml:"is"`
}

var loadLibrary = sync.OnceValues(func() (library, error) {
	var all library
	paths, err := fs.Glob(baseFiles, "bases/*.yaml")
	for _, path := range paths {
		data, readErr := baseFiles.ReadFile(path)
		// Decoding adds to the maps that are there.
		err = errors.Join(err, readErr, decodeStrictly(data, &all))
	}
	return all, err
})

func decodeStrictly[T any](data []byte, into *T) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

// use is an entry with all its bases resolved: what the innermost one says, and each `with` around it.
type use struct {
	entry document
	with  []document
}

// resolve replaces the base that an entry names, if any, by what it stands for.
// inherited holds the parameters of the base that the entry is part of.
func resolve(entry document, bases map[string]base, common, inherited document) ([]use, error) {
	name := text(entry, "use")
	if name == "" {
		return []use{{entry: entry}}, nil
	}
	b, known := bases[name]
	if !known {
		return nil, fmt.Errorf("use: there is no base %q for this part of a step", name)
	}
	params, err := b.bind(entry, common, inherited)
	if err != nil {
		return nil, fmt.Errorf("use: %s: %w", name, err)
	}
	var uses []use
	for _, part := range b.Is {
		inner, err := resolve(substitute(part, params).(document), bases, common, params)
		if err != nil {
			return nil, fmt.Errorf("use: %s: %w", name, err)
		}
		uses = append(uses, inner...)
	}
	if with, given := entry["with"]; given {
		fields, isMapping := with.(document)
		if !isMapping || len(uses) != 1 {
			return nil, fmt.Errorf("use: %s: with needs a mapping, and a base of one object", name)
		}
		uses[0].with = append(uses[0].with, fields)
	}
	return uses, nil
}

// bind returns the value of each parameter: the entry's, else the inherited one, else the default.
func (b base) bind(entry, common, inherited document) (document, error) {
	defaults := maps.Clone(common)
	maps.Copy(defaults, b.Params)
	params := document{}
	maps.Copy(params, inherited)
	for name, value := range entry {
		if _, known := defaults[name]; known {
			params[name] = value
		} else if name != "use" && name != "with" {
			return nil, fmt.Errorf("it has no parameter %q", name)
		}
	}
	var value func(name string) any
	value = func(name string) any {
		if params[name] == nil {
			params[name] = expand(defaults[name], value) // a default may name other parameters
		}
		return params[name]
	}
	for name := range defaults {
		if value(name) == nil {
			return nil, fmt.Errorf("the parameter %q is required", name)
		}
	}
	maps.DeleteFunc(params, func(_ string, value any) bool { return value == nil })
	return params, nil
}

func substitute(template any, params document) any {
	return expand(template, func(name string) any { return params[name] })
}

var placeholder = regexp.MustCompile(`\$\{(\w+)\}`)

// expand returns a deep copy with each ${name} that has a value filled in. A
// string that is nothing but a placeholder takes the value's type.
func expand(template any, value func(name string) any) any {
	switch template := template.(type) {
	case document:
		filled := make(document, len(template))
		for field, inner := range template {
			filled[fmt.Sprint(expand(field, value))] = expand(inner, value)
		}
		return filled
	case []any:
		filled := make([]any, len(template))
		for i, item := range template {
			filled[i] = expand(item, value)
		}
		return filled
	case string:
		if match := placeholder.FindStringSubmatch(template); match != nil && match[0] == template && value(match[1]) != nil {
			return value(match[1])
		}
		return placeholder.ReplaceAllStringFunc(template, func(match string) string {
			if v := value(match[len("${") : len(match)-1]); v != nil {
				return fmt.Sprint(v)
			}
			return match
		})
	default:
		return template
	}
}
