package web

import (
	"net/http"
	"strconv"
	"strings"
)

// Every scraper accepts this type, and Prometheus 3 fails a scrape that lacks one it knows.
const textFormat = "text/plain; version=0.0.4; charset=utf-8"

func metricsHandler(options Options) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !options.Store.Scrapable() {
			http.Error(w, notSynced, http.StatusServiceUnavailable)
			return
		}
		scrape, err := options.Store.Scrape()
		if err != nil {
			options.Logger.Error("A scrape failed", "err", err)
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", textFormat)
		w.Header().Set("Vary", "Accept-Encoding")
		write, size := scrape.WriteText, scrape.TextSize()
		if acceptsGzip(r) {
			w.Header().Set("Content-Encoding", "gzip")
			write, size = scrape.WriteGzip, scrape.GzipSize()
		}
		w.Header().Set("Content-Length", strconv.Itoa(size))
		if err := write(w); err != nil {
			options.Logger.Debug("A scraper left before the end", "err", err)
		}
	}
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		if name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); strings.EqualFold(name, "gzip") {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
