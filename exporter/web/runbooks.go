package web

import (
	"html/template"
	"io/fs"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"kube-condition-exporter/alerts"
	"kube-condition-exporter/exporter/explain"
)

// runbookPage is one runbook, or with no Body the list of them.
type runbookPage struct {
	frame
	Body   template.HTML
	Alerts []string
	// For is the object that the commands are filled in for, and Command its finding's own.
	For     *explain.Object
	Command string
	// Unfilled names the variables that are left to set. Missed is set if the query names no one object.
	Unfilled []string
	Missed   bool
}

func newRunbookPage(r *http.Request, title string) runbookPage {
	p := runbookPage{frame: frameFor(r)}
	p.Title, p.Current = title, "runbooks/"
	return p
}

func (s *site) runbookIndex(w http.ResponseWriter, r *http.Request) {
	index := newRunbookPage(r, "Runbooks")
	files, _ := fs.Glob(alerts.Runbooks(), "*.md") // only a malformed pattern fails
	for _, file := range files {
		index.Alerts = append(index.Alerts, strings.TrimSuffix(file, ".md"))
	}
	s.render(w, http.StatusOK, "runbook.html", index)
}

// runbook renders anew each time: that is quick, and holds no memory.
func (s *site) runbook(w http.ResponseWriter, r *http.Request) {
	p := newRunbookPage(r, r.PathValue("alert"))
	source, err := fs.ReadFile(alerts.Runbooks(), p.Title+".md")
	if err != nil {
		s.fail(w, r, http.StatusNotFound, "No alert has this name.")
		return
	}
	q, err := parseQuery(r.URL.RawQuery, s.Catalog.LabelNames())
	if err != nil {
		s.fail(w, r, http.StatusBadRequest, sentence(err))
		return
	}
	text := string(source)
	if q.place[named] != nil {
		values := p.find(ask(s.Options, q))
		if p.Missed = values == nil; !p.Missed {
			text, p.Unfilled = fill(text, values)
		}
	}
	var body strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(text), &body); err != nil {
		s.fail(w, r, http.StatusInternalServerError, sentence(err))
		return
	}
	p.Body = template.HTML(body.String())
	s.render(w, http.StatusOK, "runbook.html", p)
}

// find returns the variables of the object that a query names, or nil. They come
// from the fleet and never from the URL, so no link can put words into a command.
func (p *runbookPage) find(a *answer) map[string]string {
	var cluster, pool, node string
	if v := a.object(); v != nil {
		p.For, cluster, pool, node = &v.Object, v.ClusterName, v.Pool, v.NodeName
		if v.Finding != nil {
			node, p.Command = v.Finding.NodeName, v.Finding.Command
		}
	} else if latest := a.latestEnded(); latest != nil && len(a.tops) == 0 {
		e := a.describeEnded(latest)
		p.For, cluster, pool, node = &e.Object, e.ClusterName, e.Pool, e.NodeName
	} else {
		return nil
	}
	return map[string]string{
		"kind": p.For.Kind, "group": p.For.Group, "namespace": p.For.Namespace, "name": p.For.Name, "cluster": cluster, "pool": pool, "node": node,
	}
}

// toRunbookIndex redirects by a relative path. http.Redirect would make it absolute, and lose a proxy's prefix.
func toRunbookIndex(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "runbooks/")
	w.WriteHeader(http.StatusFound)
}
