package web

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// variable is ${name:?}, which stops a shell unless it is set and not empty, or ${name?}, which may be empty.
	variable   = regexp.MustCompile(`\$\{(\w+)(:?)\?[^}]*}`)
	shellBlock = regexp.MustCompile("(?ms)^( *)```sh\n(.*?)^ *```$")
	// plainWord means the same to a shell wherever it stands, and to Markdown within code.
	plainWord = regexp.MustCompile(`^(\w[\w.:/@-]*)?$`)
)

// fill puts values in the place of a runbook's variables, and names those whose value is empty or cannot be used.
// A value that is no plain word is assigned, in single quotes, at the top of each block that uses it.
func fill(runbook string, values map[string]string) (filled string, unfilled []string) {
	runbook = variable.ReplaceAllStringFunc(runbook, func(use string) string {
		parts := variable.FindStringSubmatch(use)
		name, needed := parts[1], parts[2] != ""
		value, known := values[name]
		switch {
		case !known:
		case value == "" && needed, !usable(value):
			unfilled = append(unfilled, name)
		case plainWord.MatchString(value):
			return value
		}
		return use
	})
	runbook = shellBlock.ReplaceAllStringFunc(runbook, func(block string) string {
		indent := shellBlock.FindStringSubmatch(block)[1]
		fence, commands, _ := strings.Cut(block, "\n")
		var assignments []string
		for _, use := range variable.FindAllStringSubmatch(commands, -1) {
			if value := values[use[1]]; value != "" && usable(value) {
				assignments = append(assignments, indent+use[1]+"='"+strings.ReplaceAll(value, "'", `'\''`)+"'\n")
			}
		}
		return fence + "\n" + strings.Join(distinct(assignments), "") + commands
	})
	return runbook, distinct(unfilled)
}

// usable refuses what a program would take for an option, and what a reader could not see.
func usable(value string) bool {
	return !strings.HasPrefix(value, "-") && !strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsPrint(r) })
}

func distinct(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}
