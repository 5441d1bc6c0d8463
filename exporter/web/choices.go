package web

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
)

// places yields where each object stands, and where each ended finding stood.
func (a *answer) places(yield func(place) bool) {
	for _, m := range a.members {
		if !yield(m.place()) {
			return
		}
	}
	for _, e := range a.past.Entries {
		if !yield(placeOf(e.Traits, e.Pool, e.Name)) {
			return
		}
	}
}

func (a *answer) hasPlace(fits func(place) bool) bool {
	for p := range a.places {
		if fits(p) {
			return true
		}
	}
	return false
}

// findingChoices returns the values that one of the query's findingFilters can have.
func (a *answer) findingChoices(name string) []string {
	values := map[string]bool{}
	switch name {
	case "activity":
		for _, alert := range catalog.Alerts() {
			values[alert.Activity] = true
		}
	case "state":
		return []string{catalog.Failed.String(), catalog.Progressing.String()}
	default:
		i := slices.Index(a.query.labelNames, name)
		values[a.catalog.Labels()[i].Fixed] = true
		for _, m := range a.members {
			if m.Team != nil && m.Team.Labels != nil {
				values[m.Team.Labels[i]] = true
			}
		}
		for _, e := range a.past.Entries {
			values[e.Labels[i]] = true
		}
	}
	delete(values, "")
	return slices.Sorted(maps.Keys(values))
}

// unknown is a filter that names nothing. Answering that with an empty list would read as health.
type unknown struct{ Sentence, Value string }

// unknown returns the first such filter, or nil. Before the sync, nobody can tell.
func (a *answer) unknown() *unknown {
	if !a.synced {
		return nil
	}
	q := &a.query
	for _, name := range q.findingFilters() {
		for _, value := range q.filter[name] {
			if choices := a.findingChoices(name); len(choices) == 0 || !accepts(choices, value) {
				return &unknown{Sentence: fmt.Sprintf("No %s is called %q", name, value)}
			}
		}
	}
	for part, noun := range (place{"namespace with watched objects", "cluster", "pool", "watched kind", "object"}) {
		for _, value := range q.place[part] {
			if part == ofKind && a.watches(value) || a.hasPlace(func(p place) bool { return strings.EqualFold(p[part], value) }) {
				continue
			}
			if kinds := q.place[ofKind]; part == named && len(kinds) == 1 {
				noun = kinds[0]
			}
			return &unknown{fmt.Sprintf("No %s is called %q", noun, value), value}
		}
	}
	if q.namesSomething() && !a.hasPlace(q.acceptsPlace) {
		return &unknown{"Nothing matches all of these filters at once", slices.Concat(q.place[named], q.place[inPool], q.place[inCluster])[0]}
	}
	return nil
}

func (a *answer) watches(kind string) bool {
	for _, w := range a.Watches {
		if strings.EqualFold(w.Kind, kind) {
			return true
		}
	}
	return false
}

// maxChoices is the longest list that a filter offers.
const maxChoices = 1000

// field is one filter of the form.
type field struct {
	Name, Value string
	Choices     []string
	TooMany     bool
}

// fields offers for each part of a place the values within the wider parts that are chosen.
func (a *answer) fields() (fields []field) {
	add := func(name string, choices []string) {
		chosen := a.query.filter[name]
		if chosen == nil && len(choices) > 0 {
			chosen = []string{""}
		}
		for _, value := range chosen {
			f := field{Name: name, Value: value, TooMany: len(choices) > maxChoices}
			if !f.TooMany {
				f.Choices = slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return strings.EqualFold(choice, value) })
			}
			fields = append(fields, f)
		}
	}
	var offered [named]map[string]bool
	for part := range offered {
		offered[part] = map[string]bool{}
	}
	for p := range a.places {
		for part := range min(a.query.acceptedParts(p)+1, named) {
			if p[part] != "" {
				offered[part][p[part]] = true
			}
		}
	}
	for part, values := range offered {
		add(placeFilters[part], slices.Sorted(maps.Keys(values)))
	}
	for _, name := range a.query.findingFilters() {
		add(name, a.findingChoices(name))
	}
	return fields
}
