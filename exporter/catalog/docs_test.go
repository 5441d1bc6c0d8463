package catalog

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func manualPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheManualNamesEveryKeySignalAndRole(t *testing.T) {
	page := manualPage(t, "configuration.md")
	words := slices.Concat(signalNames[1:], roleNames[1:], load(t, "").watched)
	for _, keys := range keysBySection() {
		words = append(words, keys...)
	}
	for _, word := range words {
		if !strings.Contains(page, "`"+word+"`") {
			t.Errorf("docs/configuration.md does not mention `%s`", word)
		}
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	for _, name := range []string{"configuration.md", "alerts.md"} {
		examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manualPage(t, name), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no example", name)
		}
		for _, example := range examples {
			if got := load(t, example[1]).Threshold(NodeDrainStuck, Scope{}); got != 45*time.Minute {
				t.Errorf("%s: the example sets %s", name, got)
			}
		}
	}
}
