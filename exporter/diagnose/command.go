package diagnose

import (
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// PodsOn is followed by a Node's name to make kubectl list its Pods.
const PodsOn = "get pods -A -o wide --field-selector spec.nodeName="

// Quote keeps text from a cluster one word in a shell.
func Quote(word string) string {
	// Quoting takes a regular expression, and every evaluation builds every finding's command.
	if word == "" || strings.ContainsFunc(word, special) {
		return shellescape.Quote(word)
	}
	return word
}

func special(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '.' && r != '_' && r != '='
}
