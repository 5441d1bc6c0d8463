package story

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// patch is one write to an object that exists.
type patch struct {
	key    Key
	layers []document // merged one after another
}

// spellOut turns a step's entries, with their bases and short forms, into objects, patches and keys.
func (s *step) spellOut(year int) error {
	bases, err := loadLibrary()
	if err != nil {
		return err
	}
	for _, entry := range s.Apply {
		uses, err := resolve(entry, bases.Apply, bases.Common[year], nil)
		if err != nil {
			return err
		}
		for _, u := range uses {
			s.objects = append(s.objects, u.object(year))
		}
	}
	for _, entry := range s.Patch {
		uses, err := resolve(entry, bases.Patch, bases.Common[year], nil)
		if err != nil {
			return err
		}
		for _, u := range uses {
			key, fields, err := target(u.entry)
			if err != nil {
				return err
			}
			s.patches = append(s.patches, patch{key, layers(year, slices.Insert(u.with, 0, fields)...)})
		}
	}
	for _, entry := range s.Delete {
		key, fields, err := target(entry)
		if err != nil || fields != nil {
			return fmt.Errorf("delete: %v does not name an object", entry)
		}
		s.deletions = append(s.deletions, key)
	}
	return nil
}

func (u use) object(year int) document {
	object := longConditions(u.entry, "").(document)
	for _, layer := range layers(year, u.with...) {
		merge(object, layer)
	}
	metadata, _ := object["metadata"].(document)
	if created := text(metadata, "creationTimestamp"); created != "" {
		date(object, created)
	}
	return object
}

// target reads {kind, namespace, name, with}, or its short forms "Kind name" and {"Kind name": with}.
func target(entry any) (Key, document, error) {
	if name, short := entry.(string); short {
		return parseKey(name), nil, nil
	}
	long, _ := entry.(document)
	for field, value := range long {
		fields, isMapping := value.(document)
		switch {
		case len(long) == 1 && isMapping:
			return parseKey(field), fields, nil
		case field == "with" && isMapping, field == "kind", field == "namespace", field == "name":
		default:
			return Key{}, nil, fmt.Errorf("field %s not found in a patch, or of the wrong type", field)
		}
	}
	fields, _ := long["with"].(document)
	return Key{Kind: text(long, "kind"), Namespace: text(long, "namespace"), Name: text(long, "name")}, fields, nil
}

// parseKey undoes Key.String.
func parseKey(s string) Key {
	kind, name, _ := strings.Cut(s, " ")
	if namespace, name, namespaced := strings.Cut(name, "/"); namespaced {
		return Key{Kind: kind, Namespace: namespace, Name: name}
	}
	return Key{Kind: kind, Name: name}
}

// layers turns each field of a `with` into a merge patch. What holds only in some years comes last.
func layers(year int, withs ...document) []document {
	var all []document
	for _, with := range withs {
		var ofYear []document
		for _, field := range slices.Sorted(maps.Keys(with)) {
			if years, limited := strings.CutPrefix(field, "in "); limited {
				if fields, _ := with[field].(document); strings.Contains(years, strconv.Itoa(year)) {
					ofYear = append(ofYear, fields)
				}
				continue
			}
			for _, path := range paths(field, year) {
				nested := with[field]
				for _, name := range slices.Backward(strings.Split(path, ".")) {
					nested = document{name: nested}
				}
				all = append(all, longConditions(nested, "").(document))
			}
		}
		all = append(all, layers(year, ofYear...)...)
	}
	return all
}

// paths returns the places in an object that a field of `with` stands for.
func paths(field string, year int) []string {
	first, _, _ := strings.Cut(field, ".")
	rest := field[len(first):]
	switch {
	case field == "generation":
		return []string{"metadata.generation", "status.observedGeneration"}
	case first == "v1beta1" && year >= 2026:
		return []string{"status.deprecated.v1beta1" + rest}
	case first == "v1beta1", first == "v1beta2" && year >= 2026:
		return []string{"status" + rest}
	case first == "v1beta2" && year == 2025:
		return []string{"status.v1beta2" + rest}
	case first == "v1beta2":
		return nil
	default:
		return []string{field}
	}
}

// longConditions returns a deep copy of a field's value in which every condition is written out.
func longConditions(value any, field string) any {
	switch value := value.(type) {
	case document:
		long := make(document, len(value))
		for field, inner := range value {
			long[field] = longConditions(inner, field)
		}
		return long
	case []any:
		long := make([]any, len(value))
		for i, item := range value {
			if long[i] = longConditions(item, ""); field == "conditions" {
				long[i] = longCondition(long[i])
			}
		}
		return long
	default:
		return value
	}
}

// mistyped is a condition in short form that cannot be read. It fails the write that holds it.
type mistyped string

func (m mistyped) MarshalJSON() ([]byte, error) {
	return nil, fmt.Errorf("%s is not a condition", string(m))
}

var shortCondition = regexp.MustCompile(`^(\S+)=(True|False|Unknown)(?: (Info|Warning|Error)\b)?(?: ([^@=]+?(?: @ \S+)?))??(?: gen=(\d+))?(?: (@\S+))?$`)

// longCondition reads "Type=Status Severity Reason gen=1 @5m", alone or as the key of its message.
func longCondition(item any) any {
	head, _ := item.(string)
	condition := document{"lastTransitionTime": undated{}}
	if mapping, _ := item.(document); len(mapping) == 1 {
		for key, message := range mapping {
			head, condition["message"] = key, message
		}
	}
	parts := shortCondition.FindStringSubmatch(head)
	if parts == nil && strings.Contains(head, "=") {
		return mistyped(head)
	} else if parts == nil {
		return item
	}
	for i, field := range []string{"type", "status", "severity", "reason", "observedGeneration", "lastTransitionTime"} {
		if part := parts[i+1]; part != "" && field == "observedGeneration" {
			condition[field] = json.Number(part)
		} else if part != "" {
			condition[field] = part
		}
	}
	return condition
}
