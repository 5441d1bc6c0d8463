package web_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/exporter/web"
)

// fixture is the handler over a store that the test feeds.
type fixture struct {
	testing.TB
	http.Handler
	now     time.Time
	store   *store.Store
	catalog *catalog.Catalog
	feeds   map[string]watch.Feed[*resource.Object]
}

func newFixture(t testing.TB, messages bool) *fixture {
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{TB: t, now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), catalog: known, feeds: map[string]watch.Feed[*resource.Object]{}}
	f.store = store.New(store.Options{Catalog: known, Now: func() time.Time { return f.now }})
	f.Handler = web.Handler(web.Options{Store: f.store, MetricsPath: "/metrics", Messages: messages, Logger: slog.New(slog.DiscardHandler)})
	return f
}

// list syncs a kind of Cluster API.
func (f *fixture) list(kindName string, objects ...string) *fixture {
	kind := f.catalog.Kind(catalog.GroupKind{Group: "cluster.x-k8s.io", Kind: kindName})
	decoder, feed := resource.NewDecoder(kind, resource.Options{Catalog: f.catalog}), f.store.Objects(kind, "")
	for _, text := range objects {
		object, _, err := decoder.Decode(jx.DecodeStr(text))
		if err != nil {
			f.Fatal(err)
		}
		feed.Apply(object)
	}
	feed.Up()
	f.store.Discovery().Up()
	f.feeds[kindName] = feed
	return f
}

func (f *fixture) get(path string, want int) string {
	f.Helper()
	response := httptest.NewRecorder()
	f.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	if response.Code != want {
		f.Fatalf("%s answers %d, want %d: %.300s", path, response.Code, want, response.Body)
	}
	return response.Body.String()
}

// expect checks that a page is whole, and has each text, or lacks it if it starts with "!".
func (f *fixture) expect(path string, texts ...string) {
	f.Helper()
	body := f.get(path, http.StatusOK)
	if !strings.Contains(path, ".json") {
		texts = append(texts, "</html>")
	}
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(body, text) == unwanted {
			f.Errorf("%s has %q: %v", path, text, unwanted)
		}
	}
}

func (f *fixture) names(query string) (names []string, next string) {
	var answer struct {
		Findings []explain.Finding
		Next     string
	}
	if err := json.Unmarshal([]byte(f.get("/findings.json"+query, http.StatusOK)), &answer); err != nil {
		f.Fatal(err)
	}
	for _, finding := range answer.Findings {
		names = append(names, finding.Name)
	}
	return names, answer.Next
}

// draining returns a Machine that has been draining since a time of the fixture's day.
func draining(cluster, name, since, message string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": %[2]q, "creationTimestamp": "2026-01-01T00:00:00Z", "deletionTimestamp": %[3]q,
		"labels": {"cluster.x-k8s.io/cluster-name": %[1]q, "cluster.x-k8s.io/deployment-name": "%[1]s-workers"}},
		"status": {"nodeRef": {"name": "node-1"}, "deletion": {"nodeDrainStartTime": %[3]q}, "conditions": [
		{"type": "Deleting", "status": "True", "reason": "DrainingNode", "message": %[4]q, "lastTransitionTime": %[3]q},
		{"type": "Ready", "status": "False", "reason": "NotReady", "message": %[5]q, "lastTransitionTime": %[3]q}%[6]s]}}`,
		cluster, name, "2026-03-01T"+since+":00Z", message, "* Deleting: "+message, healthyConditions())
}

func healthyConditions() (text string) {
	for _, name := range []string{"BootstrapConfigReady", "InfrastructureReady", "NodeHealthy", "NodeReady", "HealthCheckSucceeded", "UpToDate"} {
		text += fmt.Sprintf(`, {"type": %q, "status": "True", "reason": "Ready", "lastTransitionTime": "2026-01-01T00:05:00Z"}`, name)
	}
	return text
}

func rolling(cluster, message string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": "%[1]s-workers", "creationTimestamp": "2026-01-01T00:00:00Z"},
		"spec": {"clusterName": %[1]q, "replicas": 3}, "status": {"replicas": 4, "upToDateReplicas": 1, "availableReplicas": 3, "conditions": [
		{"type": "RollingOut", "status": "True", "reason": "RollingOut", "message": %[2]q, "lastTransitionTime": "2026-03-01T10:00:00Z"}]}}`, cluster, message)
}

