package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"
)

// complete is the flag that makes kingpin list completions.
const complete = "--completion-bash"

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
	plugin, completing := strings.HasPrefix(name, "kubectl"), strings.HasPrefix(name, "kubectl_complete-")
	if len(args) > 0 && args[0] == complete {
		args, completing = args[1:], true
	}
	// kubectl takes a command's flags before the command too, and kingpin does not.
	if i := firstWord(args); i >= 0 && (args[i] == "explain" || args[i] == "wait" || args[i] == "help") {
		args = slices.Concat(args[i:i+1], args[:i], args[i+1:])
	} else if plugin {
		args = slices.Insert(args, 0, "explain")
	}
	if completing {
		args = slices.Insert(args, 0, complete)
	}
	return args
}

// firstWord returns the index of the first argument that is neither a flag nor a flag's value, or -1.
func firstWord(args []string) int {
	model := newCommandLine(streams{}, "wait").app.Model()
	flags := model.Flags
	for _, command := range model.Commands {
		flags = append(flags, command.Flags...)
	}
	awaitsValue := func(arg string) bool {
		return slices.ContainsFunc(flags, func(flag *kingpin.FlagModel) bool {
			// -A is the one short flag that another can follow, as in -An.
			return !flag.IsBoolFlag() && (arg == "--"+flag.Name || strings.Replace(arg, "-A", "-", 1) == "-"+string(flag.Short))
		})
	}
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if !strings.HasPrefix(args[i], "-") {
			return i
		}
		if awaitsValue(args[i]) {
			i++
		}
	}
	return -1
}

// asksForJSON reads the arguments itself, since the parser stops at the first mistake in them.
func asksForJSON(args []string) bool {
	return regexp.MustCompile(` (-A?o|--output)[ =]?json `).MatchString(" " + strings.Join(args, " ") + " ")
}
