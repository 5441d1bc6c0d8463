package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRulesCommand(t *testing.T) {
	shipped, err := os.ReadFile("../../alerts/rules.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		config    string
		code      int
		out, errs string
	}{
		{"", 0, string(shipped), ""},
		{"{labels: {team: example.com/team}, fixedLabels: {env: staging}}", 0, "pool, env, team,", ""},
		{"labels: {severity: example.com/severity}", exitError, "", `"severity" is taken`},
	} {
		file := filepath.Join(t.TempDir(), "config.yaml")
		if err := os.WriteFile(file, []byte(c.config), 0o600); err != nil {
			t.Fatal(err)
		}
		var out, errs strings.Builder
		code := run(t.Context(), []string{"rules", "--config.file", file}, streams{out: &out, err: &errs})
		if code != c.code || !strings.Contains(out.String(), c.out) || !strings.Contains(errs.String(), c.errs) || code != 0 && out.Len() > 0 {
			t.Errorf("with %q it exits %d, prints %d bytes and says %q", c.config, code, out.Len(), &errs)
		}
	}
}
