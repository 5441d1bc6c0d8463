package alerts

import (
	_ "embed"
	"io"
	"slices"
	"strings"
	"text/template"

	"kube-condition-exporter/exporter/catalog"
)

//go:generate go run ./generate ..

//go:embed rules.yaml.tmpl
var rulesTemplate string

// WriteRules writes the Prometheus rule file. Its alerts keep the given labels
// of the exporter's series, beside those that every alert has.
func WriteRules(w io.Writer, labels []string) error {
	rules, err := template.New("rules").Delims("<%", "%>").Parse(rulesTemplate)
	if err != nil {
		return err
	}
	var list strings.Builder
	for _, label := range labels {
		list.WriteString(", " + label)
	}
	critical := slices.DeleteFunc(catalog.Alerts(), func(a *catalog.Alert) bool { return !a.Critical() })
	return rules.Execute(w, struct {
		Alerts, Critical []*catalog.Alert
		Labels           string // continues a list of label names
	}{catalog.Alerts(), critical, list.String()})
}
