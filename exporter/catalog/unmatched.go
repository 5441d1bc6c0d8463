package catalog

import (
	"errors"
	"fmt"
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Config that selects nothing fails in silence. What can match in no cluster is
// refused, and what matches nothing in this one is reported by Unmatched.

var (
	wildcard   = regexp.MustCompile(`\*|\?|\[[^]]*]`)
	kindName   = regexp.MustCompile(`^[A-Z][A-Za-z0-9-]*$`)
	apiVersion = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?$`)
	// regexpSyntax is in no name. A dot before a star can be, unless a dash comes first.
	regexpSyntax = regexp.MustCompile(`[$|()+,{}]|^\^|(^|-)\.\*`)
)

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

func (c *Catalog) refuseWhatCannotMatch(known []GroupKind) error {
	var mistakes []error
	for key, pattern := range c.kindPatterns() {
		if fix := c.kindPatternFix(key, pattern, known); fix != "" {
			mistakes = append(mistakes, fmt.Errorf("%s: %q can match nothing: %s", key, pattern, fix))
		}
	}
	for _, m := range c.placedMatches() {
		for _, field := range m.fields() {
			for _, pattern := range field.patterns {
				if fix := fieldFix(field.key, pattern, known); fix != "" {
					mistakes = append(mistakes, fmt.Errorf("%s: %s: %q can match nothing: %s", m.place, field.key, pattern, fix))
				}
			}
		}
	}
	return errors.Join(mistakes...)
}

const notARegexp = "it is no regular expression. Write * for any text, and a list for several names"

// kindPatternFix returns what to do about a group or group/Kind that can never match, or "".
func (c *Catalog) kindPatternFix(key, pattern string, known []GroupKind) string {
	group, kind, hasKind := strings.Cut(pattern, "/")
	switch meant, found := kindMeant(pattern, known); {
	case found:
		return "write " + meant
	case regexpSyntax.MatchString(group) || regexpSyntax.MatchString(kind):
		return notARegexp
	case len(validation.IsDNS1123Subdomain(wildcard.ReplaceAllString(group, "a"))) > 0 || !strings.ContainsAny(group, ".*"):
		return "only custom resources are watched, whose group is a domain such as karpenter.sh"
	case apiVersion.MatchString(kind):
		return "leave the version out, and write " + group
	case hasKind && !kindName.MatchString(wildcard.ReplaceAllString(kind, "A")):
		return "write the kind as its objects do, such as " + group + "/" + guessKind(kind, known)
	case key == "watch.remove" || wildcard.MatchString(group):
		return ""
	case !c.MayWatchGroup(group) || hasKind && !wildcard.MatchString(kind) && !c.Watches(GroupKind{group, kind}):
		if slices.ContainsFunc(c.removed, func(removed string) bool { return matchesKind(removed, GroupKind{group, kind}) }) {
			return "watch.remove takes it away"
		}
		return "it is not watched. Add it to watch.add"
	}
	return ""
}

// fieldFix returns what to do about a pattern in a match that can never match, or "".
func fieldFix(key, pattern string, known []GroupKind) string {
	switch example := wildcard.ReplaceAllString(pattern, "a"); {
	case regexpSyntax.MatchString(pattern), key == "namespace" && strings.Contains(pattern, ".*"):
		return notARegexp
	case key == "kind" && !kindName.MatchString(wildcard.ReplaceAllString(pattern, "A")):
		return "write the kind alone and as its objects do, such as " + guessKind(pattern, known)
	case key == "namespace" && len(validation.IsDNS1123Label(example)) > 0:
		return "a namespace's name has only lower-case letters, digits and dashes"
	case key == "pool" && len(validation.IsDNS1123Subdomain(example)) > 0:
		return "a pool's name has only lower-case letters, digits, dashes and dots"
	}
	return "" // --cluster-name may be any text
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
	if word = strings.TrimSuffix(word, "s"); word == "" {
		return "Machine"
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// Unmatched returns a sentence for each entry of the config file that selects
// none of the watched kinds, or none of the scopes of their objects.
func (c *Catalog) Unmatched(watched []GroupKind, scopes []Scope) (sentences []string) {
	for key, pattern := range c.kindPatterns() {
		meant, misspelt := kindMeant(pattern, watched)
		entry := fmt.Sprintf("%s: %q matches no kind", key, pattern)
		switch word, group, _ := strings.Cut(pattern, "."); {
		case misspelt:
			sentences = append(sentences, entry+". Write "+meant+".")
		case key == "watch.remove", slices.ContainsFunc(c.defaultWatch, func(usual string) bool { return matches(usual, pattern) && path.Dir(usual) == path.Dir(pattern) }),
			slices.ContainsFunc(watched, func(gk GroupKind) bool { return matchesKind(pattern, gk) }):
			// What is removed is not among the watched, and few clusters have all that is watched by default.
		case strings.HasSuffix(word, "s") && strings.Contains(group, ".") && !strings.ContainsAny(pattern, "/*"):
			sentences = append(sentences, entry+" with conditions in this cluster. If it is a CRD's name, write "+group+"/"+guessKind(word, nil)+".")
		default:
			sentences = append(sentences, entry+" with conditions in this cluster.")
		}
	}
	for _, m := range c.placedMatches() {
		sentences = append(sentences, m.unmatched(scopes)...)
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
