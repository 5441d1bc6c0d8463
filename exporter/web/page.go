package web

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"time"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/resource"
)

// page is the data of the findings page.
type page struct {
	listing
	Messages bool
	Filters  []filterField
	Filtered bool
	// Hidden counts the findings that the filters leave out.
	Hidden int
	// First and Last number the findings shown, from 1.
	First, Last    int
	Previous, JSON string
	Outages        []*outage
	// Tallies sum up all pages by pool, where there is more than one page.
	Tallies  []*tally
	Sections []*section
}

type filterField struct {
	Name   string
	Values []string
}

// outage sums up the watches that are down, either after a first list or without one.
type outage struct {
	// Problem is that of the first. The list of watches has each one's.
	Problem string
	Listed  bool
	Since   time.Time
	Kinds   []string
}

// place is a pool, or a cluster's objects that are in none.
type place struct{ Namespace, Cluster, Pool string }

type tally struct {
	place
	Due, Waiting int
}

// section is what is due, or what is not.
type section struct {
	Due    bool
	Groups []*group
}

type group struct {
	place
	Cards []card
}

type card struct {
	explain.Finding
	At time.Time
	// Unfolded is set on the finding that a filter singles out.
	Unfolded bool
}

func pageHandler(options Options, site *site) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		q, err := parseQuery(r.URL.Query(), pageLimit)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		site.render(w, "findings.html", newPage(list(options, q), q, options.Messages))
	}
}

func newPage(l listing, q query, messages bool) page {
	p := page{
		listing: l, Messages: messages, Filtered: len(q.filter) > 0, Hidden: l.unfiltered - l.Total,
		First: q.offset + 1, Last: q.offset + len(l.Findings), JSON: "findings.json?" + q.filter.Encode(), Outages: outages(l.Watches),
	}
	for _, name := range filterNames {
		field := filterField{name, q.filter[name]}
		if field.Values == nil {
			field.Values = []string{""}
		}
		p.Filters = append(p.Filters, field)
	}
	if q.offset > 0 {
		p.Previous = q.link(max(min(q.offset, l.Total)-q.limit, 0))
	}
	if len(l.Findings) < l.Total {
		p.Tallies = tallies(l.matching, resource.TimeOf(l.At))
	}
	for _, f := range l.Findings {
		in := findOrAdd(&p.Sections, func(s *section) bool { return s.Due == f.Due }, section{Due: f.Due})
		where := place{f.Namespace, f.ClusterName, f.Pool}
		g := findOrAdd(&in.Groups, func(g *group) bool { return g.place == where }, group{place: where})
		g.Cards = append(g.Cards, card{f, l.At, p.Filtered && l.Total == 1 || q.filter.Get("name") == f.Name})
	}
	return p
}

func outages(watches []watchState) (all []*outage) {
	for _, w := range watches {
		if w.Up {
			continue
		}
		o := findOrAdd(&all, func(o *outage) bool { return o.Listed == w.Listed }, outage{Listed: w.Listed, Since: w.DownSince})
		o.Kinds, o.Problem = append(o.Kinds, w.Kind), cmp.Or(o.Problem, w.Problem)
		if w.DownSince.Before(o.Since) {
			o.Since = w.DownSince
		}
	}
	return all
}

// tallies are in the order of each pool's worst finding.
func tallies(findings []*diagnose.Finding, now resource.Time) (all []*tally) {
	byPlace := map[place]*tally{}
	for _, f := range findings {
		where := place{f.Object.Namespace, f.Object.Cluster, f.Pool}
		if byPlace[where] == nil {
			byPlace[where] = &tally{place: where}
			all = append(all, byPlace[where])
		}
		if f.IsDue(now) {
			byPlace[where].Due++
		} else {
			byPlace[where].Waiting++
		}
	}
	return all
}

// findOrAdd keeps groups in the order of their first, and so worst, member.
func findOrAdd[T any](list *[]*T, fits func(*T) bool, fresh T) *T {
	if i := slices.IndexFunc(*list, fits); i >= 0 {
		return (*list)[i]
	}
	*list = append(*list, &fresh)
	return &fresh
}

// filterLink returns the query string of pairs of a filter's name and value.
func filterLink(pairs ...string) string {
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			values.Set(pair[0], pair[1])
		}
	}
	return "?" + values.Encode()
}
