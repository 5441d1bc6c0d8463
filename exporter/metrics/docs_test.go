package metrics

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"kube-condition-exporter/exporter/fleet"
)

func TestTheManualListsEveryMetricWithItsLabels(t *testing.T) {
	page, err := os.ReadFile("../../docs/metrics.md")
	if err != nil {
		t.Fatal(err)
	}
	documented := map[string][]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(kube_\\w+)` \\|([^|]*)\\|").FindAllStringSubmatch(string(page), -1) {
		labels := strings.NewReplacer("OBJECT", "group kind namespace name cluster_name", "`", "", ",", "").Replace(row[2])
		documented[row[1]] = slices.Sorted(strings.FieldsSeq(labels))
	}

	// A fleet that has a series in every family. The rollout, undated, is the uncertain one.
	r := newRig(t, false)
	machine := r.object("Machine", "m", "s", deadNode("dead"))
	r.fleet.Apply(r.object("Machine", "m", "s"), now)
	r.fleet.Apply(machine, now)
	pool := r.object("MachineDeployment", "d", "", condition{Type: "RollingOut", Status: "True"})
	pool.Scale.Desired, pool.Scale.Versions.Desired = 2, "v1.35.0"
	r.fleet.Apply(pool, now)
	r.exposition.Finished(fleet.Activity{Object: r.object("Machine", "m", ""), Name: "drain", Outcome: fleet.Succeeded, Took: time.Minute})
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(r.scrape(now)))
	if err != nil {
		t.Fatal(err)
	}
	actual := map[string][]string{}
	for name, family := range families {
		for _, label := range family.GetMetric()[0].GetLabel() {
			actual[name] = append(actual[name], label.GetName())
		}
		slices.Sort(actual[name])
	}
	if diff := cmp.Diff(actual, documented); diff != "" {
		t.Errorf("docs/metrics.md differs from a scrape (-code +docs):\n%s", diff)
	}
}
