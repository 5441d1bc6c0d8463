package resource

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"kube-condition-exporter/exporter/catalog"
)

// RetimePrefix and an alert's name make the annotation that sets its threshold.
const RetimePrefix = "kube-condition-exporter/"

// Team is what an object's owners have put on it to route and time its alerts.
type Team struct {
	// Labels has a value, which can be empty, for each of the catalog's Labels. It is nil if the object has none of them.
	Labels     []string
	Thresholds map[*catalog.Alert]time.Duration
	// Mistakes describe the annotations that could not be read, which change nothing.
	Mistakes []string
}

type draftTeam struct {
	wanted  []catalog.Label
	labels  [][]byte
	retimes [][]byte // keys and values in turn
}

func (t *draftTeam) label(key, value []byte) {
	for i, label := range t.wanted {
		if label.From != "" && label.From == string(key) {
			if t.labels == nil {
				t.labels = make([][]byte, len(t.wanted))
			}
			t.labels[i] = value
		}
	}
}

func (dec *Decoder) team(d *draftTeam) *Team {
	if d.labels == nil && d.retimes == nil {
		return nil
	}
	return dec.teams.get(bytes.Join(slices.Concat(d.labels, d.retimes), []byte{0}), func() *Team {
		team := &Team{Thresholds: map[*catalog.Alert]time.Duration{}}
		for _, value := range d.labels {
			team.Labels = append(team.Labels, clean(value, maxNameBytes))
		}
		for pair := range slices.Chunk(d.retimes, 2) {
			team.retime(clean(pair[0], maxNameBytes), clean(pair[1], maxReasonBytes))
		}
		return team
	})
}

func (t *Team) retime(key, value string) {
	alert := catalog.AlertNamed(strings.TrimPrefix(key, RetimePrefix))
	threshold, err := model.ParseDuration(strings.TrimSpace(value))
	switch {
	case alert == nil:
		t.Mistakes = append(t.Mistakes, fmt.Sprintf("The annotation %s names no finding's alert. Write it like %s%s.", key, RetimePrefix, catalog.NodeDrainStuck))
	case err != nil:
		t.Mistakes = append(t.Mistakes, fmt.Sprintf("The annotation %s has %q, which is not a duration. Write it like 45m, 1h30m or 2d.", key, value))
	default:
		t.Thresholds[alert] = time.Duration(threshold)
	}
}
