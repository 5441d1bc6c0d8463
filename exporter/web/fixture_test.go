package web_test

import (
	"encoding/json"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/exporter/web"
)

// fixture is the handler over a store that the test feeds. Its clock starts at 12:00.
type fixture struct {
	testing.TB
	http.Handler
	now     time.Time
	store   *store.Store
	catalog *catalog.Catalog
	feeds   map[string]watch.Feed[*resource.Object]
}

func newFixture(t testing.TB, config string) *fixture {
	known, err := catalog.Load([]byte(config))
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{TB: t, now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), catalog: known, feeds: map[string]watch.Feed[*resource.Object]{}}
	logger := slog.New(slog.DiscardHandler)
	record := journal.New(known, logger)
	f.store = store.New(store.Options{Catalog: known, Stepped: record.Step, Now: func() time.Time { return f.now }})
	f.Handler = web.Handler(web.Options{Store: f.store, Journal: record, Catalog: known, MetricsPath: "/metrics", Logger: logger})
	return f
}

func (f *fixture) kind(name string) *catalog.Kind {
	group := "cluster.x-k8s.io"
	if name == "KubeadmControlPlane" {
		group = "controlplane." + group
	}
	return f.catalog.Kind(catalog.GroupKind{Group: group, Kind: name})
}

func (f *fixture) decode(kind string, texts ...string) (objects []*resource.Object) {
	decoder := resource.NewDecoder(f.kind(kind), resource.Options{Catalog: f.catalog})
	for _, text := range texts {
		object, _, err := decoder.Decode(jx.DecodeStr(text))
		if err != nil {
			f.Fatal(err)
		}
		objects = append(objects, object)
	}
	return objects
}

// list syncs a kind of Cluster API.
func (f *fixture) list(kind string, objects ...string) *fixture {
	feed := f.store.Objects(f.kind(kind), "")
	feed.Replace(f.decode(kind, objects...))
	feed.Up()
	f.store.Discovery().Up()
	f.feeds[kind] = feed
	return f
}

func (f *fixture) apply(kind, object string) { f.feeds[kind].Apply(f.decode(kind, object)[0]) }
func (f *fixture) deleteMachine(object string) {
	f.feeds["Machine"].Delete(f.decode("Machine", object)[0])
}
func (f *fixture) wait(d time.Duration) { f.now = f.now.Add(d) }

func (f *fixture) get(path string, want int) string {
	f.Helper()
	response := httptest.NewRecorder()
	f.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	if response.Code != want {
		f.Fatalf("%s answers %d, want %d: %.1000s", path, response.Code, want, readable(response.Body.String()))
	}
	return response.Body.String()
}

var tags = regexp.MustCompile(`(?s)<style>.*</style>|<form.*</form>|</t[dh]>|<[^>]*>`)

