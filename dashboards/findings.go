package dashboards

import (
	"fmt"
	"slices"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/metrics"
)

func limitNote() string {
	return fmt.Sprintf(" Of one warning on one kind in one pool, only the %d earliest are listed.", metrics.MaxFindingsPerPool)
}

// counted is kube_condition_findings, which counts past the limit, from the replicas that are not cut off.
func (s scope) counted() string {
	return fmt.Sprintf("(%s unless on (%s) %s)", s.series("findings"), perReplica, lagging())
}

// findingCounts counts every finding once, listed or not.
func (s scope) findingCounts(by string) string {
	return fmt.Sprintf("sum by (%s) (max by (%s) %s)", by, perCount, s.counted())
}

// unlisted counts the findings that have no series of their own.
func (s scope) unlisted() string {
	const perSeries = perCount + ", job, instance"
	listed := fmt.Sprintf("count by (%s) (%s)", perSeries, s.series("finding_due_timestamp_seconds"))
	return fmt.Sprintf("(max by (%s) (%[2]s - on (%[3]s) %[4]s or on (%[3]s) %[2]s) > 0)", perCount, s.counted(), perSeries, listed)
}

// timeLeft is the seconds until each finding is due, from the replica that has
// it earliest. It counts from the scrape, as the alerts do: a finding that has
// ended since then must not come due.
func (s scope) timeLeft() string {
	due := s.series("finding_due_timestamp_seconds")
	return fmt.Sprintf("bottomk by (%s) (1, %s)", perObject, current(fmt.Sprintf("(%[1]s - timestamp(%[1]s))", due)))
}

func (s scope) due() string    { return "(" + s.timeLeft() + " <= 0)" }
func (s scope) notDue() string { return "(" + s.timeLeft() + " > 0)" }

func (s scope) dueCritical() string {
	return fmt.Sprintf("(%s and on (activity, state) %s)", s.due(), s.critical())
}

func (s scope) dueWarning() string {
	return fmt.Sprintf("(%s unless on (activity, state) %s)", s.due(), s.critical())
}

// ratedDue labels each due finding with its severity and its alert.
func (s scope) ratedDue() string {
	return withStatusIf(withStatus(withAlert(s.due(), "finding"), dueWarning), dueCritical, "finding", criticalAlerts())
}

// ratedNotDue labels the other findings with their activity: a sound update must not read as stuck.
func (s scope) ratedNotDue() string {
	return withActivity(withStatusIf(withStatus(s.notDue(), underWay), failing, "state", catalog.Failed.String()))
}

func (s scope) rated() string { return "(" + s.ratedDue() + " or " + s.ratedNotDue() + ")" }

func withActivity(findings string) string {
	return fmt.Sprintf(`label_join(%s, "finding", "", "activity")`, findings)
}

// age is how long the chosen findings have lasted, with their labels.
func (s scope) age(chosen string) string {
	return fmt.Sprintf("(0 * %s + on (%[2]s) group_left () (time() - max by (%[2]s) (%[3]s)))",
		chosen, perFinding, s.series("finding_since_timestamp_seconds"))
}

// withEvidence copies labels from the info series. A finding that has none yet is kept.
// After a restart Prometheus sees an old message beside the new one for 5 minutes, so the newest is taken.
func (s scope) withEvidence(findings, labels string) string {
	return fmt.Sprintf("(%s * on (%[2]s) group_left (%[3]s) topk by (%[2]s) (1, timestamp(%[4]s) or 0 * %[5]s) ^ 0)",
		findings, perFinding, labels, s.series("finding_info"), s.series("finding_due_timestamp_seconds"))
}

func dueCount(s scope, objects string) panel {
	about := "Findings that deserve an alert now." + limitNote()
	return tally{"Due", about, "count" + s.due(), bad, meaning{"Nothing due", good}}.among(objects)
}

