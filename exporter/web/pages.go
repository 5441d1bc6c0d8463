package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/journal"
)

// How many items a page holds.
const (
	pageLimit  = 50
	fleetLimit = 1000
	// The findings page has only the start of the other lists, and more of them once a filter narrows it.
	glimpse, filteredGlimpse = 5, 12
)

// page is the data of the views of the fleet. Each fills in the parts that it shows.
type page struct {
	frame
	health
	Record   record
	Verdict  verdict
	Messages bool

	// Form is the path that the search box leads to, and Filters describes what narrows the view.
	Form, Search string
	Fields       []field
	Filters      []field
	Unknown      *unknown

	Counts   tally
	Objects  int
	Mistakes []string
	Overview overview
	Object   *objectView
	// Latest is the last finding of what the query names, if that has none now.
	Latest   *endedFinding
	Findings []explain.Finding
	Doubts   []explain.Doubt
	Ended    table[endedFinding]
	Pager    pager
}

// html adapts a view, whose template has the same name. Its path is relative to the root.
func (s *site) html(name, path string, view func(*answer, *page)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		q, err := parseQuery(r.URL.RawQuery, s.Catalog.LabelNames())
		if err != nil {
			s.fail(w, r, http.StatusBadRequest, sentence(err))
			return
		}
		a := ask(s.Options, q)
		p := newPage(a, frameFor(r), path)
		if p.Unknown = a.unknown(); p.Unknown != nil {
			p.Verdict = verdict{"unknown", p.Unknown.Sentence}
			p.Title = p.Verdict.Text
			s.render(w, http.StatusNotFound, "unknown.html", p)
			return
		}
		if view(a, p); !a.synced {
			p.Verdict = verdict{"unknown", "Not synced yet"}
		}
		p.Title = strings.Join(slices.Concat([]string{p.Verdict.Text}, q.place[named], q.place[inPool], q.place[inCluster]), " · ")
		s.render(w, http.StatusOK, name, p)
	}
}

func newPage(a *answer, f frame, path string) *page {
	q := &a.query
	p := &page{frame: f, health: a.health(), Record: a.record(), Messages: a.catalog.Messages, Form: path, Search: strings.Join(q.search, " ")}
	p.Current, p.Query = path, q.link("")
	for _, name := range slices.Concat(placeFilters[:], q.findingFilters()) {
		for _, value := range q.filter[name] {
			p.Filters = append(p.Filters, field{Name: name, Value: value})
		}
	}
	if q.place[named] == nil { // from an object, a search goes over the whole fleet
		p.Fields = a.fields()
	}
	return p
}

// summarize gives the page its headline, and returns what that counts.
func (s *site) summarize(a *answer, p *page) ([]*diagnose.Finding, []member) {
	if a.query.place[named] != nil {
		// The link of an alert leads to its object's present finding, whatever that has become.
		for _, name := range a.query.findingFilters() {
			a.query.filter.Del(name)
		}
		p.Filters = slices.DeleteFunc(p.Filters, func(f field) bool { return !a.query.filter.Has(f.Name) })
		p.Query = a.query.link("")
	}
	findings, objects := a.findings(), a.objects()
	p.Counts, p.Objects, p.Doubts, p.Object = tallyOf(findings, a.At), len(objects), a.doubts(), a.object()
	p.Verdict = a.verdict(p.Counts, len(objects), len(p.Doubts))
	if p.Object == nil {
		p.Mistakes = a.mistakes(objects)
	} else {
		p.Mistakes, p.Verdict = p.Object.Mistakes, p.Object.verdict(p.Verdict, p.Counts)
	}
	gone := a.query.namesSomething() && !slices.ContainsFunc(a.members, a.holds)
	if latest := a.latestEnded(); latest != nil && (gone || p.Object != nil && p.Object.Finding == nil) {
		p.Latest = new(a.describeEnded(latest))
		if gone && latest.Outcome == journal.Unwatched {
			p.Verdict = verdict{"unknown", "No longer watched"}
		} else if gone {
			p.Verdict = verdict{"unknown", "Deleted"}
		}
	}
	return findings, objects
}

func (s *site) findingsPage(a *answer, p *page) {
	findings, objects := s.summarize(a, p)
	limit := glimpse
	if len(a.query.filter) > 0 {
		limit = filteredGlimpse
	}
	if !a.query.filtersFindings() && a.query.after == nil {
		p.Overview = a.overview(objects, limit)
	}
	if subject, single := a.subject(); single {
		findings = slices.DeleteFunc(findings, func(f *diagnose.Finding) bool { return f.Object == subject.Object })
	}
	findings, p.Pager = paginate(findings, findingPosition, &a.query, pageLimit, a.At)
	p.Findings = convert(findings, a.describe)
	if p.Ended.Rows, p.Ended.Total = a.recentlyEnded(glimpse); p.Ended.Total > glimpse {
		p.Ended.More = a.query.link("ended")
	}
}

func (s *site) fleetPage(a *answer, p *page) {
	_, objects := s.summarize(a, p)
	p.Overview = a.overview(objects, cmp.Or(a.query.limit, fleetLimit))
	p.Overview.Clusters.More, p.Overview.Objects.More = "", ""
}

func endedPage(a *answer, p *page) {
	entries, due := a.ended(), 0
	for _, e := range entries {
		if e.Due != 0 {
			due++
		}
	}
	p.JSON = "ended.json"
	p.Verdict = verdict{"unknown", counted(len(entries), "finding has", "findings have") + " ended, of which " + counted(due, "was", "were") + " due"}
	if len(entries) == 0 {
		p.Verdict.Text = "No finding has ended"
	}
	entries, p.Pager = paginate(entries, endedPosition, &a.query, pageLimit, a.At)
	p.Ended.Rows = convert(entries, a.describeEnded)
}

// dated is an item for a template that also needs the time of the answer.
type dated[Item any] struct {
	Item Item
	At   time.Time
	// Whole is set on the object's own page, where nothing is folded.
	Whole bool
}

// Card is for the templates.
func (p *page) Card(f explain.Finding) dated[explain.Finding] {
	return dated[explain.Finding]{f, p.At, p.Object != nil && p.Object.Object == f.Object}
}

// EndedCard is for the templates.
func (p *page) EndedCard(e endedFinding) dated[endedFinding] {
	return dated[endedFinding]{Item: e, At: p.At}
}
