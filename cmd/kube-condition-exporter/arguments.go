package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// arguments turns the process's into those to parse. Under the name of a kubectl
// plugin the default command is explain, and kubectl asks for completions under another name.
func arguments(argv []string) (args []string) {
	for _, arg := range argv[1:] {
		if len(arg) > len("-o=") && arg[0] == '-' && arg[1] != '-' && arg[2] == '=' { // kubectl takes -o=json, and kingpin does not
			args = append(args, arg[:2], arg[3:])
		} else {
			args = append(args, arg)
		}
	}
	name := filepath.Base(argv[0])
	completing := strings.HasPrefix(name, "kubectl_complete-")
	if (completing || strings.HasPrefix(name, "kubectl-")) && (len(args) == 0 || args[0] != "explain" && args[0] != "wait") {
		args = slices.Insert(args, 0, "explain")
	}
	if completing {
		args = slices.Insert(args, 0, "--completion-bash")
	}
	return args
}

// asksForJSON reads the arguments itself, since the parser stops at the first mistake in them.
func asksForJSON(args []string) bool {
	return regexp.MustCompile(` (-A?o|--output)[ =]?json `).MatchString(" " + strings.Join(args, " ") + " ")
}
