package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/prometheus/common/model"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Label is a label of the user's own on findings and alerts.
type Label struct {
	Name string
	// From is the Kubernetes label that gives its value, and Fixed the value where no object gives one. Either may be empty.
	From, Fixed string
}

// Labels returns the configured labels, sorted by name.
func (c *Catalog) Labels() []Label {
	var labels []Label
	for _, name := range c.LabelNames() {
		labels = append(labels, Label{name, c.config.Labels[name], c.config.FixedLabels[name]})
	}
	return labels
}

// LabelNames returns the names of Labels, in the same order.
func (c *Catalog) LabelNames() []string { return c.config.labelNames() }

func (f *file) labelNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(f.Labels)), maps.Keys(f.FixedLabels))
	slices.Sort(names)
	return slices.Compact(names)
}

// labelOwner says who already uses a label's name, if anyone does.
func labelOwner(name string) string {
	switch name {
	case "group", "kind", "namespace", "cluster_name", "name", "pool", "activity", "state", "outcome",
		"condition", "status", "reason", "condition_severity", "node_name", "message",
		"replicas", "desired_version", "oldest_version", "source", "what":
		return "the exporter's metrics"
	case "severity", "component", "command", "evidence":
		return "the alerting rules"
	case "q", "after", "offset", "limit":
		return "the findings page's parameters"
	case "alertname", "alertstate", "alertgroup", "job", "instance", "cluster", "le", "quantile":
		return "Prometheus or another ruler"
	case "without", "inf", "nan":
		return "PromQL"
	case "pod", "container", "service", "endpoint", "prometheus", "prometheus_replica":
		return "the Prometheus Operator"
	}
	if strings.HasPrefix(name, "__") || strings.HasPrefix(name, "exported_") {
		return "Prometheus"
	}
	return ""
}

func (f *file) labelMistakes() (mistakes []error) {
	for _, name := range f.labelNames() {
		from, read := f.Labels[name]
		value, fixed := f.FixedLabels[name]
		section := "labels"
		if !read {
			section = "fixedLabels"
		}
		switch owner := labelOwner(name); {
		case !model.LegacyValidation.IsValidLabelName(name):
			mistakes = append(mistakes, fmt.Errorf("%s: %q is not a Prometheus label's name: use letters, digits and _, as in labels: {team: example.com/team}", section, name))
		case owner != "":
			mistakes = append(mistakes, fmt.Errorf("%s: the name %q is taken by %s: choose another, such as %q", section, name, owner, "k8s_"+strings.TrimLeft(name, "_")))
		case read && len(validation.IsQualifiedName(from)) > 0:
			mistakes = append(mistakes, fmt.Errorf("labels: %s: %q is not a Kubernetes label's key, such as example.com/team", name, from))
		case fixed && (value == "" || !model.LabelValue(value).IsValid()):
			mistakes = append(mistakes, fmt.Errorf("fixedLabels: %s: give it a value, such as staging", name))
		}
	}
	return mistakes
}
