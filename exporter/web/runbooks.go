package web

import (
	"html/template"
	"io/fs"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"kube-condition-exporter/alerts"
)

// runbookPage is one runbook, or with no Body the list of them.
type runbookPage struct {
	Title  string
	Body   template.HTML
	Alerts []string
}

func runbookIndexHandler(site *site) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		index := runbookPage{Title: "Runbooks"}
		files, _ := fs.Glob(alerts.Runbooks(), "*.md") // only a malformed pattern fails
		for _, file := range files {
			index.Alerts = append(index.Alerts, strings.TrimSuffix(file, ".md"))
		}
		site.render(w, "runbook.html", index)
	}
}

// runbookHandler renders anew each time: that is quick, and holds no memory.
func runbookHandler(site *site) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		alert := r.PathValue("alert")
		source, err := fs.ReadFile(alerts.Runbooks(), alert+".md")
		if err != nil {
			http.Error(w, "No alert has this name. /runbooks/ lists them.", http.StatusNotFound)
			return
		}
		var body strings.Builder
		if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &body); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		site.render(w, "runbook.html", runbookPage{Title: alert, Body: template.HTML(body.String())})
	}
}

// toRunbookIndex redirects by a relative path. http.Redirect would make it absolute, and lose a proxy's prefix.
func toRunbookIndex(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "runbooks/")
	w.WriteHeader(http.StatusFound)
}
