package main

import (
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheManualListsEveryFlagWithItsDefault(t *testing.T) {
	page, err := os.ReadFile("../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	documented := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `--([\\w.-]+)` \\|([^|]*)\\|").FindAllStringSubmatch(string(page), -1) {
		documented[row[1]] = strings.Trim(row[2], " `")
	}
	if runtime.GOOS != "linux" {
		delete(documented, "web.systemd-socket")
	}
	actual := map[string]string{}
	for _, flag := range newCommandLine(streams{out: io.Discard, err: io.Discard}).app.Model().Flags {
		if !flag.Hidden {
			actual[flag.Name] = strings.Join(flag.Default, ",")
		}
	}
	if diff := cmp.Diff(actual, documented); diff != "" {
		t.Errorf("docs/configuration.md differs from the flags (-code +docs):\n%s", diff)
	}
}
