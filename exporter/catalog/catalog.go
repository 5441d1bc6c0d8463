// Package catalog holds what is known about kinds and their conditions, which
// kinds to watch, and the alerts' thresholds. It is embedded YAML that the
// user's config file extends in the same format.
package catalog

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unique"
)

//go:embed *.yaml
var builtin embed.FS

// Catalog is immutable once loaded.
type Catalog struct {
	// Messages is false when controllers' messages must stay off every HTTP path.
	Messages bool

	watched, removed []string
	kinds            []kindEntry // the first one that matches wins
	// config is the user's file, and defaultWatch what is watched without it.
	config       file
	defaultWatch []string
}

type kindEntry struct {
	pattern string
	kindSection
}

// Load returns the built-in catalog extended by a config file's content, which
// may be empty.
func Load(config []byte) (*Catalog, error) {
	files, err := builtinFiles()
	if err != nil {
		return nil, fmt.Errorf("built-in catalog: %w", err)
	}
	catalog := &Catalog{}
	catalog.extend(files...)
	catalog.defaultWatch = slices.Clone(catalog.watched)
	if catalog.config, err = parseFile(config); err != nil {
		return nil, err
	}
	known := catalog.NamedKinds()
	catalog.extend(catalog.config)
	if err := catalog.refuseWhatCannotMatch(known); err != nil {
		return nil, err
	}
	return catalog, nil
}

func builtinFiles() ([]file, error) {
	entries, err := builtin.ReadDir(".")
	if err != nil {
		return nil, err
	}
	files := make([]file, len(entries))
	for i, entry := range entries {
		content, err := builtin.ReadFile(entry.Name())
		if err == nil {
			files[i], err = parseFile(content)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	return files, nil
}

// extend puts the files' kinds, as one list, before those that the catalog has.
func (c *Catalog) extend(files ...file) {
	var kinds []kindEntry
	for _, f := range files {
		if f.Messages != nil {
			c.Messages = *f.Messages
		}
		if f.Watch.Groups != nil {
			c.watched = f.Watch.Groups
		}
		c.watched = slices.Concat(c.watched, f.Watch.Add)
		c.removed = slices.Concat(c.removed, f.Watch.Remove)
		for pattern, section := range f.Kinds {
			kinds = append(kinds, kindEntry{pattern, section})
		}
	}
	slices.SortStableFunc(kinds, func(a, b kindEntry) int { return bySpecificity(a.pattern, b.pattern) })
	c.kinds = append(kinds, c.kinds...)
}

// GroupKind names a kind, whatever its version.
type GroupKind struct{ Group, Kind string }

func (gk GroupKind) String() string { return strings.TrimSuffix(gk.Kind+"."+gk.Group, ".") }

// KindID is a GroupKind in one word, cheap to store and compare.
type KindID = unique.Handle[GroupKind]

// ID returns the kind's identity.
func (gk GroupKind) ID() KindID { return unique.Make(gk) }

// Kind is what the catalog says about one kind.
type Kind struct {
	GroupKind
	ID   KindID
	Role Role

	named  bool        // by an entry with no wildcard
	rules  []namedRule // the first one that answers wins
	events map[string]eventRule
}

type namedRule struct {
	pattern string
	*rule
}

// Kind gathers the entries that apply to a kind, known or not.
func (c *Catalog) Kind(gk GroupKind) *Kind {
	kind := &Kind{GroupKind: gk, ID: gk.ID(), events: map[string]eventRule{}}
	for _, entry := range c.kinds {
		if !matchesKind(entry.pattern, gk) {
			continue
		}
		kind.Role, kind.named = cmp.Or(kind.Role, entry.Role), kind.named || !strings.ContainsFunc(entry.pattern, isWildcard)
		for reason, rule := range entry.Events {
			if _, set := kind.events[reason]; !set {
				kind.events[reason] = rule
			}
		}
		for _, pattern := range mostSpecificFirst(entry.Conditions) {
			kind.rules = append(kind.rules, namedRule{pattern, entry.Conditions[pattern]})
		}
	}
	kind.Role = cmp.Or(kind.Role, Standalone)
	return kind
}

// NeededWithoutConditions reports whether findings read this kind even in a
// release where it has no conditions.
func (k *Kind) NeededWithoutConditions() bool {
	return k.Role == NodePool || k.Role == NodeClass || k.named && (k.Role == ControlPlane || k.Role == Nodegroup)
}

// MayWatchGroup reports whether any kind of the group could be watched.
func (c *Catalog) MayWatchGroup(group string) bool {
	return slices.ContainsFunc(c.watched, func(pattern string) bool {
		groupPattern, _, _ := strings.Cut(pattern, "/")
		return matches(groupPattern, group)
	})
}

// Watches reports whether the configuration selects the kind.
func (c *Catalog) Watches(gk GroupKind) bool {
	selects := func(pattern string) bool { return matchesKind(pattern, gk) }
	return slices.ContainsFunc(c.watched, selects) && !slices.ContainsFunc(c.removed, selects)
}

func matchesKind(pattern string, gk GroupKind) bool {
	group, kind, hasKind := strings.Cut(pattern, "/")
	return matches(group, gk.Group) && (!hasKind || matches(kind, gk.Kind))
}

func isWildcard(r rune) bool { return r == '*' || r == '?' || r == '[' || r == '\\' }

func matches(pattern, name string) bool {
	// Nearly every pattern is a word with a star at an end or none, and path.Match is slow.
	if word := strings.Trim(pattern, "*"); !strings.ContainsFunc(word, isWildcard) {
		switch before, after := strings.HasPrefix(pattern, "*"), strings.HasSuffix(pattern, "*"); {
		case before && after:
			return strings.Contains(name, word)
		case before:
			return strings.HasSuffix(name, word)
		case after:
			return strings.HasPrefix(name, word)
		}
		return name == word
	}
	// A condition's type may hold a slash, which path.Match's star stops at.
	flat := func(s string) string { return strings.ReplaceAll(s, "/", " ") }
	ok, _ := path.Match(flat(pattern), flat(name)) // patterns are checked at load
	return ok
}

// specificity ranks an exact name above any pattern, and a longer pattern above
// a shorter one.
func specificity(pattern string) int {
	if !strings.Contains(pattern, "*") {
		return 1000
	}
	return len(pattern)
}

// bySpecificity orders patterns by what follows their slash, then by the whole.
func bySpecificity(a, b string) int {
	return cmp.Or(
		cmp.Compare(specificity(path.Base(b)), specificity(path.Base(a))),
		cmp.Compare(specificity(b), specificity(a)),
		cmp.Compare(a, b))
}

func mostSpecificFirst[V any](entries map[string]V) []string {
	return slices.SortedFunc(maps.Keys(entries), bySpecificity)
}
