package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The test runs itself as explain, in a process that the kernel gives no more than 256 MiB of data.
func TestYAMLIsReadOrRefusedUnderAMemoryCap(t *testing.T) {
	if os.Getenv("RUN_EXPLAIN") != "" {
		os.Exit(run(t.Context(), []string{"explain", "-f", "-"}, streams{os.Stdin, os.Stdout, os.Stderr}))
	}
	const item = "  - apiVersion: karpenter.sh/v1\n    kind: NodePool\n    metadata:\n      name: a\n      creationTimestamp: 2026-03-01T12:00:00Z\n"
	list := func(bytes int) string {
		return "apiVersion: v1\nkind: List\nitems:\n" + strings.Repeat(item, bytes/len(item))
	}
	const read, tooLarge, aliases = "objects read: 1,", "more than the limit of 64 MiB of memory", "aliases stand for more"
	for name, test := range map[string]struct{ input, want string }{
		"a list that fits":       {list(2 << 20), read},
		"lists that each fit":    {strings.Repeat("---\n"+list(1<<20), 4), read},
		"a list that is too big": {list(32 << 20), tooLarge},
		"many values":            {"a: [" + strings.Repeat("1,", 2<<20) + "]", tooLarge},
		"nested values":          {"a:\n" + strings.Repeat("- [[[[[[[[[[[[]]]]]]]]]]]]\n", 100_000), tooLarge},
		"one long value":         {"a: " + strings.Repeat("x", 64<<20), tooLarge},
		"aliases of a long text": {fmt.Sprintf("a: &a %s\nb: [%s]", strings.Repeat("x", 500_000), strings.Repeat("*a, ", 900)), aliases},
	} {
		explain := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -d 262144 && exec "$@"`, "sh", os.Args[0], "-test.run=^"+t.Name()+"$")
		explain.Env = []string{"RUN_EXPLAIN=1", "GOMEMLIMIT=64MiB", "GOMAXPROCS=2"}
		explain.Stdin = strings.NewReader(test.input)
		if out, err := explain.CombinedOutput(); !strings.Contains(string(out), test.want) {
			t.Errorf("%s: want %q, got %v and:\n%.500s", name, test.want, err, out)
		}
	}
}
