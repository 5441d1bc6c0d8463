package dashboards

import (
	"fmt"
	"slices"
	"strings"
)

// Label lists for matching and grouping. Each keeps Prometheus' own cluster
// label, or objects of the same name in two clusters would merge.
const (
	perObject  = "cluster, group, kind, namespace, name"
	perReplica = "cluster, job, instance"
	perWatch   = "cluster, job, group, kind"
	// perReport is one object as one replica reports it.
	perReport  = perObject + ", job, instance"
	perFinding = perReport + ", activity, state"
	// perCount is the labels of kube_condition_findings.
	perCount = "cluster, namespace, cluster_name, pool, activity, state"
)

// scope is the label matchers that choose what a panel is about.
type scope []string

func exporters() scope  { return scope{`job=~"$job"`, `cluster=~"$cluster"`} }
func clusters() scope   { return exporters().with(`cluster_name=~"$cluster_name"`) }
func namespaces() scope { return clusters().with(`namespace=~"$namespace"`) }

// inPools applies the Pool variable to series that have a pool label.
func (s scope) inPools() scope { return s.with(`pool=~"$pool"`) }

// ofPools applies the Pool variable to series about a pool itself, which have only its name.
func (s scope) ofPools() scope { return s.with(`name=~"$pool"`) }

func (s scope) with(matchers ...string) scope {
	return slices.Concat(s, matchers)
}

func (s scope) selector(metric string) string {
	return metric + "{" + strings.Join(s, ", ") + "}"
}

// series selects one of the exporter's families, from every replica.
func (s scope) series(family string) string {
	return s.selector("kube_condition_" + family)
}

func is(label, value string) string {
	return fmt.Sprintf("%s=%q", label, value)
}

// tagged gives every series a fixed label.
func tagged(expr, label, value string) string { return taggedIf(expr, label, value, "", "") }

// taggedIf does so where another label matches a pattern.
func taggedIf(expr, label, value, other, pattern string) string {
	return fmt.Sprintf(`label_replace(%s, %q, %q, %q, %q)`, expr, label, value, other, pattern)
}

func watches() string {
	return exporters().series("watch_up")
}

// discovery has one series for each replica.
func discovery() string {
	return exporters().with(is("kind", "CustomResourceDefinition")).series("watch_up")
}

// lagging is the watches that are down on one replica and up on another.
func lagging() string {
	return fmt.Sprintf("(%[1]s == 0 and on (%[2]s) %[1]s == 1)", watches(), perWatch)
}

// current leaves out what a replica still remembers of a kind that only another can see.
func current(expr string) string {
	return fmt.Sprintf("(%s unless on (%s, instance) %s)", expr, perWatch, lagging())
}

// zero tells "none" from "no data": it is 0 only while some of the objects are being watched.
func zero(objects string) string {
	return fmt.Sprintf("0 * count(%s and on (%s, instance) %s == 1)", objects, perWatch, watches())
}

// objectCounts counts objects once, however many replicas report them.
func (s scope) objectCounts(by string) string {
	return fmt.Sprintf("sum by (%s) (max by (cluster, group, kind, namespace, cluster_name, pool, state) %s)",
		by, current(s.series("objects")))
}

// stateCodes turns the state label into a number that a timeline can map back. The worst is the highest.
func (s scope) stateCodes(family, by string) string {
	var terms []string
	for code, state := range states() {
		terms = append(terms, fmt.Sprintf("%d * %s", code, s.with(is("state", state.word)).series(family)))
	}
	return fmt.Sprintf("max by (%s) %s", by, current("("+strings.Join(terms, " or ")+")"))
}

// events counts what a counter counted in a window, once however many replicas saw it.
// It takes the greater of two counts: that of one pod, which is right if the pod saw the whole
// window, and the average of the replicas, which is right when pods were replaced.
func events(counter, window, by string) string {
	pods := fmt.Sprintf("sum by (%s, %s) (increase(%s[%s]))", perReplica, by, counter, window)
	replicas := fmt.Sprintf("avg_over_time(count by (cluster, job) (%s)[%s:1m])", discovery(), window)
	average := fmt.Sprintf("sum by (cluster, job, %s) (%s) / on (cluster, job) group_left () %s", by, pods, replicas)
	return fmt.Sprintf("round(sum by (%[1]s) (max by (cluster, job, %[1]s) (%[2]s or %[3]s)))", by, pods, average)
}
