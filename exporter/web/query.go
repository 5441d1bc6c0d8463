package web

import (
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// filterNames are the URL parameters that narrow the findings: the labels of an alert.
var filterNames = []string{"namespace", "cluster_name", "pool", "kind", "name", "activity", "state"}

const noLimit = math.MaxInt

// query is what a URL asks for.
type query struct {
	filter        url.Values
	offset, limit int
}

// parseQuery drops empty filters, which a form or an alert without that label sends.
func parseQuery(values url.Values, defaultLimit int) (query, error) {
	q := query{filter: url.Values{}, limit: defaultLimit}
	for _, name := range filterNames {
		for _, value := range values[name] {
			if value = strings.TrimSpace(value); value != "" {
				q.filter.Add(name, value)
			}
		}
	}
	var err error
	if text := values.Get("offset"); text != "" {
		if q.offset, err = strconv.Atoi(text); err != nil || q.offset < 0 {
			return q, fmt.Errorf("offset=%q: use a number from 0 up", text)
		}
	}
	if text := values.Get("limit"); text == "all" {
		q.limit = noLimit
	} else if text != "" {
		if q.limit, err = strconv.Atoi(text); err != nil || q.limit < 1 {
			return q, fmt.Errorf("limit=%q: use a number from 1 up, or all", text)
		}
	}
	return q, nil
}

// link returns the same query at another offset, relative to the page.
func (q query) link(offset int) string {
	values := url.Values{"offset": {strconv.Itoa(offset)}, "limit": {strconv.Itoa(q.limit)}}
	maps.Copy(values, q.filter)
	return "?" + values.Encode()
}

func (q query) accepts(name, value string) bool {
	wanted := q.filter[name]
	return wanted == nil || slices.ContainsFunc(wanted, func(w string) bool { return strings.EqualFold(w, value) })
}

func (q query) acceptsObject(o *resource.Object, pool string) bool {
	return q.accepts("namespace", o.Namespace) && q.accepts("cluster_name", o.Cluster) && q.accepts("pool", pool) &&
		q.accepts("kind", o.Kind.Kind) && q.accepts("name", o.Name)
}

func (q query) acceptsAlert(alert *catalog.Alert, state catalog.State) bool {
	return q.accepts("activity", alert.Activity) && q.accepts("state", state.String())
}

// acceptsFinding also takes the cause of what was asked for, or a pool that
// waits for a broken node class would look healthy.
func (q query) acceptsFinding(f *diagnose.Finding) bool {
	return q.acceptsAlert(f.Alert, f.State) && (q.acceptsObject(f.Object, f.Pool) ||
		slices.ContainsFunc(f.HoldsUp, func(o *resource.Object) bool { return q.acceptsObject(o, o.Pool) }))
}
