package web

import (
	"slices"
	"strings"
	"unicode/utf8"

	"kube-condition-exporter/exporter/resource"
)

// search is words, each of which must be part of some name or message, in any letter case.
type search []string

// finds looks in names, in a message, and in the messages of an object that can be nil.
// Only a message as it is shown counts, or a search could spell out what is masked.
func (s search) finds(names []string, message string, o *resource.Object, mask func(string) string) bool {
	for _, word := range s {
		shows := func(text string) bool { return containsFold(text, word) && containsFold(mask(text), word) }
		found := slices.ContainsFunc(names, func(name string) bool { return containsFold(name, word) }) || shows(message) ||
			o != nil && o.Has(func(c resource.Condition) bool { return c.Message != message && shows(c.Message) })
		if !found {
			return false
		}
	}
	return true
}

// containsFold allocates nothing, since a search reads every message of the fleet.
func containsFold(text, word string) bool {
	const lowerCase = 'a' - 'A'
	first := word[0] | lowerCase
	for i := range len(text) - len(word) + 1 {
		if (text[i]|lowerCase == first || text[i] >= utf8.RuneSelf) && strings.EqualFold(text[i:i+len(word)], word) {
			return true
		}
	}
	return false
}
