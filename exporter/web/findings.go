package web

import (
	"encoding/json"
	"net/http"
	"time"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/redact"
)

// Masking a message takes tens of microseconds, so an answer holds only so many
// findings unless more are asked for.
const (
	pageLimit = 50
	jsonLimit = 250
)

// listing is the answer to a query, masked. It is /findings.json, and the data of the page.
type listing struct {
	At time.Time `json:"at"`
	// Synced is false until each kind has been listed or has failed. Stale is set while any watch is down.
	Synced bool `json:"synced"`
	Stale  bool `json:"stale"`
	// Total and Due count all that match the filters, on whichever page.
	Total    int               `json:"total"`
	Due      int               `json:"due"`
	Next     string            `json:"next,omitempty"`
	Findings []explain.Finding `json:"findings"`
	Doubts   []explain.Doubt   `json:"doubts"`
	Watches  []watchState      `json:"watches"`

	matching   []*diagnose.Finding
	unfiltered int
}

type watchState struct {
	Group     string    `json:"group"`
	Kind      string    `json:"kind"`
	Up        bool      `json:"up"`
	Listed    bool      `json:"listed"`
	DownSince time.Time `json:"down_since,omitzero"`
	Problem   string    `json:"problem,omitempty"`
}

func list(options Options, q query) listing {
	synced := options.Store.Ready() // first, so that it is never newer than the view
	view := options.Store.View()
	l := listing{At: view.At.UTC(), Synced: synced, unfiltered: len(view.Findings), Findings: []explain.Finding{}, Doubts: []explain.Doubt{}}
	for _, w := range view.Watches {
		l.Stale = l.Stale || !w.Up
		l.Watches = append(l.Watches, watchState{w.Group, w.Kind, w.Up, w.Listed, w.DownSince.UTC().Truncate(time.Second), w.Problem.Text})
	}
	for _, f := range view.Findings {
		if !q.acceptsFinding(f) {
			continue
		}
		l.matching = append(l.matching, f)
		if f.IsDue(view.At) {
			l.Due++
		}
	}
	l.Total = len(l.matching)
	shown := l.matching[min(q.offset, l.Total):]
	if len(shown) > q.limit {
		shown, l.Next = shown[:q.limit], q.link(q.offset+q.limit)
	}
	wording := masking(options.Messages)
	for _, f := range shown {
		l.Findings = append(l.Findings, wording.Finding(f, view.At))
	}
	for _, d := range view.Doubts {
		if q.acceptsAlert(d.Alert, d.State) && q.acceptsObject(d.Object, d.Pool) {
			l.Doubts = append(l.Doubts, explain.DoubtOf(d))
		}
	}
	return l
}

// masking masks each distinct text of one answer once.
func masking(messages bool) explain.Wording {
	if !messages {
		return func(string) string { return "" }
	}
	masked := map[string]string{}
	return func(text string) string {
		result, known := masked[text]
		if !known {
			result = redact.Secrets(text)
			masked[text] = result
		}
		return result
	}
}

func jsonHandler(options Options) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		q, err := parseQuery(r.URL.Query(), jsonLimit)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		l := list(options, q)
		setHeaders(w, "application/json")
		if !l.Synced {
			w.WriteHeader(http.StatusServiceUnavailable) // a script must not take an empty list for health
		}
		if err := json.NewEncoder(w).Encode(l); err != nil {
			options.Logger.Debug("A reader left before the end", "err", err)
		}
	}
}