func twoDrains(t *testing.T) *fixture {
	return newFixture(t, true).list("MachineDeployment", rolling("shop", "Rolling out 3 replicas")).
		list("Machine", draining("blog", "fresh", "11:55", "evicting"), draining("shop", "stuck", "10:30", "a budget blocks"))
}

func TestPageSaysWhatSinceWhenAndWhy(t *testing.T) {
	twoDrains(t).expect("/", "<title>1 finding is due", "for 1h 30m", "due 1h 0m ago", "a budget blocks", "Holds up MachineDeployment <b>shop-workers</b>",
		`href="runbooks/NodeDrainStuck"`, "NodeDrainStuck due in 25m", "NodeHealthy=True", "all up", "!Stale", "!Showing")
}

func TestFilters(t *testing.T) {
	f := twoDrains(t)
	for query, want := range map[string][]string{
		"":                                      {"stuck", "fresh"},
		"?namespace=prod&pool=&other=x":         {"stuck", "fresh"},
		"?cluster_name=blog":                    {"fresh"},
		"?pool=shop-workers":                    {"stuck"},
		"?kind=machine&name=fresh":              {"fresh"},
		"?name=fresh&name=stuck":                {"stuck", "fresh"},
		"?kind=MachineDeployment":               {"stuck"},
		"?activity=drain&state=progressing":     {"stuck", "fresh"},
		"?activity=rollout":                     nil,
		"?state=failed":                         nil,
		"?namespace=test":                       nil,
		"?offset=9223372036854775807&limit=all": nil,
	} {
		if got, _ := f.names(query); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", query, got, want)
		}
	}
	f.expect("/?name=%22%3E%3Cscript%3E", "No finding matches", "to see 2 more", "!<script>", "!Nothing is wrong")
	for _, path := range []string{"/?limit=0", "/?offset=-1", "/findings.json?limit=many"} {
		f.get(path, http.StatusBadRequest)
	}
}

func TestEveryFindingIsOnSomePage(t *testing.T) {
	f := manyDrains(t, 600, 1)
	var all []string
	for query := "?namespace=prod"; query != ""; {
		var names []string
		names, query = f.names(query)
		all = append(all, names...)
	}
	if whole, _ := f.names("?limit=all"); len(whole) != 600 || !slices.Equal(all, whole) {
		t.Errorf("the pages hold %d findings and limit=all %d, want the same 600", len(all), len(whole))
	}
	f.expect("/", "c0-workers", "<title>600 findings are due", "Showing 1 to 50 of 600", `href="?limit=50&amp;offset=50"`, "!Previous")
	f.expect("/?offset=590", "Showing 591 to 600 of 600", "Previous", "!Next")
	f.expect("/?offset=700", "past the last of 600", "!Nothing is wrong")
}

func TestLongMessagesMakeShortPages(t *testing.T) {
	f := manyDrains(t, 30, 40)
	first, next := f.names("")
	if len(first) == 30 || !strings.HasSuffix(next, fmt.Sprint("offset=", len(first))) {
		t.Errorf("the first page holds %d of 30 findings, and the next is %q", len(first), next)
	}
	if whole, _ := f.names("?limit=all"); len(whole) != 30 {
		t.Errorf("limit=all gives %d of 30 findings", len(whole))
	}
}

