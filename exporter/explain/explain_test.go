package explain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
)

const samplePath = "testdata/fleet.yaml"

func noon() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleYAML() string { return string(must(os.ReadFile(samplePath))) }

func sampleJSON() string { return string(must(yaml.YAMLToJSON([]byte(sampleYAML())))) }

// sampleItems returns the sample's objects, each in a form, with a separator between them.
func sampleItems(form func([]byte) ([]byte, error), separator string) string {
	var list struct{ Items []json.RawMessage }
	must(0, json.Unmarshal([]byte(sampleJSON()), &list))
	var items []string
	for _, item := range list.Items {
		items = append(items, string(must(form(item))))
	}
	return strings.Join(items, separator)
}

func asJSON(item []byte) ([]byte, error) { return item, nil }

func read(stdin io.Reader, namespaces []string, paths ...string) *explain.Snapshot {
	return explain.ReadFiles(paths, stdin, explain.Options{Catalog: must(catalog.Load(nil)), Namespaces: namespaces})
}

func explainText(input string) explain.Result {
	return read(strings.NewReader(input), nil, "-").Explain(noon(), nil)
}

func tree(r explain.Result) string {
	var out strings.Builder
	must(0, r.WriteText(&out, false))
	return out.String()
}

func TestTree(t *testing.T) {
	want := `DUE  NodeDrainStuck (warning)  Machine prod/workers-x7k2p
│  cluster shop, pool workers, node ip-10-0-1-7
│  for 1h 30m, since 2026-03-01 10:30:00 UTC; due 1h 0m ago
│  Deleting: DrainingNode
│  > Drain not completed yet:
│  > ---
│  > - Pod shop/café-0: its disruption budget allows no eviction, password=hunter2
│  next: clusterctl get kubeconfig shop -n prod | kubectl --kubeconfig /dev/stdin get pods -A -o wide --field-selector spec.nodeName=ip-10-0-1-7
└─ holds up MachineDeployment prod/workers (RollingOut=True: RollingOut)

Not yet due  Node class (failed)  EC2NodeClass gpu
│  for 1m, since 2026-03-01 11:59:00 UTC; NodeClassNotReady is due in 9m
│  SubnetsReady: SubnetsNotFound
│  > SubnetSelector did not match any Subnets (used by the NodePools: batch)
└─ holds up NodePool batch (NodeClassReady=False: NodeClassNotReady)

These are uncertain. What was read does not show whether they are due:
  NodeClassNotReady  EC2NodeClass gpu

Note: Only the kinds in the input were judged: Cluster, EC2NodeClass, Machine, MachineDeployment, NodePool.
Note: An error that is not yet due may have come and gone before. Its object shows only when it last began.
Something is due: 1 due, 1 not yet due, 1 uncertain (objects read: 5, as of 2026-03-01 12:00:00 UTC).
`
	if diff := cmp.Diff(want, tree(read(nil, nil, samplePath).Explain(noon(), nil))); diff != "" {
		t.Error(diff)
	}
}

