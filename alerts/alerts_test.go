package alerts_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"kube-condition-exporter/alerts"
)

func TestAlertsAndRunbooksMatchOneToOne(t *testing.T) {
	text, err := os.ReadFile("rules.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Groups []struct{ Rules []struct{ Alert string } }
	}
	if err := yaml.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			if rule.Alert != "" {
				want = append(want, rule.Alert+".md")
			}
		}
	}
	slices.Sort(want)
	if diff := cmp.Diff(want, runbookFiles(t)); diff != "" {
		t.Errorf("- alert without a runbook, + runbook without an alert:\n%s", diff)
	}
}

func TestRunbooks(t *testing.T) {
	heading := regexp.MustCompile(`(?m)^#+ .*$`)
	duration := regexp.MustCompile(`\b\d+ ?(m|h|minutes?|hours?)\b`)
	for _, file := range runbookFiles(t) {
		t.Run(file, func(t *testing.T) {
			content, err := fs.ReadFile(alerts.Runbooks(), file)
			if err != nil {
				t.Fatal(err)
			}
			text := string(content)
			want := []string{"# " + strings.TrimSuffix(file, ".md"), "## Meaning", "## Impact", "## Diagnosis", "## Mitigation"}
			if diff := cmp.Diff(want, heading.FindAllString(text, -1)); diff != "" {
				t.Fatalf("headings (-want +got):\n%s", diff)
			}
			sections := heading.Split(text, -1)[2:]
			for i, section := range sections {
				if strings.TrimSpace(section) == "" {
					t.Errorf("%q is empty", want[i+1])
				}
			}
			if diagnosis := sections[2]; !strings.Contains(diagnosis, "```sh\nkubectl ") {
				t.Error("the diagnosis has no command to paste")
			}
			if typed := duration.FindString(text); typed != "" {
				t.Errorf("the text says %q, but thresholds are configurable", typed)
			}
		})
	}
}

func runbookFiles(t *testing.T) []string {
	t.Helper()
	files, err := fs.Glob(alerts.Runbooks(), "*")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d runbooks: %v", len(files), err)
	}
	return files
}

// The page fills in these variables. Pasted with one unset, a command must fail and not widen to every object.
func TestRunbookCommandsRefuseAnUnsetVariable(t *testing.T) {
	block := regexp.MustCompile("(?s)```sh\n(.*?)```")
	doubleQuoted := regexp.MustCompile(`"[^"\n]*"`)
	guarded := regexp.MustCompile(`\$\{((kind|group|name|namespace|cluster|pool|node):|namespace|group)\?\}`)
	for _, file := range runbookFiles(t) {
		content, err := fs.ReadFile(alerts.Runbooks(), file)
		if err != nil {
			t.Fatal(err)
		}
		for _, commands := range block.FindAllStringSubmatch(string(content), -1) {
			rest := doubleQuoted.ReplaceAllStringFunc(commands[1], func(word string) string { return guarded.ReplaceAllString(word, "") })
			if strings.Contains(rest, "$") {
				t.Errorf("%s has a variable that is unknown, unquoted or not written like \"${name:?}\":\n%s", file, commands[1])
			}
		}
	}
}
