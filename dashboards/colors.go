package dashboards

import (
	"slices"
	"strconv"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/exporter/catalog"
)

// One colour for each meaning, on every dashboard.
const (
	good    = "green"
	unknown = "purple"
	busy    = "blue"
	early   = "yellow" // wrong, but not for long enough to alert
	warning = "orange"
	bad     = "red"
	neutral = "text"
)

// meaning is a word and its colour.
type meaning struct{ word, color string }

// The statuses of a finding. It takes its alert's severity only once it is due,
// so that a sound update is not red and a stuck drain is not blue.
var (
	underWay    = meaning{"under way", busy}
	failing     = meaning{"failing", early}
	notListed   = meaning{"not listed", unknown}
	dueWarning  = meaning{string(catalog.Warning), warning}
	dueCritical = meaning{string(catalog.Critical), bad}
)

// statuses lists a finding's statuses from best to worst.
func statuses() []meaning {
	return []meaning{underWay, failing, notListed, dueWarning, dueCritical}
}

// withStatus labels findings with a status' rank, by which a table can sort.
func withStatus(findings string, status meaning) string {
	return withStatusIf(findings, status, "", "")
}

// withStatusIf does so where a label matches a pattern. Joining two selections would read every finding twice.
func withStatusIf(findings string, status meaning, label, pattern string) string {
	return taggedIf(findings, "status", strconv.Itoa(slices.Index(statuses(), status)), label, pattern)
}

// states lists an object's states from best to worst.
func states() []meaning {
	return []meaning{{"ok", good}, {"unknown", unknown}, {"progressing", busy}, {"failed", bad}}
}

func fixed(color string) *dashboard.FieldColorBuilder {
	return dashboard.NewFieldColorBuilder().Mode(dashboard.FieldColorModeIdFixed).FixedColor(color)
}

func (m meaning) result() dashboard.ValueMappingResult {
	return dashboard.ValueMappingResult{Text: &m.word, Color: &m.color}
}

// codes maps first, first+1 ... to the meanings in turn.
func codes(first int, meanings ...meaning) dashboard.ValueMapping {
	results := map[string]dashboard.ValueMappingResult{}
	for i, m := range meanings {
		results[strconv.Itoa(first+i)] = m.result()
	}
	return valueMap(results)
}

func valueMap(results map[string]dashboard.ValueMappingResult) dashboard.ValueMapping {
	return dashboard.ValueMapping{ValueMap: &dashboard.ValueMap{Type: dashboard.MappingTypeValueToText, Options: results}}
}

// unbounded stands for an open end of a range, so that nothing depends on how Grafana compares with null.
const unbounded = 1e12

func between(from, to float64, result dashboard.ValueMappingResult) dashboard.ValueMapping {
	return dashboard.ValueMapping{RangeMap: &dashboard.RangeMap{
		Type: dashboard.MappingTypeRangeToText, Options: dashboard.DashboardRangeMapOptions{From: &from, To: &to, Result: result},
	}}
}
