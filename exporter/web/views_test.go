package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/exporter/web"
)

const (
	cardNames = `class="id name" href="[^"]*">([^<]*)`
	rowNames  = `<th scope="row"><a[^>]*>([^<]*)`
)

func TestPageSaysWhatSinceWhenAndWhy(t *testing.T) {
	threeClusters(t, "").expect("/", "<title>1 finding is due", "for 1h 30m", "due 1h 0m ago", "a budget blocks", "Holds up MachineDeployment shop-workers",
		"NodeDrainStuck due in 25m", "1 warning 1 under way", "all up", "!Stale", "!Showing")
}

func TestFleetHasEveryClusterWorstFirst(t *testing.T) {
	f := threeClusters(t, "")
	if got := f.matches("/fleet", rowNames); !slices.Equal(got, []string{"shop", "blog", "calm"}) {
		t.Errorf("the clusters are %q", got)
	}
	f.expect("/?cluster_name=calm", `<h1 class="ok">Nothing is wrong`, "calm-cp", "calm-workers MachineDeployment · calm ok no finding", "!shop-workers")
	f.expect("/?cluster_name=shop", "shop-workers MachineDeployment · shop progressing 1 warning")
	f.list("MachineSet", `{"metadata": {"namespace": "prod", "name": "old", "labels": {"cluster.x-k8s.io/deployment-name": "shop-workers"}},
		"spec": {"clusterName": "shop", "replicas": 2, "template": {"spec": {"version": "v1.34.1"}}}, "status": {"replicas": 2}}`)
	f.expect("/fleet", "shop prod 1 warning v1.35.0 v1.34.1 1", "calm prod no finding v1.35.0 v1.34.2 1")
	f.expect("/?name=shop-workers", "version v1.34.1 → v1.34.2")
	failingFleet(t, 20, 1).expect("/", "Clusters 20", `href="fleet">See all 20`)
}

func TestFleetKeepsToTheFindingsAskedFor(t *testing.T) {
	f := threeClusters(t, "labels: {team: example.com/team}")
	f.expect("/fleet?team=blog-team", "blog-workers MachineDeployment · blog ok 1 under way", "!1 warning", "!no finding")
	f.expect("/fleet?team=calm-team", "No finding matches", "!1 warning", "!no finding")
}

func TestObject(t *testing.T) {
	f := threeClusters(t, "")
	f.expect("/?kind=Machine&name=fresh", "Cluster blog › MachineDeployment blog-workers › Machine fresh", "NodeDrainStuck is not due yet",
		"because it has not lasted as long as its threshold", "NodeHealthy=True", "kubectl describe Machine.cluster.x-k8s.io fresh -n prod")
	f.expect("/?name=shop-workers", "Held up by Machine stuck", "It raises no alert, because it waits for a member", "a budget blocks", "What belongs to it 1")
	f.expect("/?name=sound", `<h1 class="ok">`, "node-of-sound", "Ready=True")
	f.expect("/?kind=Cluster&name=shop", "1 finding is due", "a budget blocks", "shop-cp", "!evicting")
	f.expect("/findings.json?name=shop-workers", `"objects":1`, `"belongs_to":[{"group":"cluster.x-k8s.io","kind":"Cluster"`, `"inhibition":"it waits for`)

	f.feeds["Machine"].Down(watch.Problem{Text: "connection refused"})
	f.wait(time.Hour)
	f.expect("/?name=fresh", "It is not due yet, because its kind is not being watched")
}

