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
	// Messages is false when controllers' messages must not be shown.
	Messages bool
	Logger   *slog.Logger
}

const notSynced = "not ready: waiting for the first list of each kind from the API server"

// Serves reports whether a path is taken, so that it cannot be MetricsPath.
func Serves(path string) bool {
	return strings.HasPrefix(path, "/runbooks/") ||
		slices.Contains([]string{"/", "/findings.json", "/fleet", "/ended", "/ended.json", "/runbooks", "/livez", "/readyz"}, path)
}

// Handler serves every path.
func Handler(options Options) http.Handler {
	if options.Catalog != nil {
		options.Messages = options.Catalog.Messages
	}
	mux := http.NewServeMux()
	mux.Handle("GET "+options.MetricsPath, metricsHandler(options))
	site := newSite(options.Logger)
	mux.Handle("GET /{$}", pageHandler(options, site))
	mux.Handle("GET /findings.json", jsonHandler(options))
	mux.HandleFunc("GET /runbooks", toRunbookIndex)
	mux.Handle("GET /runbooks/{$}", runbookIndexHandler(site))
	mux.Handle("GET /runbooks/{alert}", runbookHandler(site))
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
