package dashboards

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
)

// fleetUpgrade has a row for each control plane and pool: the version that it should run, and how far it has come.
func fleetUpgrade() table {
	pools := namespaces().ofPools()
	rows := fmt.Sprintf("group by (%s, cluster_name) %s", perObject, versions(pools))
	// Trouble on a member holds up its pool's upgrade too.
	dueInPool := func(findings string) string {
		count := fmt.Sprintf(`label_join(count by (cluster, namespace, cluster_name, pool) %s, "name", "", "pool")`, findings)
		return fmt.Sprintf("%s * on (cluster, namespace, cluster_name, name) group_left () %s", rows, count)
	}
	members := namespaces().inPools()
	progress := fmt.Sprintf("%s / (%s > 0) and on (%s) %s", replicas("up_to_date"), replicas("current"), perObject, rows)
	return table{
		title: "Fleet upgrade", empty: "No version listed", sortBy: []string{"-" + dueCritical.word, "-" + dueWarning.word, "-Version", "Cluster", "Object"},
		about: "Each control plane and pool, with the version that its spec wants and the oldest that it runs. " +
			"Up to date is the share of its members that match its spec. Critical and warning count the findings in it that are due.",
		columns: append(objectColumns(remaining),
			column{title: "Wanted", label: "desired_version", width: 100},
			column{title: "Oldest running", label: "oldest_version", width: 125},
			column{title: "Version", expr: versionStatus(pools), width: 95, mappings: []dashboard.ValueMapping{
				codes(0, meaning{"reached", good}, meaning{"unknown", unknown}, meaning{"not reached", busy}),
			}},
			column{title: "Up to date", expr: progress, unit: "percentunit", gauge: true, width: 130},
			countColumn(dueCritical, dueInPool(members.dueCritical()), rows),
			countColumn(dueWarning, dueInPool(members.dueWarning()), rows)),
	}
}

func versions(pools scope) string {
	return current(pools.series("pool_version_info"))
}

// versionStatus is 0 where the oldest version is the wanted one, 1 where either is not known, and else 2.
func versionStatus(pools scope) string {
	const minor, patch = `v?([0-9]+[.][0-9]+).*`, `v?([0-9]+[.][0-9]+[.][0-9]+).*`
	same := func(pattern string) string {
		cut := func(label string) string {
			return fmt.Sprintf(`label_replace(%s, "version", "$1", %q, %q)`, versions(pools.with(fmt.Sprintf("%s=~%q", label, pattern))), label, pattern)
		}
		return fmt.Sprintf("(%s and on (%s, version) %s)", cut("desired_version"), perReport, cut("oldest_version"))
	}
	// The patch counts only where both give one. Every patch has reached patch 0, and EKS chooses its own whatever the spec says.
	withPatches := versions(pools.with(`desired_version=~"v?[0-9]+[.][0-9]+[.][1-9].*"`, fmt.Sprintf("oldest_version=~%q", patch), `oldest_version!~".*-eks-.*"`))
	known := versions(pools.with(`desired_version!=""`, `oldest_version!=""`))
	reached := fmt.Sprintf("(%s or %s unless on (%s) %s)", same(patch), same(minor), perReport, withPatches)
	// Where replicas disagree, the one that is further behind is shown.
	return fmt.Sprintf("topk by (%s) (1, 0 * %s or on (%[3]s) 2 * %[4]s or on (%[3]s) 1 * %[5]s)", perObject, reached, perReport, known, versions(pools))
}