// findingColumns say what the rated findings of a scope are, since when and why. They can raise only the alerts given.
func (s scope) findingColumns(rated string, alerts []*catalog.Alert) []column {
	timeLeft := secondsColumn(dueIn, rated)
	timeLeft.mappings = []dashboard.ValueMapping{between(-unbounded, 0, meaning{"due", neutral}.result())}
	age := secondsColumn("Age", s.withEvidence(s.age(rated), "message, node_name"))
	return append(alertColumns("Finding", alerts), statusColumn(), age, timeLeft, messageColumn())
}

const dueIn = "Due in"

func findingsTable(title, about, empty string, columns ...[]column) table {
	return table{
		title: title, empty: empty, sortBy: []string{"-Status", dueIn}, columns: slices.Concat(columns...),
		about: about + " The message appears once a finding has failed or is within 5 minutes of being due." + limitNote(),
	}
}

// allFindings lists a scope's findings, due or not, each with its object.
func allFindings(title, about, empty string, s scope) table {
	return findingsTable(title, about, empty, objectColumns(objectWidth), s.findingColumns(s.rated(), catalog.Alerts()))
}

func dueNow(s scope) table {
	columns := slices.DeleteFunc(s.findingColumns(s.ratedDue(), catalog.Alerts()), func(c column) bool { return c.title == dueIn })
	return table{
		title: "Due now", empty: "Nothing listed as due", sortBy: []string{"-Status", "-Age"}, columns: append(objectColumns(objectWidth), columns...),
		about: "Findings that deserve an alert: critical first, then the oldest. Each is on the object that is the cause." + limitNote(),
	}
}

// summary folds a flood into a row for each pool and reason, and is the one table that has the unlisted findings.
func summary(s scope) table {
	columns := slices.Concat(poolColumns(130), alertColumns("Finding", catalog.Alerts()), []column{statusColumn(), {title: "Reason", label: "reason"}})
	const by = perCount + ", finding, status, reason"
	listed := fmt.Sprintf("count by (%s) %s", by, s.withEvidence(s.rated(), "reason"))
	return table{
		title: "Summary", empty: "No finding listed", sortBy: []string{"-Status", "-Count"},
		about: "All findings by cluster, pool and reason, worst first." + limitNote() + " The rest are counted here as not listed.",
		columns: append(columns,
			column{title: "Count", width: 70, expr: listed + " or " + withActivity(withStatus(s.unlisted(), notListed))},
			secondsColumn("Oldest", s.withEvidence(s.age(s.rated()), "reason"))),
	}
}

// pastFindings has a row for each object and alert, with the last message that it had while it was due.
func pastFindings(s scope) table {
	const perAlert = perObject + ", cluster_name, activity, state"
	// A finding that is due has an info series, which few others have.
	scraped := current(fmt.Sprintf("(timestamp(%s) >= on (%[2]s) group_left () min by (%[2]s) (%[3]s))",
		s.series("finding_info"), perFinding, s.series("finding_due_timestamp_seconds")))
	since := fmt.Sprintf("min by (%s) (%s and on (%s) %s)", perAlert, s.series("finding_since_timestamp_seconds"), perFinding, scraped)
	overRange := func(function, expr string) string {
		return withAlert(fmt.Sprintf("%s((%s)[$__range:1m]) unless on (%s) %s", function, expr, perAlert, s.due()), "finding")
	}
	moment := func(title, seconds string) column {
		return column{title: title, expr: "1000 * " + seconds, unit: "time:MMM D HH:mm", width: 105}
	}
	return table{
		title: "Past findings", empty: "No past finding listed", sortBy: []string{"-Last due"},
		about: "Findings that were due in the last day and are not now, latest first. Choose an absolute time range to look further back." + limitNote(),
		columns: slices.Concat(objectColumns(objectWidth), alertColumns("Alert", catalog.Alerts()), []column{
			moment("Began", overRange("min_over_time", since)),
			moment("Last due", fmt.Sprintf("topk by (%s) (1, %s)", perAlert, overRange("max_over_time", scraped))),
			secondsColumn("Due for", "60 * "+overRange("count_over_time", fmt.Sprintf("group by (%s) %s", perAlert, scraped))),
			messageColumn(),
		}),
	}
}
