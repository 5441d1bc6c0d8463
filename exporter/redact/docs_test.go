package redact

import (
	"os"
	"regexp"
	"testing"
)

func TestTheManualsExamplesAreTrue(t *testing.T) {
	page, err := os.ReadFile("../../docs/masking.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| `(.+)` \\| `(.+)` \\|$").FindAllStringSubmatch(string(page), -1)
	if len(rows) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, row := range rows {
		if got := Secrets(row[1]); got != row[2] {
			t.Errorf("%q is shown as %q, not %q", row[1], got, row[2])
		}
	}
}
