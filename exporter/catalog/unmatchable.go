package catalog

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Config that can match in no cluster is refused, with its likely fix.

var (
	wildcard   = regexp.MustCompile(`\*|\?|\[[^]]*]`)
	kindName   = regexp.MustCompile(`^[A-Z][A-Za-z0-9-]*$`)
	apiVersion = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?\*?$`)
	// regexpSyntax is in no name. A dot before a star can be, unless a dash comes first.
	regexpSyntax = regexp.MustCompile(`[$|()+,{}]|^\^|(^|-)\.\*`)
	// conditionRegexp is the same for a condition's type or reason, where a dot belongs only in a domain such as example.com/*.
	conditionRegexp = regexp.MustCompile(`[$|]|^\^|^([A-Z]\w*)?\.[*+]`)
	qualifiedReason = regexp.MustCompile(`^[^/]*(/(Error|Warning|Info|True|False|Unknown)?)?$`)
)

func (c *Catalog) refuseWhatCannotMatch(known []GroupKind) error {
	mistakes := slices.Concat(c.conditionMistakes(), c.alertsOnOtherKinds(known))
	if len(c.watched) == 0 || slices.Contains(c.removed, "*") {
		mistakes = append(mistakes, errors.New("watch: nothing is left to watch: leave groups out for the default ones, and remove only some"))
	}
	for key, pattern := range c.kindPatterns() {
		if fix := c.kindPatternFix(key, pattern, known); fix != "" {
			mistakes = append(mistakes, fmt.Errorf("%s: %q can match nothing: %s", key, pattern, fix))
		}
	}
	for _, m := range c.placedMatches() {
		for _, field := range m.fields() {
			for _, pattern := range field.patterns {
				if fix := c.fieldFix(field.key, pattern, known); fix != "" {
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
	case key == "watch.add" && slices.Contains(c.removed, pattern):
		return "watch.remove takes it away"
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
func (c *Catalog) fieldFix(key, pattern string, known []GroupKind) string {
	switch example := wildcard.ReplaceAllString(pattern, "a"); {
	case isMisusedStar(pattern):
		return "it is no regular expression. Write " + strings.ReplaceAll(pattern, ".*", "*")
	case regexpSyntax.MatchString(pattern), key == "namespace" && strings.Contains(pattern, ".*"):
		return notARegexp
	case key == "kind" && (!kindName.MatchString(wildcard.ReplaceAllString(pattern, "A")) || c.misspellsKind(pattern, known)):
		return "write the kind alone and as its objects do, such as " + guessKind(pattern, known)
	case key == "namespace" && len(validation.IsDNS1123Label(example)) > 0:
		return "a namespace's name has only lower-case letters, digits and dashes"
	case key == "pool" && len(validation.IsDNS1123Subdomain(example)) > 0:
		return "a pool's name has only lower-case letters, digits, dashes and dots"
	}
	return "" // --cluster-name may be any text
}

// isMisusedStar reports whether .* is all that is wrong with a pattern.
func isMisusedStar(pattern string) bool {
	return regexpSyntax.MatchString(pattern) && !regexpSyntax.MatchString(strings.ReplaceAll(pattern, ".*", "*"))
}

// misspellsKind recognises Machines and Machinedeployment, unless the file itself names a kind that is spelt so.
func (c *Catalog) misspellsKind(word string, known []GroupKind) bool {
	for _, pattern := range c.kindPatterns() {
		if strings.HasSuffix(pattern, "/"+word) {
			return false
		}
	}
	return slices.ContainsFunc(known, func(gk GroupKind) bool { return gk.IsCalled(word) }) &&
		!slices.ContainsFunc(known, func(gk GroupKind) bool { return gk.Kind == word })
}

// mayHaveRole reports whether some kind that a match names has one of the roles. A kind that is not known may have any.
func (c *Catalog) mayHaveRole(m match, roles []Role, known []GroupKind) bool {
	return len(m.Kind) == 0 || roles == nil || slices.ContainsFunc(m.Kind, func(kind string) bool {
		return !slices.ContainsFunc(known, func(gk GroupKind) bool { return gk.Kind == kind && !slices.Contains(roles, c.Kind(gk).Role) })
	})
}

// alertsOnOtherKinds finds the overrides and the roles that name only kinds to which they never apply.
func (c *Catalog) alertsOnOtherKinds(known []GroupKind) (mistakes []error) {
	const fix = "leave kind out, and name the pool or the cluster_name"
	for i, o := range c.config.Overrides {
		for _, alert := range slices.SortedFunc(maps.Keys(o.Thresholds), func(a, b *Alert) int { return strings.Compare(a.Name, b.Name) }) {
			if !c.mayHaveRole(o.Match, alert.Roles, known) {
				mistakes = append(mistakes, fmt.Errorf("overrides[%d]: %s is never on a %s: %s", i, alert, o.Match.Kind[0], fix))
			}
		}
	}
	for i, role := range c.config.AWS.Roles {
		if !c.mayHaveRole(role.Match, []Role{Nodegroup, ControlPlane}, known) {
			mistakes = append(mistakes, fmt.Errorf("aws.roles[%d]: AWS is never asked about a %s: %s", i, role.Match.Kind[0], fix))
		}
	}
	return mistakes
}

// conditionMistakes finds the types and reasons that no condition or Event can have.
func (c *Catalog) conditionMistakes() (mistakes []error) {
	for _, kind := range mostSpecificFirst(c.config.Kinds) {
		refuse := func(pattern, fix string) {
			mistakes = append(mistakes, fmt.Errorf("kinds: %s: %q can match nothing: %s", kind, pattern, fix))
		}
		section := c.config.Kinds[kind]
		for _, conditionType := range slices.Sorted(maps.Keys(section.Conditions)) {
			r := section.Conditions[conditionType]
			reasons := slices.Concat(r.OK, r.Progressing, r.Failed, r.Unknown, r.NormalEarly)
			for _, e := range r.Exceptions {
				reasons = append(reasons, e.Reasons...)
			}
			for i, pattern := range slices.Concat([]string{conditionType}, reasons) {
				if conditionRegexp.MatchString(pattern) {
					refuse(pattern, "it is no regular expression. Write * for any text, and an entry for each name")
				} else if i > 0 && !qualifiedReason.MatchString(pattern) {
					refuse(pattern, "after the slash write Error, Warning, Info, True, False or Unknown")
				}
			}
		}
		for _, reason := range slices.Sorted(maps.Keys(section.Events)) {
			if wildcard.MatchString(reason) || conditionRegexp.MatchString(reason) {
				refuse(reason, "an Event's reason is no pattern. Write an entry for each")
			}
		}
	}
	return mistakes
}
