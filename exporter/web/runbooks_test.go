package web_test

import (
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
)

func TestRunbooks(t *testing.T) {
	f := threeClusters(t, "")
	for _, alert := range catalog.Alerts() {
		f.expect("/runbooks/", `href="`+alert.Name+`"`)
		f.expect("/runbooks/"+alert.Name, "<h1>"+alert.Name+"</h1>", "!raw HTML omitted")
		var unfilled []string
		for _, name := range []string{"kind", "group", "name", "namespace", "cluster", "pool", "node"} {
			unfilled = append(unfilled, "!${"+name+":", "!${"+name+"?", "!$"+name+`"`)
		}
		f.expect("/runbooks/"+alert.Name+"?name=stuck", append(unfilled, `href="../?kind=Machine&amp;name=stuck&amp;namespace=prod">← Back to`)...)
	}
	f.expect("/runbooks/DeletionStuck", "<table>")
	for _, path := range []string{"/runbooks/Nothing", "/runbooks/..%2Falerts"} {
		f.expectStatus(path, http.StatusNotFound, `href="../">See all findings`)
	}
	f.get("/runbooks", http.StatusFound)
}

func TestRunbookIsFilledFromTheFleetAlone(t *testing.T) {
	f := threeClusters(t, "")
	f.expect("/", `href="runbooks/NodeDrainStuck?kind=Machine&amp;name=stuck&amp;namespace=prod"`)
	f.expect("/runbooks/NodeDrainStuck?name=shop-workers", "no usable value for node", "${node:?}")
	f.expect("/runbooks/NodeDrainStuck?name=made-up", "not filled in", "!made-up")
	f.wait(time.Minute)
	f.deleteMachine(machine("shop", "stuck"))
	f.expect("/runbooks/NodeDrainStuck?name=stuck", "spec.nodeName=node-of-stuck")
}

// The commands run in a real shell, in which kubectl only prints its arguments.
func TestFilledCommandsPassAnyValueAsItIs(t *testing.T) {
	for node, usable := range map[string]bool{
		"ip-10-0-0-1.ec2.internal": true, "two words": true, `it's "quoted" \`: true, "$(echo run) `echo run` !! *": true, "${name:?} ``` <b>&amp;": true,
		"--all": false, "a\u202eb": false,
	} {
		object := strings.Replace(draining("shop", "m", "10:30", ""), `"node-of-m"`, `"`+strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(node)+`"`, 1)
		f := newFixture(t, "").list("Machine", object)
		blocks := f.matches("/runbooks/NodeDrainStuck?name=m", `(?s)<code class="language-sh">(.*?)</code>`)
		shell := exec.Command("sh", "-c", `kubectl() { printf '%s\n' "$@"; }`+"\n"+strings.Join(blocks, ""))
		shell.Env = []string{"PATH="}
		out, err := shell.Output()
		if passed := strings.Contains(string(out), "\nspec.nodeName="+node+"\n"); passed != usable || (err == nil) != usable {
			t.Errorf("for the node %q, kubectl is given %q (%v) by:\n%s", node, out, err, blocks)
		}
	}
}
