package catalog

import (
	"fmt"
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

func TestTheManualGivesEachAlertsThresholdAndSeverity(t *testing.T) {
	page, catalog := manualPage(t, "alerts.md"), load(t, "")
	for alert := NodegroupUpdateFailed; int(alert) < len(alertNames); alert++ {
		severity := map[bool]string{true: "critical", false: "warning"}[alert.Critical()]
		row := regexp.MustCompile(fmt.Sprintf("(?m)^\\| \\[%s\\].* \\| `%s` \\| (\\w+) \\|.*\\| %s \\|$", alert, alert.Activity(), severity)).FindStringSubmatch(page)
		if row == nil {
			t.Errorf("docs/alerts.md has no row for %s as %s and %s", alert, alert.Activity(), severity)
		} else if documented, _ := time.ParseDuration(row[1]); documented != catalog.Threshold(alert, Scope{}) {
			t.Errorf("docs/alerts.md gives %s %s", alert, row[1])
		}
	}
}