func TestEveryFormReadsAlike(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String
	want := explainText(sampleYAML())
	for name, input := range map[string]string{
		"JSON list":            sampleJSON(),
		"concatenated JSON":    sampleItems(asJSON, ""),
		"JSON lines":           "\n" + sampleItems(asJSON, "\r\n") + "\n\n",
		"JSON array":           "[" + sampleItems(asJSON, ",") + "]",
		"array of lists":       "[" + sampleJSON() + "]",
		"JSON twice":           sampleJSON() + sampleJSON(),
		"documents":            sampleItems(yaml.JSONToYAML, "---\n"),
		"empty documents":      "---\n# nothing\n---\n" + sampleItems(yaml.JSONToYAML, "...\n---\n\n--- # next\n") + "---\n",
		"flow documents":       "---\n" + sampleItems(asJSON, "\n---\n"),
		"JSON with separators": sampleItems(asJSON, "\n---\n"),
		"flow style":           strings.Replace(sampleJSON(), `"apiVersion":`, "apiVersion: ", 1),
		"appended BOMs":        "\uFEFF" + sampleItems(asJSON, "\n\uFEFF"),
		"a coloured warning":   "\x1b[33;1mWarning:\x1b[0m old\n" + sampleYAML(),
		"unquoted statuses":    regexp.MustCompile(`status: ["'](True|False)["']`).ReplaceAllString(sampleYAML(), "status: $1"),
		"two lists":            sampleYAML() + "---\n" + sampleYAML(),
		"comments among items": strings.ReplaceAll(sampleYAML(), "\n- api", "\n\n# next\n- api"),
		"indented items":       strings.NewReplacer("\n- ", "\n  - ", "\n  ", "\n    ").Replace(sampleYAML()),
		"a long line":          strings.Replace(sampleYAML(), "name: shop\n", "name: shop\n    padding: "+strings.Repeat("x", 2<<20)+"\n", 1),
		"kubectl's remarks":    "Warning: old\nWARNING: older: yet\nW0301 12:00:00.000123 1 gcp.go:1] old\n" + sampleItems(asJSON, "\nWarning: old: {\n") + "\nNo resources found\n",
		"counts as text":       regexp.MustCompile(`(?i)(replicas: )(\d+)`).ReplaceAllString(sampleYAML(), `$1"$2"`),
		"counts as floats":     regexp.MustCompile(`(?i)(replicas":)(\d+)`).ReplaceAllString(sampleJSON(), `$1$2.0`),
		"merged aliases":       strings.Replace(strings.Replace(sampleYAML(), "items:", "shared: &shared {namespace: prod, name: other}\nitems:", 1), "    namespace: prod\n", "    <<: [*shared]\n", 2),
		"zones in digits":      strings.ReplaceAll(sampleYAML(), ":00Z", ":00+0000"),
		"spaces in times":      strings.ReplaceAll(sampleJSON(), "-01T", "-01 "),
		"BOM, CRLF":            "\uFEFF" + crlf(sampleYAML()),
		"BOM, JSON":            "\uFEFF" + sampleJSON(),
		"UTF-16, YAML":         must(utf16(crlf(sampleYAML()))),
		"UTF-16, JSON":         must(utf16(sampleJSON())),
	} {
		got := read(iotest.HalfReader(strings.NewReader(input)), nil, "-").Explain(noon(), nil)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	cutYAML, _, _ := strings.Cut(sampleYAML(), "- apiVersion: karpenter.sh")
	for name, test := range map[string]struct{ input, want string }{
		"empty":                  {"", "standard input: it is empty"},
		"empty list":             {"apiVersion: v1\nitems: []\nkind: List\n", "no object of a watched kind"},
		"other kinds":            {`{"apiVersion": "v1", "kind": "Pod"}`, "no object of a watched kind"},
		"a table":                {"NAME   READY\nshop   True\n", "not what kubectl get -o yaml"},
		"YAML cut short":         {cutYAML, "cut short"},
		"JSON cut short":         {sampleJSON()[:900], "JSON document 1"},
		"text after JSON":        {sampleJSON() + "\nDone.", "after JSON document 1"},
		"kubectl's error":        {sampleYAML() + "Error from server (Forbidden): no", "kubectl failed while it wrote standard input: Error from server"},
		"a count in words":       {strings.Replace(sampleYAML(), "replicas: 3", "replicas: three", 1), "MachineDeployment prod/workers: malformed field"},
		"aliases of a long text": {"a: &a " + strings.Repeat("x", 500_000) + "\nb: [" + strings.Repeat("*a, ", 900) + "]", "aliases stand for more"},
		"aliases of aliases":     {nestedAliases("[*a%d, *a%[1]d]"), "aliases stand for more"},
		"merges of merges":       {nestedAliases("{<<: [*a%d, *a%[1]d]}"), "aliases stand for more"},
		"an alias of itself":     {"a: &a [*a]", "an alias holds itself"},
		"too many values":        {"a: [" + strings.Repeat(",", 10_000_000) + "]", "Save it with -o json"},
		"no separator":           {sampleItems(yaml.JSONToYAML, ""), `"apiVersion" is there twice`},
		"broken item":            {strings.Replace(sampleYAML(), "name: workers\n", "name: [workers\n", 1), "YAML document 1: yaml: line 1"},
		"broken condition":       {strings.Replace(sampleYAML(), "type: Deleting", "type: [7]", 1), "Machine prod/workers-x7k2p: malformed condition"},
		"times in another form":  {strings.ReplaceAll(sampleYAML()+"---\n"+sampleYAML(), ":00Z", ":00"), "Cannot read all of 5 more objects"},
		"conditions in no list":  {sampleJSON() + `{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"name":"a"},"status":{"conditions":{}}}`, "NodePool a: malformed"},
		"a refusal":              {sampleJSON() + `{"apiVersion":"v1","kind":"Status","status":"Failure","message":"forbidden"}`, "refusal: forbidden"},
		"a first page":           {`{"apiVersion":"v1","kind":"List","metadata":{"continue":"abc"},"items":[` + sampleJSON() + "]}", "one page of a longer list"},
		"an Event's time": {sampleJSON() + `{"apiVersion":"v1","kind":"Event","metadata":{"name":"e"},"lastTimestamp":"noon",
			"involvedObject":{"apiVersion":"karpenter.sh/v1","kind":"NodePool","name":"batch"}}`, "the Event e: malformed field"},
		"no name":          {"apiVersion: karpenter.sh/v1\nkind: NodePool\n", "no metadata.name"},
		"the other Events": {"apiVersion: events.k8s.io/v1\nkind: Event\n", "kubectl get events"},
	} {
		if got := explainText(test.input); got.Verdict != explain.Incomplete || !strings.Contains(tree(got), test.want) {
			t.Errorf("%s: want %q in:\n%s", name, test.want, tree(got))
		}
	}
}

func nestedAliases(format string) string {
	text := "a0: &a0 {}\n"
	for i := range 60 {
		text += fmt.Sprintf("a%d: &a%[1]d %s\n", i+1, fmt.Sprintf(format, i))
	}
	return text
}

func TestNoCutOfAJSONListPassesForWhole(t *testing.T) {
	whole := sampleJSON()
	for end := 0; end < len(whole); end += 37 {
		if got := explainText(whole[:end]); got.Verdict != explain.Incomplete {
			t.Errorf("cut at byte %d, the verdict is %s", end, got.Verdict)
		}
	}
}

func TestUnreadableFileWinsOverDue(t *testing.T) {
	got := read(nil, nil, "missing.yaml", t.TempDir(), samplePath).Explain(noon(), nil)
	text := tree(got)
	if got.Verdict != explain.Incomplete || got.Due != 1 || !strings.Contains(text, "missing.yaml: no such file") || !strings.Contains(text, "holds no .yaml") {
		t.Errorf("the verdict is %s, of:\n%s", got.Verdict, text)
	}
}

func TestNarrowing(t *testing.T) {
	for _, test := range []struct {
		namespace, object string
		verdict           explain.Verdict
		want              []string
	}{
		{"prod", "", explain.Due, []string{"workers-x7k2p"}},
		{"typo", "", explain.Incomplete, nil},
		{"", "cluster/shop", explain.Due, []string{"workers-x7k2p"}},
		{"", "MachineDeployments/Workers", explain.Due, []string{"workers-x7k2p"}},
		{"prod", "machine.cluster.x-k8s.io/workers-x7k2p", explain.Due, []string{"workers-x7k2p"}},
		{"", "nodepool/batch", explain.Incomplete, []string{"gpu"}},
		{"", "ec2nodeclasses/gpu", explain.Incomplete, []string{"gpu"}},
		{"", "md/workers", explain.Due, []string{"workers-x7k2p"}},
		{"", "ec2nc gpu", explain.Incomplete, []string{"gpu"}},
		{"", "nodepools", explain.Incomplete, []string{"gpu"}},
		{"", "node/ip-10-0-1-7", explain.Due, []string{"workers-x7k2p"}},
		{"", "no/ip-10-0-1-8", explain.Incomplete, nil},
		{"", "machine/workers", explain.Incomplete, nil},
		{"", "cluster.example.com/shop", explain.Incomplete, nil},
	} {
		var targets *explain.Selection
		if test.object != "" {
			targets = &explain.Selection{Targets: must(explain.ParseTargets(strings.Fields(test.object)))}
		}
		got := read(nil, strings.Fields(test.namespace), samplePath).Explain(noon(), targets)
		var names []string
		for _, f := range got.Findings {
			names = append(names, f.Name)
		}
		if got.Verdict != test.verdict || !slices.Equal(names, test.want) {
			t.Errorf("%+v gives:\n%s", test, tree(got))
		}
	}
}

func TestSaysWhatNeedsHistory(t *testing.T) {
	got := read(strings.NewReader(sampleItems(func(item []byte) ([]byte, error) {
		if !bytes.Contains(item, []byte(`"MachineDeployment"`)) {
			return nil, nil
		}
		return bytes.ReplaceAll(item, []byte("RollingOut"), []byte("Other")), nil
	}, "")), nil, "-").Explain(noon(), nil)
	for _, want := range []string{"no object says since when", "These are uncertain", "RolloutStuck  MachineDeployment prod/workers", "Could not tell: 0 due, 1 not yet due, 1 uncertain"} {
		if !strings.Contains(tree(got), want) {
			t.Errorf("want %q in:\n%s", want, tree(got))
		}
	}
}

func TestNothingSteersTheTerminal(t *testing.T) {
	const hostile = `\u001b[2J\u009b31m\u007f\r\u0007\u202e\nNothing is due`
	input := strings.NewReplacer("Drain not", hostile+strings.Repeat("x", 20_000)+"end", "workers-x7k2p", hostile, "ip-10", hostile).Replace(sampleJSON())
	got := explainText(input)
	var inJSON strings.Builder
	must(0, got.WriteJSON(&inJSON))
	for _, text := range []string{tree(got), inJSON.String()} {
		if strings.ContainsAny(text, "\x1b\u009b\x7f\r\a\u202e") || strings.Contains(text, "\nNothing is due") || !strings.Contains(text, "xend") {
			t.Errorf("unsafe or cut: %.600q", text)
		}
	}
	var back explain.Result
	must(0, json.Unmarshal([]byte(inJSON.String()), &back))
	if diff := cmp.Diff(got, back); diff != "" {
		t.Errorf("the JSON does not keep the text: %s", diff)
	}
}

func BenchmarkReadFiles(b *testing.B) {
	items := strings.TrimSuffix(strings.TrimPrefix(sampleYAML(), "apiVersion: v1\nitems:\n"), "kind: List\nmetadata:\n  resourceVersion: \"\"\n")
	asYAML := "apiVersion: v1\nitems:\n" + strings.Repeat(items, 2000) + "kind: List\n"
	var indented bytes.Buffer
	must(0, json.Indent(&indented, must(yaml.YAMLToJSON([]byte(asYAML))), "", "    "))
	for name, input := range map[string]string{"yaml": asYAML, "json": indented.String()} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				if got := explainText(input); got.Verdict != explain.Due {
					b.Fatal(got.Problems)
				}
			}
		})
	}
}