func TestLinkOfAnAlertLandsSomewhereTrue(t *testing.T) {
	f := newFixture(t, "").list("Machine", unhealthy("mended", "11:25", "kubelet stopped"),
		unhealthy("replaced", "11:25", ""), draining("shop", "gone", "11:25", "a budget blocks"))
	f.wait(12 * time.Minute)
	f.apply("Machine", machine("shop", "mended"))
	f.apply("Machine", draining("shop", "replaced", "12:12", "evicting"))
	f.deleteMachine(draining("shop", "gone", "11:25", ""))
	// The answers are the same before the next step as after it.
	for range 2 {
		const link = "/?namespace=prod&kind=Machine&activity=health&name="
		f.expect(link+"mended", "Nothing is wrong", "ResourceUnhealthy ended at 12:12 UTC, after 47m. It cleared.", "kubelet stopped")
		f.expect(link+"replaced", "NodeDrainStuck is not due yet", "evicting", "activity drain took its place")
		f.expect(link+"gone", ">Deleted</h1>", "NodeDrainStuck ended at 12:12 UTC, after 47m", "a budget blocks")
		f.expectStatus(link+"typo", http.StatusNotFound, `No Machine is called "typo"`, "goes back to 2026-03-01 12:00:00 UTC")
		f.expect("/findings.json?name=gone", `"objects":0`, `"outcome":"deleted"`)
		f.expect("/ended", "3 findings have ended, of which 3 were due")
		f.expect("/ended.json?q=kubelet", `"total":1`, `"outcome":"cleared"`, `"ended_at":"2026-03-01T12:12:00Z"`)
		f.wait(5 * time.Minute)
	}
	f.wait(24 * time.Hour)
	f.expectStatus("/?name=gone", http.StatusNotFound, "has been deleted")
}

func TestHeadlineIsNotGreenOverFreshFailures(t *testing.T) {
	f := newFixture(t, "").list("Machine", unhealthy("a", "11:59", ""), unhealthy("b", "11:59", ""))
	f.expect("/", `<h1 class="warning">2 failures are not due yet`)
	threeClusters(t, "").expect("/?cluster_name=blog", `<h1 class="progressing">1 activity is under way`)
	threeClusters(t, "").expect("/?kind=Cluster", `<h1 class="unknown">No finding matches`, "shop Cluster · shop ok 1 warning")
}

func TestCriticalFindingsStandAboveEveryWarning(t *testing.T) {
	var machines []string
	for i := range 30 {
		machines = append(machines, draining("a", fmt.Sprint("m", i), "01:00", ""))
	}
	stalled := condition("RollingOut", "True", "RollingOut", "10:00", "")
	f := newFixture(t, "").list("KubeadmControlPlane", controlPlane("a", 1, stalled), controlPlane("b", 1, stalled)).list("Machine", machines...)
	if got := f.matches("/", cardNames); len(got) != 32 || !slices.Equal(got[:2], []string{"a-cp", "b-cp"}) {
		t.Errorf("the order is %q", got)
	}
}

func TestMessagesAreMaskedOrLeftOut(t *testing.T) {
	for _, messages := range []bool{true, false} {
		const secrets = " password=hunter2x9 in account 123456789012"
		f := newFixture(t, fmt.Sprint("messages: ", messages)).list("MachineDeployment", rolling("shop", "of-the-effect"+secrets)).
			list("Machine", draining("shop", "stuck", "10:30", "of-the-cause"+secrets), draining("shop", "gone", "10:30", "of-the-past"+secrets))
		f.wait(time.Minute)
		f.deleteMachine(machine("shop", "gone"))
		for path, shown := range map[string]string{
			"/": "of-the-cause", "/?name=stuck": "* Deleting: of-the-cause", "/?name=shop-workers": "of-the-effect", "/?name=gone": "of-the-past", "/ended": "of-the-past",
			"/findings.json": "of-the-effect", "/findings.json?name=shop-workers": "of-the-effect", "/ended.json": "of-the-past",
		} {
			if !messages {
				shown = "!of-the-"
			}
			f.expect(path, "DrainingNode", shown, "!hunter2", "!123456789012")
		}
		// A search must not tell what is not shown.
		f.expect("/findings.json?q=hunter2", `"total":0`, `"objects":0`, `"ended":[]`)
		if found, _ := f.names("?q=of-the-cause"); (len(found) == 1) != messages {
			t.Errorf("with messages: %v, a search for one finds %q", messages, found)
		}
	}
}

func TestLongMessageIsFoldedAndWhole(t *testing.T) {
	f := failingFleet(t, 1, 20)
	f.expect("/", "The rest of the message")
	if lines := strings.Count(f.get("/", http.StatusOK), "* Pod shop/checkout"); lines != 20 {
		t.Errorf("the page has %d of the message's 20 lines", lines)
	}
}

