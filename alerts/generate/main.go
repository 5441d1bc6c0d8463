// Command generate writes what is made from the table of alerts into the
// repository whose top folder it is given.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/prometheus/common/model"

	"kube-condition-exporter/alerts"
	"kube-condition-exporter/exporter/catalog"
)

const (
	manualPage = "docs/alerts.md"
	// chartPlaceholder is what the chart replaces with the names of its configured labels.
	chartPlaceholder = "CONFIGURED_LABELS"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	files, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], path), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns each file's text, by its path below root.
func generate(root string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for path, labels := range map[string][]string{"alerts/rules.yaml": nil, "deploy/chart/files/rules.yaml": {chartPlaceholder}} {
		var text bytes.Buffer
		if err := alerts.WriteRules(&text, labels); err != nil {
			return nil, err
		}
		files[path] = text.Bytes()
	}

	page, err := os.ReadFile(filepath.Join(root, manualPage))
	if err != nil {
		return nil, err
	}
	parts := regexp.MustCompile(`(?s)^(.*<!-- BEGIN ALERTS[^\n]*\n).*(<!-- END ALERTS.*)$`).FindSubmatch(page)
	if parts == nil {
		return nil, fmt.Errorf("%s lacks the comments BEGIN ALERTS and END ALERTS", manualPage)
	}
	files[manualPage] = fmt.Appendf(nil, "%s\n%s\n%s", parts[1], table(), parts[2])
	return files, nil
}

func table() []byte {
	text := []byte("| Alert | `activity` | Due after | Of what | Severity |\n|---|---|---|---|---|\n")
	for _, a := range catalog.Alerts() {
		text = fmt.Appendf(text, "| [%[1]s](../alerts/runbooks/%[1]s.md) | `%s` | %s | %s | %s |\n",
			a.Name, a.Activity, model.Duration(a.Threshold), a.Covers, a.Severity)
	}
	return text
}
