package web

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"sort"
	"strconv"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/journal"
	"kube-condition-exporter/exporter/resource"
)

// position is an item's place in a list. It does not depend on the other items, so they may come and go.
type position struct {
	Rank      int           `json:"r"`
	Time      resource.Time `json:"t"`
	Namespace string        `json:"s"`
	Name      string        `json:"n"`
	Kind      string        `json:"k"`
	Group     string        `json:"g"`
}

func (a position) compare(b position) int {
	if order := cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Time, b.Time)); order != 0 {
		return order
	}
	return slices.Compare([]string{a.Namespace, a.Name, a.Kind, a.Group}, []string{b.Namespace, b.Name, b.Kind, b.Group})
}

// rankOf puts those first that have the first mark, among them those that have the second, and so on.
func rankOf(marks ...bool) (rank int) {
	for _, marked := range marks {
		if rank <<= 1; !marked {
			rank++
		}
	}
	return rank
}

// findingPosition goes by the onset, because the time when a finding is due can move with the clock.
func findingPosition(f *diagnose.Finding, asOf resource.Time) position {
	o, due, failed, critical := f.Object, f.IsDue(asOf), f.State == catalog.Failed, f.Alert.Critical()
	// A sound update of a control plane is critical in name only, until it is due.
	return position{rankOf(due, due && critical, failed, critical), f.Onset.At, o.Namespace, o.Name, o.Kind.Kind, o.Kind.Group}
}

func endedPosition(e *journal.Entry, _ resource.Time) position {
	return position{rankOf(e.Due != 0), -e.Ended, e.Namespace, e.Name, e.Kind.Kind, e.Kind.Group}
}

// cursor is where a page ended. All pages are ordered as of the first, so that a finding does not move as it falls due.
type cursor struct {
	position
	AsOf resource.Time `json:"a"`
}

func (c cursor) String() string {
	text, _ := json.Marshal(c) // numbers and strings cannot fail
	return base64.RawURLEncoding.EncodeToString(text)
}

func parseCursor(text string) (*cursor, error) {
	decoded, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	c := &cursor{}
	return c, json.Unmarshal(decoded, c)
}

// pager says which part of a list an answer holds.
type pager struct {
	// First and Last number the items shown, from 1.
	First, Last, Total int
	// Previous and Next are query strings, or empty.
	Previous, Next string
}

// paginate sorts the items, and returns the part that the query asks for.
func paginate[T any](items []T, positionOf func(T, resource.Time) position, q *query, defaultLimit int, now resource.Time) ([]T, pager) {
	asOf, start := now, 0
	if q.after != nil {
		asOf = q.after.AsOf
	}
	slices.SortFunc(items, func(a, b T) int { return positionOf(a, asOf).compare(positionOf(b, asOf)) })
	if q.after != nil {
		start = sort.Search(len(items), func(i int) bool { return positionOf(items[i], asOf).compare(q.after.position) > 0 })
	}
	start += min(q.offset, len(items)-start)
	limit := cmp.Or(q.limit, defaultLimit)
	end := start + min(limit, len(items)-start)

	from := func(index int) string {
		values := maps.Clone(q.filter)
		if q.limit != 0 {
			values.Set("limit", strconv.Itoa(q.limit))
		}
		if index > 0 {
			values.Set("after", cursor{positionOf(items[index-1], asOf), asOf}.String())
		}
		return "?" + values.Encode()
	}
	p := pager{First: start + 1, Last: end, Total: len(items)}
	if start > 0 {
		p.Previous = from(start - limit)
	}
	if end < len(items) {
		p.Next = from(end)
	}
	return items[start:end], p
}
