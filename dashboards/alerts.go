package dashboards

import (
	"slices"
	"strings"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/exporter/catalog"
)

// All that the dashboards know of alerts comes from the catalog's table, through this file.

// activities lists the activities of some alerts, each once.
func activities(alerts []*catalog.Alert) []string {
	var names []string
	for _, alert := range alerts {
		if !slices.Contains(names, alert.Activity) {
			names = append(names, alert.Activity)
		}
	}
	return names
}

// like narrows a scope to the activities of some alerts, in either state.
func (s scope) like(alerts ...*catalog.Alert) scope {
	return s.with(`activity=~"` + strings.Join(activities(alerts), "|") + `"`)
}

// raising narrows a scope to the findings of one alert.
func (s scope) raising(alert *catalog.Alert) scope {
	if alert.State == 0 {
		return s.like(alert)
	}
	return s.like(alert).with(is("state", alert.State.String()))
}

// critical has a series for each activity and state, among a scope's findings, whose alert pages.
func (s scope) critical() string {
	var selectors []string
	for _, alert := range catalog.Alerts() {
		if alert.Critical() {
			selectors = append(selectors, s.raising(alert).series("finding_due_timestamp_seconds"))
		}
	}
	return "(" + strings.Join(selectors, " or ") + ")"
}

// withAlert joins a finding's activity and state into a label, which alertNames maps to its alert's name.
func withAlert(findings, label string) string {
	return `label_join(` + findings + `, "` + label + `", "/", "activity", "state")`
}

// joinedNames lists the values that withAlert gives to an alert's findings.
func joinedNames(alert *catalog.Alert) (names []string) {
	for _, state := range []catalog.State{catalog.Progressing, catalog.Failed} {
		if alert.State == 0 || alert.State == state {
			names = append(names, alert.Activity+"/"+state.String())
		}
	}
	return names
}

// criticalAlerts is a pattern for the label of withAlert.
func criticalAlerts() string {
	var names []string
	for _, alert := range catalog.Alerts() {
		if alert.Critical() {
			names = append(names, joinedNames(alert)...)
		}
	}
	return strings.Join(names, "|")
}

// alertNames shows "drain/failed" as NodeDrainFailed, and a bare activity as plain words.
func alertNames() dashboard.ValueMapping {
	results := map[string]dashboard.ValueMappingResult{}
	for _, alert := range catalog.Alerts() {
		results[alert.Activity] = dashboard.ValueMappingResult{Text: new(strings.ReplaceAll(alert.Activity, "_", " "))}
		for _, name := range joinedNames(alert) {
			results[name] = dashboard.ValueMappingResult{Text: &alert.Name}
		}
	}
	return valueMap(results)
}

// activityColors tells activities apart in a graph. None is green or red, as an activity is no verdict.
func activityColors() []meaning {
	hues, shades := []string{"blue", "purple", "yellow"}, []string{"", "dark-", "super-light-", "semi-dark-", "light-"}
	var colors []meaning
	for i, activity := range activities(catalog.Alerts()) {
		colors = append(colors, meaning{activity, shades[i/len(hues)%len(shades)] + hues[i%len(hues)]})
	}
	return colors
}
