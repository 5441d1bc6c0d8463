package story

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// document is an object, or a part of one, whose shape only the story knows.
type document = map[string]any

func text(d document, field string) string {
	value, _ := d[field].(string)
	return value
}

// clock fills in the placeholders for time.
type clock struct {
	zero time.Time
	now  time.Duration
}

// fillDocument returns a deep copy, so a repeated step always starts afresh.
func (c clock) fillDocument(template document) document {
	filled := make(document, len(template))
	for field, value := range template {
		filled[field] = c.fill(value)
	}
	return filled
}

func (c clock) fill(template any) any {
	switch template := template.(type) {
	case document:
		return c.fillDocument(template)
	case []any:
		filled := make([]any, len(template))
		for i, item := range template {
			filled[i] = c.fill(item)
		}
		return filled
	case string:
		return c.fillText(template)
	default:
		return template
	}
}

func (c clock) fillKey(key Key) Key {
	key.Name = c.fillText(key.Name)
	return key
}

func (c clock) fillText(template string) string {
	filled := strings.ReplaceAll(template, "${minute}", strconv.Itoa(int(c.now.Minutes())))
	offset, marked := strings.CutPrefix(filled, "@")
	if !marked {
		return filled
	}
	if offset == "now" {
		offset = c.now.String()
	}
	at, err := time.ParseDuration(offset)
	if err != nil {
		return filled
	}
	return c.zero.Add(at).UTC().Format(time.RFC3339)
}

// undated is the lastTransitionTime of a condition in short form that gives none.
type undated struct{}

// date gives a time to each condition that is still undated.
func date(d document, when string) {
	for field, value := range d {
		switch value := value.(type) {
		case undated:
			d[field] = when
		case document:
			date(value, when)
		case []any:
			for _, item := range value {
				inner, _ := item.(document)
				date(inner, when)
			}
		}
	}
}

// merge applies a JSON merge patch in place, except that conditions merge by type.
func merge(target, patch document) {
	for field, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(target, field)
		case document:
			inner, ok := target[field].(document)
			if !ok {
				inner = document{}
			}
			merge(inner, value)
			target[field] = inner
		case []any:
			if field == "conditions" {
				existing, _ := target[field].([]any)
				value = mergeConditions(existing, value)
			}
			target[field] = value
		default:
			target[field] = value
		}
	}
}

func mergeConditions(existing, patches []any) []any {
	merged := append([]any{}, existing...)
	for _, item := range patches {
		condition, _ := item.(document)
		i := slices.IndexFunc(merged, func(item any) bool {
			other, _ := item.(document)
			return text(other, "type") == text(condition, "type")
		})
		remove := condition["remove"] == true
		switch {
		case i >= 0 && remove:
			merged = slices.Delete(merged, i, i+1)
		case i >= 0:
			before, _ := merged[i].(document)
			if condition["lastTransitionTime"] == (undated{}) && text(before, "status") == text(condition, "status") {
				condition["lastTransitionTime"] = before["lastTransitionTime"]
			}
			merged[i] = item
		case !remove:
			merged = append(merged, item)
		}
	}
	return merged
}
