package diagnose

import "al.essio.dev/pkg/shellescape"

// Command joins words into a line for a shell, in which text from a cluster stays one word.
func Command(words ...string) string { return shellescape.QuoteCommand(words) }

// PodsOn returns the words with which kubectl lists a Node's Pods.
func PodsOn(node string) string {
	return Command("get", "pods", "-A", "-o", "wide", "--field-selector", "spec.nodeName="+node)
}