func TestNeverLooksHealthyWhenBlind(t *testing.T) {
	f := newFixture(t, "")
	f.store.Discovery().Down(watch.Problem{Text: "Cannot reach the API server"})
	for _, path := range []string{"/", "/fleet", "/ended", "/?name=any"} {
		f.expect(path, "Not synced yet", "Cannot reach the API server", "!Nothing is")
	}
	f.get("/findings.json?name=any", http.StatusServiceUnavailable)
	f.get("/ended.json", http.StatusServiceUnavailable)

	f.store.Discovery().Up()
	f.expect("/", "No kind is watched", "!Nothing is wrong")
	f.list("Machine", machine("shop", "sound"))
	f.expect("/", "Nothing is wrong or under way")

	f.feeds["Machine"].Down(watch.Problem{Text: "connection refused"})
	f.wait(7 * time.Minute)
	for _, path := range []string{"/", "/fleet", "/?name=sound"} {
		f.expect(path, "Stale data for 7m", "12:00:00 UTC", "connection refused", "in what can be seen", "!Nothing is wrong")
	}
	f.expectStatus("/?name=new", http.StatusNotFound, "Stale data for 7m")
	f.expect("/findings.json", `"stale":true`, `"down_since":"2026-03-01T12:00:00Z"`)
}

func TestUndatedFinding(t *testing.T) {
	f := newFixture(t, "").list("MachineDeployment", deployment("shop", 1))
	f.expect("/?name=shop-workers", "for at least 0s", "began at or before", "Uncertain (1)")
}

// deniedSource is evidence that never answers.
type deniedSource struct{ evidence.Source }

func (deniedSource) Ask(*fleet.Fleet, *diagnose.Report) {}
func (deniedSource) Status() evidence.Status {
	return evidence.Status{Source: "aws", Wanted: true, Problem: "The role lacks eks:ListUpdates."}
}

func TestShowsWhatHasNoEffect(t *testing.T) {
	f := threeClusters(t, "overrides: [{match: {pool: orders}, thresholds: {NodeDrainStuck: 2h}}]")
	f.store.AddSource(deniedSource{})
	f.apply("MachineDeployment", withMetadata(deployment("blog", 3), `"annotations": {"kube-condition-exporter/NodeDrainStuck": "soon"}`))
	const annotation = "MachineDeployment prod/blog-workers: The annotation kube-condition-exporter/NodeDrainStuck has"
	for _, path := range []string{"/", "/findings.json"} {
		f.expect(path, "The role lacks eks:ListUpdates.", "overrides[0]: pool:", annotation)
	}
	f.expect("/?name=fresh", annotation)
	f.expect("/?cluster_name=calm", "!no effect")
}

func TestEveryLinkIsRelativeAndLeadsSomewhere(t *testing.T) {
	f := threeClusters(t, "labels: {team: example.com/team}")
	f.wait(time.Minute)
	f.deleteMachine(machine("blog", "fresh"))
	if pages := f.crawl("/"); pages < 40 {
		t.Errorf("the links lead to only %d pages", pages)
	}
	for _, path := range []string{"/", "/fleet", "/ended", "/ended.json", "/findings.json", "/runbooks/", "/readyz"} {
		if f.get(path, http.StatusOK); !web.Serves(path) {
			t.Errorf("%s could be given to the metrics", path)
		}
	}
	f.expectStatus("/no/such/page", http.StatusNotFound, `href="../../">See all findings`)
}

func TestConfigThatMatchesNothingIsListed(t *testing.T) {
	const config = "overrides: [{match: {cluster_name: [shop, shpo]}, thresholds: {NodeDrainStuck: 1h}}]"
	newFixture(t, config).expectStatus("/findings.json", http.StatusServiceUnavailable, "!shpo") // before the sync, nothing matches
	f := threeClusters(t, config)
	f.expect("/", `overrides[0]: cluster_name: "shpo" matches no object.`)
	f.expect("/findings.json", `\"shpo\" matches no object`, `!\"shop\" matches`)
	f.expect("/?cluster_name=shop", "!shpo")
}
