package main

import (
	"fmt"
	"io"
	"log"
	"runtime"
	"strings"
	"testing"

	"kube-condition-exporter/test/tools"
)

func buildExporter(t *testing.T) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark reads Linux's /proc")
	}
	binary, err := tools.Build(t.Context(), "kube-condition-exporter")
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

// A scenario fails unless its first and last scrapes are complete.
func TestScenariosCompleteOnATinyFleet(t *testing.T) {
	exporter := buildExporter(t)
	for _, test := range []struct{ args, want string }{
		{"-no-peer -minutes 0", "| Every Machine failing: one scrape |"},
		{"-scenario sizing -machines 50,100", "| 100 | `abnormal` |"},
	} {
		t.Run(test.args, func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			args := append(strings.Fields("-standin -machines 50 -rounds 1 "+test.args), "-exporter", exporter)
			err := run(t.Context(), args, &out, io.Discard)
			if err != nil || !strings.Contains(out.String(), test.want) {
				t.Errorf("got error %v, and want a row with %q in:\n%s", err, test.want, &out)
			}
		})
	}
}

func TestOnlyFailingMachinesHaveFindings(t *testing.T) {
	b := &bench{exporter: buildExporter(t), standIn: true, log: log.New(io.Discard, "", 0)}
	for _, failing := range []int{0, 30} {
		err := b.onSite(t.Context(), siteOptions{machines: 100, failing: failing}, func(s *site) error {
			c, err := b.exporterWith(allConditions)(t.Context(), s)
			if err != nil {
				return err
			}
			defer c.Kill()
			_, err = checkFindings(t.Context(), s, c)
			return err
		})
		if err != nil {
			t.Errorf("with %d failing: %v", failing, err)
		}
	}
}

func TestAnIncompleteScrapeIsRefused(t *testing.T) {
	const complete = `# TYPE kube_condition_status gauge
kube_condition_status{cluster_name="c",name="a",condition="NodeReady",status="False",reason="NodeNotReady"} 1
kube_condition_last_transition_timestamp_seconds{name="a",condition="NodeReady"} 1.7e+09
kube_condition_object_state{name="a"} 1
kube_condition_objects{kind="Machine"} 1
kube_condition_watch_up{kind="Machine"} 1
`
	holds := contents{objects: 1, conditionTypes: 1, marked: map[string]bool{"a": true}}
	for _, test := range []struct{ old, replacement, want string }{
		{"", "", "<nil>"},
		{"kube_condition_object_state", "#", "0 object states, not 1"},
		{"kube_condition_last", "#", "0 transition times, not 1"},
		{`up{kind="Machine"} 1`, `up{kind="Machine"} 0`, "0 watches up, not 1"},
		{`status="False",reason="NodeNotReady"`, `status="True",reason="NodeReady"`, "the 0 Machines that the scrape shows as changed"},
	} {
		got, err := takeCensus(strings.NewReader(strings.Replace(complete, test.old, test.replacement, 1)))
		if err != nil {
			t.Fatal(err)
		}
		if verdict := fmt.Sprint(exporterComplete(got, holds, allConditions)); !strings.Contains(verdict, test.want) {
			t.Errorf("without %q: got %q, want %q", test.old, verdict, test.want)
		}
	}
}

func TestThePeerIsJudgedByItsBetterModeInEachRow(t *testing.T) {
	var out strings.Builder
	comparison{
		exporter: figures{scrape: 0.02, wireBytes: 3 << 20, series: 500_000},
		abnormal: figures{series: 10_000},
		peer:     []figures{{scrape: 0.3, wireBytes: 200 << 20, series: 1_000_000}, {scrape: 2, wireBytes: 5 << 20, series: 1_000_000}},
	}.table().write(&out)
	for _, want := range []string{
		"| One scrape | 20 ms | 300 ms | 2 s | 15.0 | 12 | yes |",
		"| Bytes on the wire | 3 MiB | 200 MiB | 5 MiB | 1.7 | 2.5 | **no** |",
		"| Series with `--conditions=abnormal` | 10,000 | 1,000,000 | 1,000,000 | 100.0 | 50 | yes |",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("want %q in:\n%s", want, &out)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-scenario fast":                `no scenario is called "fast"`,
		"scale":                         `unexpected argument "scale"`,
		"-machines 100,1000":            "only -scenario sizing",
		"-standin":                      "add -no-peer",
		"-scenario sizing -machines 70": "a multiple of 50",
	} {
		err := run(t.Context(), strings.Fields("-exporter unused "+args), io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
