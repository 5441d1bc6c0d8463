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
)

// scope is the label matchers that choose what a panel is about.
type scope []string

func exporters() scope  { return scope{`job=~"$job"`, `cluster=~"$cluster"`} }
func clusters() scope   { return exporters().with(`cluster_name=~"$cluster_name"`) }
func namespaces() scope { return clusters().with(`namespace=~"$namespace"`) }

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

func watches() string {
	return exporters().series("watch_up")
}

// lagging is the watches that are down on one replica and up on another.
func lagging() string {
	return fmt.Sprintf("(%[1]s == 0 and on (%[2]s) %[1]s == 1)", watches(), perWatch)
}

// current leaves out what a replica still remembers of a kind that only another can see.
func current(expr string) string {
	return fmt.Sprintf("(%s unless on (%s, instance) %s)", expr, perWatch, lagging())
}

// orZero tells "none" from "no data": it gives 0 only while something is being watched.
func orZero(expr string) string {
	return fmt.Sprintf("%s or 0 * count(%s == 1)", expr, watches())
}

// objectCounts counts objects once, however many replicas report them.
func (s scope) objectCounts(by string) string {
	return fmt.Sprintf("sum by (%s) (max by (cluster, group, kind, namespace, cluster_name, pool, state) %s)",
		by, current(s.series("objects")))
}

// findingCounts counts every finding, also those beyond the 50 that a pool lists.
func (s scope) findingCounts(by string) string {
	return fmt.Sprintf("sum by (%s) (max by (cluster, namespace, cluster_name, pool, activity, state) (%s unless on (%s) %s))",
		by, s.series("findings"), perReplica, lagging())
}

// timeLeft is the seconds until each finding is due, from the replica that has
// it earliest. It counts from the scrape, as the alerts do: a finding that has
// ended since then must not come due.
func (s scope) timeLeft() string {
	due := s.series("finding_due_timestamp_seconds")
	return fmt.Sprintf("bottomk by (%s) (1, %s)", perObject, current(fmt.Sprintf("(%[1]s - timestamp(%[1]s))", due)))
}

func (s scope) due() string      { return "(" + s.timeLeft() + " <= 0)" }
func (s scope) underWay() string { return "(" + s.timeLeft() + " > 0)" }

// ageAndMessage gives the age of the chosen findings, with the labels of their
// info series. A finding that has none yet keeps its row.
func (s scope) ageAndMessage(chosen string) string {
	since := s.series("finding_since_timestamp_seconds")
	return fmt.Sprintf("(time() - %[1]s and on (%[2]s) %[3]s) + on (%[2]s) group_right () 0 * (%[4]s or on (%[2]s) %[1]s)",
		since, perObject+", job, instance", chosen, s.series("finding_info"))
}

// withSeverity labels findings with the severity of their alert in alerts/rules.yaml.
func withSeverity(findings string) string {
	const critical = "nodegroup_update/failed|control_plane_update/.*|node_class/.*"
	return fmt.Sprintf(`label_replace(label_replace(label_join(%s, "severity", "/", "activity", "state"), `+
		`"severity", "critical", "severity", %q), "severity", "warning", "severity", ".*/.*")`, findings, critical)
}

// stateCodes turns the state label into a number that a timeline can map back. The worst is the highest.
func (s scope) stateCodes(family, by string) string {
	var terms []string
	for code, state := range states() {
		terms = append(terms, fmt.Sprintf("%d * %s", code, s.with(is("state", state.word)).series(family)))
	}
	return fmt.Sprintf("max by (%s) %s", by, current("("+strings.Join(terms, " or ")+")"))
}

func is(label, value string) string {
	return fmt.Sprintf("%s=%q", label, value)
}
