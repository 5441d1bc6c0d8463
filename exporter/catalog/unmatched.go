package catalog

import (
	"fmt"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Config that selects nothing fails in silence, so what matches nothing in this cluster is reported.

// kindPatterns yields the user's patterns of kinds, each with its key in the file.
func (c *Catalog) kindPatterns() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, section := range []struct {
			key      string
			patterns []string
		}{
			{"watch.groups", c.config.Watch.Groups}, {"watch.add", c.config.Watch.Add},
			{"watch.remove", c.config.Watch.Remove}, {"kinds", mostSpecificFirst(c.config.Kinds)},
		} {
			for _, pattern := range section.patterns {
				if !yield(section.key, pattern) {
					return
				}
			}
		}
	}
}

// placedMatch is a match with its place in the file.
type placedMatch struct {
	place string
	match
}

func (c *Catalog) placedMatches() (all []placedMatch) {
	for i, o := range c.config.Overrides {
		all = append(all, placedMatch{fmt.Sprintf("overrides[%d]", i), o.Match})
	}
	for i, role := range c.config.AWS.Roles {
		all = append(all, placedMatch{fmt.Sprintf("aws.roles[%d]", i), role.Match})
	}
	return all
}

// NamedKinds returns the kinds that an entry names without a wildcard.
func (c *Catalog) NamedKinds() (kinds []GroupKind) {
	for _, entry := range c.kinds {
		if group, kind, _ := strings.Cut(entry.pattern, "/"); !wildcard.MatchString(entry.pattern) {
			kinds = append(kinds, GroupKind{group, kind})
		}
	}
	return kinds
}

// IsCalled reports whether a word is the kind's name or its plural, in any case.
func (gk GroupKind) IsCalled(word string) bool {
	plural, singular := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: gk.Kind})
	return strings.EqualFold(word, singular.Resource) || strings.EqualFold(word, plural.Resource)
}

// kindMeant finds the kind that a pattern misspells, as a CRD's name or a plural.
func kindMeant(pattern string, kinds []GroupKind) (string, bool) {
	group, word, hasKind := strings.Cut(pattern, "/")
	if !hasKind {
		word, group, _ = strings.Cut(pattern, ".")
	}
	if slices.ContainsFunc(kinds, func(gk GroupKind) bool { return matchesKind(pattern, gk) }) {
		return "", false
	}
	for _, gk := range kinds {
		if gk.Group == group && gk.IsCalled(word) {
			return gk.Group + "/" + gk.Kind, true
		}
	}
	return "", false
}

// guessKind turns machines, machine.cluster.x-k8s.io or cluster.x-k8s.io/Machine into Machine.
func guessKind(text string, known []GroupKind) string {
	word, _, _ := strings.Cut(text[strings.LastIndex(text, "/")+1:], ".")
	if i := slices.IndexFunc(known, func(gk GroupKind) bool { return gk.IsCalled(word) }); i >= 0 {
		return known[i].Kind
	}
	if len(word) <= len("kcp") { // nothing, or a short name
		return "Machine"
	}
	for _, ending := range [...]struct{ plural, singular string }{{"ies", "y"}, {"sses", "ss"}, {"ss", "ss"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(word, ending.plural); found && stem != "" {
			word = stem + ending.singular
			break
		}
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// Unmatched returns a sentence for each entry of the config file that selects
// none of the watched kinds, or none of the scopes of their objects. It reads
// those only if the file has a match.
func (c *Catalog) Unmatched(watched []GroupKind, scopes iter.Seq[Scope]) (sentences []string) {
	for key, pattern := range c.kindPatterns() {
		meant, misspelt := kindMeant(pattern, watched)
		entry := fmt.Sprintf("%s: %q matches no kind", key, pattern)
		switch word, group, _ := strings.Cut(pattern, "."); {
		case misspelt:
			sentences = append(sentences, entry+". Write "+meant+".")
		case key == "watch.remove" && !wildcard.MatchString(pattern) && !c.MayWatchGroup(strings.Split(pattern, "/")[0]):
			sentences = append(sentences, entry+" that would be watched.")
		case key == "watch.remove", slices.ContainsFunc(c.defaultWatch, func(usual string) bool { return matches(usual, pattern) && path.Dir(usual) == path.Dir(pattern) }),
			slices.ContainsFunc(watched, func(gk GroupKind) bool { return matchesKind(pattern, gk) }):
			// What is removed is not among the watched, and few clusters have all that is watched by default.
		case strings.HasSuffix(word, "s") && strings.Contains(group, ".") && !strings.ContainsAny(pattern, "/*"):
			sentences = append(sentences, entry+" with conditions in this cluster. If it is a CRD's name, write "+group+"/"+guessKind(word, nil)+".")
		default:
			sentences = append(sentences, entry+" with conditions in this cluster.")
		}
	}
	placed := c.placedMatches()
	if len(placed) == 0 {
		return sentences
	}
	seen := map[Scope]bool{}
	for scope := range scopes {
		seen[scope] = true
	}
	distinct := slices.Collect(maps.Keys(seen))
	for _, m := range placed {
		sentences = append(sentences, m.unmatched(distinct)...)
	}
	return sentences
}

// unmatched names each pattern that matches nothing by itself, or else the match as a whole.
func (m placedMatch) unmatched(scopes []Scope) (sentences []string) {
	for _, field := range m.fields() {
		for _, pattern := range field.patterns {
			if slices.ContainsFunc(scopes, func(s Scope) bool { return matches(pattern, field.of(s)) }) {
				continue
			}
			sentence := fmt.Sprintf("%s: %s: %q matches no object.", m.place, field.key, pattern)
			if strings.Contains(pattern, ".*") {
				sentence += " Write * alone for any text."
			}
			sentences = append(sentences, sentence)
		}
	}
	if len(sentences) == 0 && len(scopes) > 0 && !slices.ContainsFunc(scopes, m.accepts) {
		return []string{m.place + ": no object matches all of its keys at once."}
	}
	return sentences
}