// readable returns a page's text without its form, with single spaces.
func readable(page string) string {
	text := tags.ReplaceAllStringFunc(page, func(tag string) string {
		if tag == "</td>" || tag == "</th>" {
			return " "
		}
		return ""
	})
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// expect checks that an answer is whole, that its source or its text has each text, and that its source lacks each that starts with "!".
func (f *fixture) expect(path string, texts ...string) {
	f.Helper()
	f.expectStatus(path, http.StatusOK, texts...)
}

func (f *fixture) expectStatus(path string, status int, texts ...string) {
	f.Helper()
	body := f.get(path, status)
	if !json.Valid([]byte(body)) {
		texts = append(texts, "</html>")
	}
	for _, text := range texts {
		text, unwanted := strings.CutPrefix(text, "!")
		if has := strings.Contains(body, text) || !unwanted && strings.Contains(readable(body), text); has == unwanted {
			f.Errorf("%s has %q: %v\n%.1500s", path, text, unwanted, readable(body))
		}
	}
}

// names returns those of the findings in the JSON, and the query of its next page.
func (f *fixture) names(query string) (names []string, next string) {
	f.Helper()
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

// matches returns the first group of each match in a page.
func (f *fixture) matches(path, pattern string) (found []string) {
	f.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(f.get(path, http.StatusOK), -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// condition takes a time of the fixture's day.
func condition(name, status, reason, since, message string) string {
	return fmt.Sprintf(`{"type": %q, "status": %q, "reason": %q, "lastTransitionTime": "2026-03-01T%s:00Z", "message": %q}`, name, status, reason, since, message)
}

// machine is healthy but for the conditions that are given.
func machine(cluster, name string, conditions ...string) string {
	for _, name := range []string{"Ready", "BootstrapConfigReady", "InfrastructureReady", "NodeHealthy", "NodeReady", "HealthCheckSucceeded", "UpToDate"} {
		if !strings.Contains(strings.Join(conditions, ""), `"type": "`+name+`"`) {
			conditions = append(conditions, condition(name, "True", "Ready", "00:05", ""))
		}
	}
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": %[2]q, "uid": %[2]q, "creationTimestamp": "2026-01-01T00:00:00Z",
		"labels": {"cluster.x-k8s.io/cluster-name": %[1]q, "cluster.x-k8s.io/deployment-name": "%[1]s-workers"}},
		"status": {"nodeRef": {"name": "node-of-%[2]s"}, "conditions": [%[3]s]}}`, cluster, name, strings.Join(conditions, ","))
}

func withMetadata(object, fields string) string {
	return strings.Replace(object, `"metadata": {`, `"metadata": {`+fields+",", 1)
}

func draining(cluster, name, since, message string) string {
	at := `"2026-03-01T` + since + `:00Z"`
	object := machine(cluster, name, condition("Deleting", "True", "DrainingNode", since, message), condition("Ready", "False", "NotReady", since, "* Deleting: "+message))
	return strings.Replace(withMetadata(object, `"deletionTimestamp": `+at), `"status": {`, `"status": {"deletion": {"nodeDrainStartTime": `+at+"},", 1)
}

func unhealthy(name, since, message string) string {
	return machine("shop", name, condition("NodeHealthy", "False", "NodeNotHealthy", since, message), condition("Ready", "False", "NotReady", since, "* NodeHealthy: "+message))
}

// deployment has three Machines, of which some are up to date.
func deployment(cluster string, upToDate int, conditions ...string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": "%[1]s-workers", "creationTimestamp": "2026-01-01T00:00:00Z"},
		"spec": {"clusterName": %[1]q, "replicas": 3, "template": {"spec": {"version": "v1.34.2"}}},
		"status": {"replicas": 3, "upToDateReplicas": %[2]d, "availableReplicas": 3, "conditions": [%[3]s]}}`,
		cluster, upToDate, strings.Join(append(conditions, condition("Available", "True", "Available", "00:05", "")), ","))
}

func rolling(cluster, message string) string {
	return deployment(cluster, 1, condition("RollingOut", "True", "RollingOut", "10:00", message))
}

func controlPlane(cluster string, upToDate int, conditions ...string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": "%[1]s-cp", "creationTimestamp": "2026-01-01T00:00:00Z", "labels": {"cluster.x-k8s.io/cluster-name": %[1]q}},
		"spec": {"replicas": 3, "version": "v1.35.0"}, "status": {"version": "v1.35.0", "replicas": 3, "upToDateReplicas": %[2]d, "availableReplicas": 3,
		"initialization": {"controlPlaneInitialized": true}, "conditions": [%[3]s]}}`,
		cluster, upToDate, strings.Join(append(conditions, condition("Available", "True", "Available", "00:05", "")), ","))
}

func cluster(name string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": "prod", "name": %q, "creationTimestamp": "2026-01-01T00:00:00Z", "labels": {"example.com/team": "%[1]s-team"}},
		"status": {"initialization": {"controlPlaneInitialized": true, "infrastructureProvisioned": true}, "conditions": [%s]}}`,
		name, condition("Available", "True", "Available", "00:05", ""))
}

// threeClusters has a drain that is due in shop, a fresh one in blog, and nothing wrong in calm.
func threeClusters(t testing.TB, config string) *fixture {
	return newFixture(t, config).list("Cluster", cluster("shop"), cluster("blog"), cluster("calm")).
		list("KubeadmControlPlane", controlPlane("shop", 3), controlPlane("blog", 3), controlPlane("calm", 3)).
		list("MachineDeployment", rolling("shop", "Rolling out 3 replicas"), deployment("blog", 3), deployment("calm", 3)).
		list("Machine", draining("blog", "fresh", "11:55", "evicting"), draining("shop", "stuck", "10:30", "a budget blocks"), machine("calm", "sound"))
}

// failingFleet has 500 clusters, and no two messages alike. Each has some 200 bytes for each Pod.
func failingFleet(t testing.TB, n, pods int) *fixture {
	var clusters, pools, machines []string
	for i := range min(n, 500) {
		clusters, pools = append(clusters, cluster(fmt.Sprint("c", i))), append(pools, deployment(fmt.Sprint("c", i), 3))
	}
	for i := range n {
		machines = append(machines, draining(fmt.Sprint("c", i%500), fmt.Sprint("m", i), "10:30", "Drain not completed yet:"+strings.Repeat(fmt.Sprintf(
			"\n* Pod shop/checkout-7d9f8b6c5d-%05d: cannot evict pod as it would violate "+
				"the pod's disruption budget. The disruption budget checkout needs 3 healthy pods and has 3 currently", i), pods)))
	}
	return newFixture(t, "").list("Cluster", clusters...).list("MachineDeployment", pools...).list("Machine", machines...)
}

// crawl follows every link as a browser would behind a path prefix, and returns the number of pages.
func (f *fixture) crawl(start string) int {
	const prefix = "/prefix"
	queue := []string{start}
	for i := 0; i < len(queue); i++ {
		base, _ := url.Parse(prefix + queue[i])
		for _, link := range f.matches(queue[i], `(?:<a [^>]*href|action)="([^"#]+)"`) {
			target, err := base.Parse(link)
			if err != nil || target.Host != "" || !strings.HasPrefix(target.Path, prefix+"/") {
				f.Fatalf("%s has a link that a path prefix would break: %s", queue[i], link)
			}
			if path := strings.TrimPrefix(target.RequestURI(), prefix); !slices.Contains(queue, path) {
				queue = append(queue, path)
			}
		}
	}
	return len(queue)
}
