// Package web is the exporter's HTTP side: metrics, probes, the findings page and runbooks.
package web

import (
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/store"
)

// Options configure the Handler.
type Options struct {
	Store *store.Store
	// Journal is the one that the Store's steps feed.
	Journal     *journal.Journal
	Catalog     *catalog.Catalog
	MetricsPath string
	Logger      *slog.Logger
}

const notSynced = "not ready: waiting for the first list of each kind from the API server"

// Serves reports whether a path is taken, so that it cannot be MetricsPath.
func Serves(path string) bool {
	return strings.HasPrefix(path, "/runbooks/") ||
		slices.Contains([]string{"/", "/findings.json", "/fleet", "/ended", "/ended.json", "/runbooks", "/livez", "/readyz"}, path)
}

// Handler serves every path.
func Handler(options Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+options.MetricsPath, metricsHandler(options))
	site := newSite(options)
	mux.Handle("GET /{$}", site.html("findings.html", "./", site.findingsPage))
	mux.Handle("GET /fleet", site.html("fleet.html", "fleet", site.fleetPage))
	mux.Handle("GET /ended", site.html("ended.html", "ended", endedPage))
	mux.Handle("GET /findings.json", site.json(site.findingsJSON))
	mux.Handle("GET /ended.json", site.json(endedJSON))
	mux.HandleFunc("GET /runbooks", toRunbookIndex)
	mux.HandleFunc("GET /runbooks/{$}", site.runbookIndex)
	mux.HandleFunc("GET /runbooks/{alert}", site.runbook)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		site.fail(w, r, http.StatusNotFound, "There is no page at this address.")
	})
	// Liveness ignores the API server: a restart would only lose the last known state.
	mux.HandleFunc("GET /livez", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !options.Store.Ready() {
			http.Error(w, notSynced, http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	return mux
}
