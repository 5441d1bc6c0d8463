package catalog

import (
	"cmp"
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

// Scope is where an object stands. In an override an empty field matches
// anything, and a field may hold *.
type Scope struct {
	Kind        string `yaml:"kind"`
	Namespace   string `yaml:"namespace"`
	ClusterName string `yaml:"cluster_name"`
	Pool        string `yaml:"pool"`
}

type override struct {
	Match      Scope      `yaml:"match"`
	Thresholds thresholds `yaml:"thresholds"`
}

// Threshold returns how long an alert's trouble must last on an object. The
// last override that matches wins.
func (c *Catalog) Threshold(alert *Alert, object Scope) time.Duration {
	accepts := func(pattern, value string) bool { return matches(cmp.Or(pattern, "*"), value) }
	for _, o := range slices.Backward(c.overrides) {
		if threshold, set := o.Thresholds[alert]; set &&
			accepts(o.Match.Kind, object.Kind) && accepts(o.Match.Namespace, object.Namespace) &&
			accepts(o.Match.ClusterName, object.ClusterName) && accepts(o.Match.Pool, object.Pool) {
			return threshold
		}
	}
	if threshold, set := c.thresholds[alert]; set {
		return threshold
	}
	return alert.Threshold
}