func TestMessagesAreMaskedOrLeftOut(t *testing.T) {
	for _, messages := range []bool{true, false} {
		f := newFixture(t, messages).list("MachineDeployment", rolling("shop", "of-the-effect password=hunter2")).
			list("Machine", draining("shop", "stuck", "10:30", "of-the-cause in 123456789012"))
		for _, path := range []string{"/", "/findings.json"} {
			f.expect(path, "DrainingNode", "!hunter2", "!123456789012")
			if messages {
				f.expect(path, "of-the-cause", "* Deleting: of-the-cause", "of-the-effect")
			} else {
				f.expect(path, "!of-the-")
			}
		}
	}
}

func TestNeverLooksHealthyWhenBlind(t *testing.T) {
	f := newFixture(t, true)
	f.store.Discovery().Down(watch.Problem{Text: "Cannot reach the API server"})
	f.expect("/", "Not synced yet", "Cannot reach the API server", "!Nothing is")
	f.get("/findings.json", http.StatusServiceUnavailable)

	f.store.Discovery().Up()
	f.expect("/", "No kind is watched", "!Nothing is wrong")
	f.list("Machine")
	f.expect("/", "Nothing is wrong or under way")

	f.feeds["Machine"].Down(watch.Problem{Text: "connection refused"})
	f.now = f.now.Add(7 * time.Minute)
	f.expect("/", "Stale data for 7m", "12:00:00 UTC", "connection refused", "in what can be seen", "!Nothing is wrong")
	f.expect("/findings.json", `"stale":true`, `"down_since":"2026-03-01T12:00:00Z"`)
}

func TestUndatedFinding(t *testing.T) {
	f := newFixture(t, true).list("MachineDeployment", strings.Replace(rolling("shop", ""), "RollingOut", "Other", 1))
	f.expect("/", "for at least 0s", "Began at or before", "Too early to tell (1)")
}

func TestRunbooksAndLinks(t *testing.T) {
	f := twoDrains(t)
	for _, alert := range catalog.Alerts() {
		f.expect("/runbooks/", `href="`+alert.String()+`"`)
		f.expect("/runbooks/"+alert.String(), "<h1>"+alert.String()+"</h1>", "!raw HTML omitted")
	}
	f.expect("/runbooks/DeletionStuck", "<table>")
	for _, path := range []string{"/runbooks/Nothing", "/runbooks/..%2Falerts", "/nothing"} {
		f.get(path, http.StatusNotFound)
	}
	f.get("/runbooks", http.StatusFound)
	for _, path := range []string{"/", "/runbooks/", "/runbooks/NodeDrainStuck"} {
		if link := regexp.MustCompile(`(href|action|src)="(/|http)[^"]*`).FindString(f.get(path, http.StatusOK)); link != "" {
			t.Errorf("%s has a link that a path prefix would break: %s", path, link)
		}
	}
}

// manyDrains has no two messages alike, the worst case for masking.
func manyDrains(t testing.TB, n, pods int) *fixture {
	machines := make([]string, n)
	for i := range machines {
		machines[i] = draining(fmt.Sprint("c", i%500), fmt.Sprint("m", i), "10:30", "Drain not completed yet:"+strings.Repeat(fmt.Sprintf(
			"\n* Pod shop/checkout-7d9f8b6c5d-%05d: cannot evict pod as it would violate "+
				"the pod's disruption budget. The disruption budget checkout needs 3 healthy pods and has 3 currently", i), pods))
	}
	return newFixture(t, true).list("Machine", machines...)
}

func BenchmarkFiveThousandFindings(b *testing.B) {
	short, long := manyDrains(b, 5000, 1), manyDrains(b, 5000, 40)
	for _, test := range []struct {
		name, path string
		*fixture
	}{
		{"page", "/", short}, {"json", "/findings.json", short}, {"json-all", "/findings.json?limit=all", short},
		{"page-7KB-messages", "/", long}, {"json-7KB-messages", "/findings.json", long},
	} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				test.get(test.path, http.StatusOK)
			}
		})
	}
}
