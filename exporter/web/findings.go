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
// findings, and ends sooner once it has masked so many bytes.
const (
	pageLimit     = 50
	jsonLimit     = 250
	maskingBudget = 192 << 10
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
	m := &masker{messages: options.Messages, masked: map[string]string{}}
	for i, f := range l.matching[min(q.offset, l.Total):] {
		if i == q.limit || m.bytes > maskingBudget && q.limit != noLimit {
			l.Next = q.link(q.offset + i)
			break
		}
		l.Findings = append(l.Findings, explain.FindingOf(f, view.At, m.mask))
	}
	for _, d := range view.Doubts {
		if q.acceptsAlert(d.Alert, d.State) && q.acceptsObject(d.Object, d.Pool) {
			l.Doubts = append(l.Doubts, explain.DoubtOf(d))
		}
	}
	return l
}

// masker masks each distinct message of one answer once.
type masker struct {
	messages bool
	masked   map[string]string
	bytes    int
}

func (m *masker) mask(text string) string {
	result, known := m.masked[text]
	if !known && m.messages {
		result = redact.Secrets(text)
		m.masked[text] = result
		m.bytes += len(text)
	}
	return result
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
