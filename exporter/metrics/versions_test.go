package metrics

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAPoolsVersions(t *testing.T) {
	const eks = `"versions":[{"version":"v1.34.7-eks-4f2d9aa","replicas":2},{"version":"v1.33.10-eks-4f2d9aa","replicas":1}]`
	for _, c := range []struct{ name, kind, desired, status, versions, upToDate string }{
		{"EKS chooses the patch", "MachinePool", "v1.34.9", eks, `"v1.34.9",oldest_version="v1.33.10-eks-4f2d9aa"`, "2"},
		{"a patch release", "MachinePool", "v1.34.10", `"versions":[{"version":"v1.34.9","replicas":3},{"version":"v1.34.10","replicas":1}]`, `"v1.34.10",oldest_version="v1.34.9"`, "1"},
		{"nothing counted", "MachinePool", "1.34", `"upToDateReplicas":3`, `"1.34",oldest_version=""`, ""},
		{"text that is no version", "MachinePool", "v1.34.0", `"version":"v1.3 \"x"`, `"v1.34.0",oldest_version=""`, ""},
		{"its sets tell", "MachineDeployment", "v1.35.0", `"upToDateReplicas":1`, `"v1.35.0",oldest_version="v1.34.1"`, "1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, true)
			r.fleet.Apply(r.decode(c.kind, "p", "", c.desired, c.status), now)
			r.fleet.Apply(r.decode("MachineSet", "oldest", "p", "v1.33.0", `"replicas":1`), now)
			r.scrape(now)
			r.fleet.Apply(r.decode("MachineSet", "oldest", "p", "v1.33.0", `"replicas":0`), now)
			r.fleet.Apply(r.decode("MachineSet", "old", "p", "v1.34.1", `"replicas":2`), now)
			r.fleet.Apply(r.decode("MachineSet", "new", "p", "v1.35.0", `"replicas":1`), now)

			pool := `{group="cluster.x-k8s.io",kind="` + c.kind + `",namespace="ns",cluster_name="c",name="p",`
			want := []string{poolVersion.name + pool + "desired_version=" + c.versions + "} 1"}
			upToDate := poolReplicas.name + pool + `replicas="up_to_date"} `
			if c.upToDate != "" {
				want = append([]string{upToDate + c.upToDate}, want...)
			}
			if diff := cmp.Diff(want, linesOf(r.scrape(now), poolVersion.name, upToDate)); diff != "" {
				t.Error(diff)
			}
			r.fleet.Delete(r.decode(c.kind, "p", "", "", `"replicas":0`).Key(), now)
			if strings.Contains(r.scrape(now), poolVersion.name+"{") {
				t.Error("the series outlives its pool")
			}
		})
	}
}
