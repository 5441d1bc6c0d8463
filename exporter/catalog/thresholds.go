package catalog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"go.yaml.in/yaml/v3"
)

// thresholds says how long each alert's trouble must last.
type thresholds map[*Alert]time.Duration

func (t *thresholds) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: thresholds must map alert names to durations, such as NodeDrainStuck: 45m", node.Line)
	}
	*t = thresholds{}
	for pair := range slices.Chunk(node.Content, 2) {
		alert := AlertNamed(pair[0].Value)
		if alert == nil {
			return fmt.Errorf("line %d: %q is not a finding's alert: use one of %s", pair[0].Line, pair[0].Value, alertNames())
		}
		if _, repeated := (*t)[alert]; repeated {
			return fmt.Errorf("line %d: %s is set twice: keep one", pair[0].Line, alert)
		}
		var duration model.Duration
		if err := pair[1].Decode(&duration); err != nil || pair[1].Tag == "!!null" {
			return fmt.Errorf("line %d: %s: %q is not a duration: write it like 45m, 1h30m or 2d", pair[1].Line, alert, pair[1].Value)
		}
		(*t)[alert] = time.Duration(duration)
	}
	return nil
}

func alertNames() string {
	var names []string
	for _, alert := range Alerts() {
		names = append(names, alert.Name)
	}
	return strings.Join(names, ", ")
}

type override struct {
	Match      match      `yaml:"match"`
	Thresholds thresholds `yaml:"thresholds"`
}

// Threshold returns how long an alert's trouble must last on an object. The
// last override that matches wins.
func (c *Catalog) Threshold(alert *Alert, object Scope) time.Duration {
	for _, o := range slices.Backward(c.config.Overrides) {
		if threshold, set := o.Thresholds[alert]; set && o.Match.accepts(object) {
			return threshold
		}
	}
	if threshold, set := c.config.Thresholds[alert]; set {
		return threshold
	}
	return alert.Threshold
}
