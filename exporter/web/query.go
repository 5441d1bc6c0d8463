package web

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// The parts of a place, from the widest to the narrowest.
const (
	inNamespace = iota
	inCluster
	inPool
	ofKind
	named
	placeParts
)

// place is where an object stands, by the labels of its alerts.
type place [placeParts]string

var placeFilters = place{"namespace", "cluster_name", "pool", "kind", "name"}

func placeOf(traits *resource.Traits, pool, name string) place {
	return place{traits.Namespace, traits.Cluster, pool, traits.Kind.Kind, name}
}

const (
	noLimit = math.MaxInt
	// Each value and each word of a search is compared with every object.
	maxValues      = 100
	maxSearchBytes = 1024
)

// query is what a URL asks for.
type query struct {
	// filter holds every parameter that narrows the answer, and place those of them that select objects.
	filter url.Values
	place  [placeParts][]string
	search search
	// labelNames are the configured ones, which are filters too.
	labelNames []string

	after *cursor
	// A limit of 0 leaves it to the view.
	offset, limit int
}

func parseQuery(raw string, labelNames []string) (query, error) {
	q := query{filter: url.Values{}, labelNames: labelNames}
	values, err := url.ParseQuery(raw)
	if err != nil {
		return q, fmt.Errorf("the query cannot be read: %w", err)
	}
	filters, paging := slices.Concat([]string{"q"}, placeFilters[:], q.findingFilters()), []string{"after", "offset", "limit"}
	count := 0
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if slices.Contains(paging, name) {
			continue
		}
		if !slices.Contains(filters, name) {
			return q, unknownParameter(name, slices.Concat(filters, paging))
		}
		for _, value := range values[name] {
			// A form, or an alert without that label, sends an empty one.
			if value = strings.TrimSpace(value); value != "" {
				q.filter.Add(name, value)
				count++
			}
		}
	}
	text := strings.Join(q.filter["q"], " ")
	if count > maxValues || len(text) > maxSearchBytes {
		return q, fmt.Errorf("the query is too long: give at most %d filters, and %d bytes to search for", maxValues, maxSearchBytes)
	}
	q.search = strings.Fields(text)
	for part, name := range placeFilters {
		q.place[part] = q.filter[name]
	}
	err = q.parsePaging(values)
	return q, err
}

func unknownParameter(name string, known []string) error {
	for _, meant := range known {
		if len(name) > 1 && strings.HasPrefix(meant, strings.ToLower(name)) {
			return fmt.Errorf("there is no parameter %q: write %s", name, meant)
		}
	}
	return fmt.Errorf("there is no parameter %q: use %s", name, strings.Join(known, ", "))
}

func (q *query) parsePaging(values url.Values) (err error) {
	if text := values.Get("after"); text != "" {
		if q.after, err = parseCursor(text); err != nil {
			return errors.New("the parameter after is damaged: leave it out to start at the first page")
		}
	}
	if text := values.Get("offset"); text != "" {
		if q.offset, err = strconv.Atoi(text); err != nil || q.offset < 0 {
			return fmt.Errorf("offset=%q: use a number from 0 up", text)
		}
	}
	if text := values.Get("limit"); text == "all" {
		q.limit = noLimit
	} else if text != "" {
		if q.limit, err = strconv.Atoi(text); err != nil || q.limit < 1 {
			return fmt.Errorf("limit=%q: use a number from 1 up, or all", text)
		}
	}
	return nil
}

// findingFilters names the filters that select findings and not objects.
func (q *query) findingFilters() []string {
	return append([]string{"activity", "state"}, q.labelNames...)
}

func (q *query) filtersFindings() bool { return slices.ContainsFunc(q.findingFilters(), q.filter.Has) }

// namesSomething reports whether the query asks for an object, a pool or a cluster, and not for those of some sort.
func (q *query) namesSomething() bool {
	return q.place[named] != nil || q.place[ofKind] == nil && (q.place[inCluster] != nil || q.place[inPool] != nil)
}

// takesWhole reports whether the query leaves out no finding below the objects that it selects.
func (q *query) takesWhole() bool {
	return !q.filtersFindings() && len(q.search) == 0 && (q.place[ofKind] == nil || q.place[named] != nil)
}

func accepts(wanted []string, value string) bool {
	return wanted == nil || slices.ContainsFunc(wanted, func(w string) bool { return strings.EqualFold(w, value) })
}

// acceptedParts counts the parts of a place that pass, from the widest to the first that does not.
func (q *query) acceptedParts(p place) (n int) {
	for n < placeParts && accepts(q.place[n], p[n]) {
		n++
	}
	return n
}

func (q *query) acceptsPlace(p place) bool { return q.acceptedParts(p) == placeParts }

func (q *query) acceptsAlert(alert *catalog.Alert, state catalog.State, labels []string) bool {
	for i, value := range labels {
		if !accepts(q.filter[q.labelNames[i]], value) {
			return false
		}
	}
	return accepts(q.filter["activity"], alert.Activity) && accepts(q.filter["state"], state.String())
}

// link returns a path with the query's filters.
func (q *query) link(path string) string {
	return strings.TrimSuffix(path+"?"+q.filter.Encode(), "?")
}

// filterLink returns the query string of pairs of a filter's name and value.
func filterLink(pairs ...string) string {
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			values.Set(pair[0], pair[1])
		}
	}
	return "?" + values.Encode()
}
