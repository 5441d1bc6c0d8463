package web

import (
	"bufio"
	"encoding/json"
	"net/http"

	"kube-condition-exporter/exporter/explain"
)

const (
	jsonLimit = 250
	// jsonEnded is how many ended findings come along with the present ones.
	jsonEnded = 10
)

// listing is what both JSON answers have beside their list.
type listing struct {
	health
	Error string `json:"error,omitempty"`
	// Total counts all that match, on whichever page.
	Total int    `json:"total"`
	Next  string `json:"next,omitempty"`
}

type findingsListing struct {
	listing
	Due    int   `json:"due"`
	Counts tally `json:"counts"`
	// Objects counts those that match, with a finding or not.
	Objects  int             `json:"objects"`
	Object   *objectView     `json:"object,omitempty"`
	Doubts   []explain.Doubt `json:"doubts"`
	Ended    []endedFinding  `json:"ended"`
	Mistakes []string        `json:"mistakes"`
}

type endedListing struct {
	listing
	record
}

// json adapts a view. A script must not take an empty list for health, so the status tells why one may be empty.
func (s *site) json(view func(*answer, listing, *bufio.Writer) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		setHeaders(w, "application/json")
		q, err := parseQuery(r.URL.RawQuery, s.Catalog.LabelNames())
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
			_ = json.NewEncoder(w).Encode(map[string]string{"error": sentence(err)}) // it fails only if the reader has left
			return
		}
		a := ask(s.Options, q)
		l := listing{health: a.health()}
		if !a.synced {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else if unknown := a.unknown(); unknown != nil {
			l.Error = unknown.Sentence + "."
			w.WriteHeader(http.StatusNotFound)
		}
		if err := view(a, l, bufio.NewWriterSize(w, writeBuffer)); err != nil {
			s.Logger.Debug("A reader left before the end", "err", err)
		}
	}
}

func (s *site) findingsJSON(a *answer, l listing, out *bufio.Writer) error {
	findings, objects := a.findings(), a.objects()
	shown, p := paginate(findings, findingPosition, &a.query, jsonLimit, a.At)
	l.Total, l.Next = p.Total, p.Next
	head := findingsListing{
		listing: l, Counts: tallyOf(findings, a.At), Objects: len(objects), Object: a.object(), Doubts: a.doubts(), Mistakes: a.mistakes(objects),
	}
	head.Due = head.Counts.due()
	head.Ended, _ = a.recentlyEnded(jsonEnded)
	return stream(out, head, "findings", shown, a.describe)
}

func endedJSON(a *answer, l listing, out *bufio.Writer) error {
	shown, p := paginate(a.ended(), endedPosition, &a.query, jsonLimit, a.At)
	l.Total, l.Next = p.Total, p.Next
	return stream(out, endedListing{l, a.record()}, "ended", shown, a.describeEnded)
}

// stream writes head with a list under one more key. It converts one item at a time, so a long list takes no memory.
func stream[Head, Item, Form any](out *bufio.Writer, head Head, key string, items []Item, form func(Item) Form) error {
	opening, err := json.Marshal(head)
	if err != nil {
		return err
	}
	// The Writer keeps its first error, for Encode and Flush to return.
	_, _ = out.Write(opening[:len(opening)-len("}")])
	_, _ = out.WriteString(`,"` + key + `":[`)
	encoder := json.NewEncoder(out)
	var current Form
	for i, item := range items {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		current = form(item)
		if err := encoder.Encode(&current); err != nil {
			return err
		}
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}
