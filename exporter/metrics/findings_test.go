package metrics

import (
	"fmt"
	"strings"
	"testing"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
)

func TestTheLimitFallsOnlyOnACrowdOfLikeWarnings(t *testing.T) {
	const crowd = MaxFindingsPerPool + 10
	for _, c := range []struct {
		name, pool, kind string
		alert            *catalog.Alert
		count, want      int
	}{
		{"pages", "d", "Machine", catalog.NodegroupUpdateFailed, crowd, crowd},
		{"the pool itself", "d", "MachineDeployment", catalog.ResourceUnhealthy, 1, 1},
		{"another trouble", "d", "Machine", catalog.NodeDrainFailed, 1, 1},
		{"a Cluster beside Machines of no pool", "", "Cluster", catalog.ResourceUnhealthy, 1, 1},
		{"more of the same", "d", "Machine", catalog.ResourceUnhealthy, 1, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, report := newRig(t, true), &diagnose.Report{At: now}
			add := func(kind, name string, alert *catalog.Alert, due diagnose.Time) {
				o := r.object(kind, name, "")
				report.Findings = append(report.Findings, &diagnose.Finding{Object: o, Pool: c.pool, Alert: alert, State: catalog.Failed, Due: due})
				report.Doubts = append(report.Doubts, diagnose.Doubt{Object: o, Pool: c.pool, Alert: alert, State: catalog.Failed})
			}
			for i := range crowd {
				add("Machine", fmt.Sprint("early", i), catalog.ResourceUnhealthy, now-600)
			}
			for i := range c.count {
				add(c.kind, fmt.Sprint("late", i), c.alert, now)
			}
			scrape := r.scrapeOf(report)
			for _, f := range []family{findingSince, findingDue, findingInfo, findingUncertain} {
				lines := strings.Join(linesOf(scrape, f.name), "\n")
				if early, late := strings.Count(lines, `,name="early`), strings.Count(lines, `,name="late`); early != MaxFindingsPerPool || late != c.want {
					t.Errorf("%s has %d of the crowd and %d others, want %d and %d", f.name, early, late, MaxFindingsPerPool, c.want)
				}
			}
		})
	}
}

func TestConfiguredLabelsAndTheCommand(t *testing.T) {
	r := newRig(t, true)
	r.exposition.options.Labels = []catalog.Label{{Name: "env", Fixed: "prod"}, {Name: "team", From: "example.com/team"}}
	machine, labels := r.object("Machine", "m", ""), []string{"prod", `a"b`}
	scrape := r.scrapeOf(&diagnose.Report{
		At: now,
		Findings: []*diagnose.Finding{{
			Object: machine, Labels: labels, Alert: catalog.ResourceUnhealthy, State: catalog.Failed,
			Evidence: diagnose.Evidence{Command: "aws eks describe-cluster --profile 123456789012"},
		}},
		Doubts: []diagnose.Doubt{{Object: machine, Labels: labels, Alert: catalog.ResourceUnhealthy, State: catalog.Failed}},
	})
	const both = `,env="prod",team="a\"b"`
	for f, want := range map[family]string{
		findingSince: both, findingDue: both, findingUncertain: both, watchUp: `,env="prod"}`,
		findingInfo: both + `,condition="",reason="",node_name="",command="aws eks describe-cluster --profile 123456789012"`,
	} {
		if lines := linesOf(scrape, f.name); len(lines) != 1 || !strings.Contains(lines[0], want) {
			t.Errorf("want one series with %s, got %q", want, lines)
		}
	}
}
