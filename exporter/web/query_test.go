package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFiltersAndSearch(t *testing.T) {
	f := threeClusters(t, "labels: {team: example.com/team}")
	for query, want := range map[string][]string{
		"":                                      {"stuck", "fresh"},
		"?namespace=prod&pool=&q=+":             {"stuck", "fresh"},
		"?cluster_name=blog":                    {"fresh"},
		"?cluster_name=calm":                    nil,
		"?pool=shop-workers":                    {"stuck"},
		"?kind=machine&name=fresh":              {"fresh"},
		"?name=fresh&name=stuck":                {"stuck", "fresh"},
		"?kind=MachineDeployment":               {"stuck"},
		"?kind=Cluster&name=blog":               {"fresh"},
		"?activity=drain&state=progressing":     {"stuck", "fresh"},
		"?activity=rollout":                     nil,
		"?state=failed":                         nil,
		"?team=shop-team":                       {"stuck"},
		"?team=calm-team":                       nil,
		"?q=RES":                                {"fresh"},
		"?q=node-of-fr":                         {"fresh"},
		"?q=blocks+budget+shop":                 {"stuck"},
		"?q=budget+blog":                        nil,
		"?q=drainstuck&cluster_name=blog":       {"fresh"},
		"?offset=1":                             {"fresh"},
		"?offset=9223372036854775807&limit=all": nil,
	} {
		if got, _ := f.names(query); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", query, got, want)
		}
	}
	f.expect("/?q=node-of-sou", "No finding matches", "sound Machine · calm ok")
	f.expect("/?q=%22%3E%3Cscript%3E", "No finding matches", "!<script>", "!Nothing is wrong")
	f.expect("/findings.json", `"labels":{"team":"shop-team"}`)
	f.expect("/?cluster_name=shop", "team shop-team", "<option>blog</option>", "<option>shop-workers</option>", "!<option>blog-workers", "<option>drain</option>")
}

func TestFilterThatNamesNothingIsNotFound(t *testing.T) {
	f := threeClusters(t, "labels: {team: example.com/team, env: env}")
	for _, query := range []string{
		"cluster_name=shpo", "cluster_name=shop&cluster_name=shpo", "namespace=test", "pool=none", "kind=Widget", "name=%22%3E%3Cscript%3E",
		"kind=Cluster&name=stuck", "cluster_name=shop&pool=blog-workers", "activity=nap", "state=due", "team=nobody", "env=prod",
	} {
		for _, path := range []string{"/?", "/fleet?", "/ended?"} {
			f.expectStatus(path+query, http.StatusNotFound, "See all findings", "!<script>")
		}
		f.expectStatus("/findings.json?"+query, http.StatusNotFound, `"error":"No`)
	}
	f.list("MachineSet").expect("/?kind=MachineSet", "No finding matches")
}

func TestBadParameterIsRefused(t *testing.T) {
	f := threeClusters(t, "")
	for query, hint := range map[string]string{
		"cluster=staging": "write cluster_name", "other=": "use q, namespace", "limit=0": "from 1 up", "limit=many": "or all", "offset=-1": "from 0 up",
		"after=x": "first page", "after=AAAA": "first page", "name=%zz": "cannot be read", "name=a;pool=b": "cannot be read",
		"q=" + strings.Repeat("a", 2000): "too long", strings.Repeat("name=a&", 200): "too long",
	} {
		f.expectStatus("/?"+query, http.StatusBadRequest, hint, "See all findings")
		f.expectStatus("/findings.json?"+query, http.StatusBadRequest, `{"error":`, hint)
	}
}

func TestPagesLoseNothingWhileFindingsRecoverAndFallDue(t *testing.T) {
	var machines []string
	for i := range 120 {
		machines = append(machines, unhealthy(fmt.Sprint("m", i), fmt.Sprint("11:", 40+i%20), ""))
	}
	machines = append(machines, draining("shop", "last", "11:31", ""))
	f := newFixture(t, "").list("Machine", machines...)
	want, _ := f.names("?limit=all")
	var seen []string
	for query := "?namespace=prod&limit=25"; query != ""; f.wait(3 * time.Minute) {
		var names []string
		names, query = f.names(query)
		seen = append(seen, names...)
		for _, name := range names[:10] {
			f.apply("Machine", machine("shop", name))
		}
	}
	if len(want) != 121 || !slices.Equal(seen, want) {
		t.Errorf("the pages hold %q, want %q", seen, want)
	}
}

func TestPreviousRetracesNext(t *testing.T) {
	f := failingFleet(t, 130, 30)
	turn := func(path, rel string) (pages [][]string, last string) {
		for links := []string{path}; links != nil; links = f.matches(last, `rel="`+rel+`" href="([^"]*)`) {
			last = "/" + links[0]
			pages = append(pages, f.matches(last, cardNames))
		}
		return pages, last
	}
	forward, last := turn("", "next")
	backward, _ := turn(last[1:], "prev")
	if slices.Reverse(backward); len(slices.Concat(forward...)) != 130 || !slices.EqualFunc(forward, backward, slices.Equal) {
		t.Errorf("Next gives %q, and Previous %q", forward, backward)
	}
	f.expect(last, "Showing 101 to 130 of 130", "<title>130 findings are due")
	f.expect("/?offset=700", "past the last of 130", "Previous")
}
