// Package metrics turns records and findings into the Prometheus text format.
//
// A large fleet has half a million series, of which few change between two
// scrapes. So they are kept compressed, in chunks of a few objects each, and a
// scrape renders only the chunks that changed and joins all into one gzip stream.
// The counters, histograms and the exporter's own metrics are client_golang's.
package metrics

import (
	"strconv"
	"strings"

	"kube-condition-exporter/exporter/resource"
)

// family is one whose text this package keeps.
type family struct{ name, help string }

var (
	conditionStatus = family{"kube_condition_status", "The current status, reason and class of a condition. Always 1."}
	lastTransition  = family{"kube_condition_last_transition_timestamp_seconds", "A condition's lastTransitionTime, as the object gives it."}
	objectState     = family{"kube_condition_object_state", "The state of an object, from its own conditions. Always 1."}
	poolReplicas    = family{"kube_condition_pool_replicas", "A pool's replicas, where the object reports them truly."}
	poolVersion     = family{"kube_condition_pool_version_info", "The Kubernetes version that a pool should run, and the oldest that it does. Always 1."}
	objectCount     = family{"kube_condition_objects", "How many objects are in each state."}

	findingSince     = family{"kube_condition_finding_since_timestamp_seconds", "When a finding's activity or trouble began."}
	findingDue       = family{"kube_condition_finding_due_timestamp_seconds", "When a finding deserves an alert."}
	findingInfo      = family{"kube_condition_finding_info", "The evidence for a finding that has failed or is nearly due. Always 1."}
	findingUncertain = family{"kube_condition_finding_uncertain", "An alert that may have been firing before the exporter started, and that it cannot yet confirm or rule out. Always 1."}
	findingCount     = family{"kube_condition_findings", "How many findings there are, those without series of their own included."}
	watchUp          = family{"kube_condition_watch_up", "1 while a kind's watch is synced and connected, else 0."}
	evidenceUp       = family{"kube_condition_evidence_up", "1 while a source of evidence answers, else 0."}
)

// text is exposition text in the making.
type text []byte

func (t text) header(f family) text { return t.typedHeader(f, "gauge") }

func (t text) typedHeader(f family, metricType string) text {
	return append(t, "# HELP "+f.name+" "+f.help+"\n# TYPE "+f.name+" "+metricType+"\n"...)
}

// series begins a line.
func (t text) series(f family) text { return append(append(t, f.name...), '{') }

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// label writes an empty value too: an absent namespace would be filled in with the exporter's own.
func (t text) label(name, value string) text {
	// Three vectorized searches are quicker than one loop, also on a name.
	if strings.IndexByte(value, '"') >= 0 || strings.IndexByte(value, '\\') >= 0 || strings.IndexByte(value, '\n') >= 0 {
		value = escaper.Replace(value)
	}
	return t.word(name, value)
}

// word writes a label whose value cannot need escaping.
func (t text) word(name, value string) text {
	t = append(append(t, name...), '=', '"')
	return append(append(t, value...), '"', ',')
}

// object writes the labels that name an object, those that vary least first.
func (t text) object(o *resource.Object) text {
	return t.label("group", o.Kind.Group).label("kind", o.Kind.Kind).
		label("namespace", o.Namespace).label("cluster_name", o.Cluster).label("name", o.Name)
}

// value ends a line that has at least one label.
func (t text) value(v int64) text {
	t[len(t)-1] = '}'
	return append(strconv.AppendInt(append(t, ' '), v, 10), '\n')
}

// truth ends a line with 1 or 0.
func (t text) truth(holds bool) text {
	if holds {
		return t.value(1)
	}
	return t.value(0)
}
