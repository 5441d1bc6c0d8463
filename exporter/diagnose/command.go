package diagnose

import (
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// Command joins words into a line for a shell, in which text from a cluster stays one word.
func Command(words ...string) string {
	// Quoting takes a regular expression for each word, and every evaluation builds every finding's command.
	for _, word := range words {
		if word == "" || strings.ContainsFunc(word, special) {
			return shellescape.QuoteCommand(words)
		}
	}
	return strings.Join(words, " ")
}

func special(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '.' && r != '_' && r != '='
}

// PodsOn returns the words with which kubectl lists a Node's Pods.
func PodsOn(node string) string {
	return Command("get", "pods", "-A", "-o", "wide", "--field-selector", "spec.nodeName="+node)
}
