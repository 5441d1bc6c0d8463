package redact

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func realisticMessages(t *testing.T) (messages []string) {
	file, err := os.ReadFile("testdata/messages.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			messages = append(messages, strings.ReplaceAll(line, "⏎", "\n"))
		}
	}
	return messages
}

var (
	marked  = regexp.MustCompile(`«[^»]*»`)
	unmark  = strings.NewReplacer("«", "", "»", "")
	notWord = regexp.MustCompile(`<redacted>|<account>|%(25)?[0-9A-F]{2}|\\u00..|[^A-Za-z0-9]`)
)

func TestRealisticMessagesLoseTheirSecretsAndNothingElse(t *testing.T) {
	for _, message := range realisticMessages(t) {
		text := unmark.Replace(message)
		got, want := Secrets(text), marked.ReplaceAllString(message, redacted)
		if notWord.ReplaceAllString(got, "") != notWord.ReplaceAllString(want, "") || want == text && got != text {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

// A message is cut when it is read, and masked when it is shown.
func TestNoCutRevealsPartOfASecret(t *testing.T) {
	for _, message := range realisticMessages(t) {
		text := "failed: " + unmark.Replace(message)
		for limit := len("failed: …"); limit < len(text); limit++ {
			shown := Secrets(Cut(text, limit))
			for _, secret := range marked.FindAllString(message, -1) {
				for _, part := range notWord.Split(secret, -1) {
					if part = part[:min(len(part), 4)]; len(part) == 4 && strings.Contains(shown, part) && !strings.Contains(Secrets(text), part) {
						t.Errorf("%q is cut to %q", text, shown)
						limit = len(text)
					}
				}
			}
		}
	}
}
