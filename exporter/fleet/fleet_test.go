package fleet

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource/resourcetest"
)

func minute(m int) Time { return resourcetest.At(time.Duration(m) * time.Minute) }

const draining = `status: {nodeRef: {name: node}, conditions: [{type: DrainingSucceeded, status: "False", severity: Info, reason: Draining, lastTransitionTime: @0m}]}`

func TestLabelsAndThresholdsComeFromTheObjectItsPoolOrItsCluster(t *testing.T) {
	const config = `
labels: {team: team, env: env}
fixedLabels: {env: staging}
overrides: [{match: {pool: d}, thresholds: {NodeDrainStuck: 45m}}]`
	on := func(labels, threshold string) string {
		return fmt.Sprintf("labels: {cluster.x-k8s.io/cluster-name: c, %s}, annotations: {kube-condition-exporter/NodeDrainStuck: %s}", labels, threshold)
	}
	for name, c := range map[string]struct {
		cluster, pool, machine string
		labels                 []string
		due                    int
	}{
		"none":          {"", "", "", []string{"staging", ""}, 45},
		"the Cluster's": {on("env: prod, team: a", "1h"), "", "", []string{"prod", "a"}, 60},
		"the pool's":    {on("env: prod, team: a", "1h"), on("team: b", "2h"), "", []string{"prod", "b"}, 120},
		"its own":       {on("team: a", "1h"), on("team: b", "2h"), on("team: c", "3h"), []string{"staging", "c"}, 180},
		"malformed":     {"", on("team: b", "2h"), on("team: ''", "soon"), []string{"staging", "b"}, 120},
	} {
		m := resourcetest.New(t, config)
		f := New(Options{Catalog: m.Catalog})
		f.Apply(m.Object("Cluster/c", c.cluster, "status: {ready: true}"), minute(0))
		f.Apply(m.Object("MachineDeployment/d<Cluster/c", c.pool, ""), minute(0))
		machine := m.Object("Machine/m<MachineDeployment/d", "deletionTimestamp: @0m, "+c.machine, draining)
		f.Apply(machine, minute(0))
		f.Start(minute(0))
		if got := f.Report(minute(1)).Findings[0]; !slices.Equal(got.Labels, c.labels) || got.Due != minute(c.due) {
			t.Errorf("%s: the labels are %q, and it is due after %v", name, got.Labels, got.Due.Sub(minute(0)))
		}
		if mistaken := machine.Team != nil && len(machine.Team.Mistakes) == 1; mistaken != (name == "malformed") {
			t.Errorf("%s: the object has %+v", name, machine.Team)
		}
	}
}

func TestActivitiesEndWithTheirOutcomeAndTrueLength(t *testing.T) {
	type write struct {
		minute             int
		id, metadata, rest string
	}
	const gone = "gone"
	pool := func(at int, wanted, running string) write {
		return write{at, "MachinePool/p", "", fmt.Sprintf("spec: {template: {spec: {version: v%s}}}, status: {ready: true, versions: [{version: v%s}]}", wanted, running)}
	}
	nodegroup := write{0, "AWSManagedMachinePool/g<MachinePool/p", "", "status: {ready: true}"}
	refused := write{6, nodegroup.id, "", `status: {ready: true, conditions: [{type: EKSNodegroupReady, status: "False", severity: Error,
		message: "failed to reconcile nodegroup version: no", lastTransitionTime: @6m}]}`}
	deployment := func(at, current, upToDate, available int) write {
		return write{at, "MachineDeployment/d", "", fmt.Sprintf("spec: {replicas: 1}, status: {replicas: %d, upToDateReplicas: %d, availableReplicas: %d}", current, upToDate, available)}
	}
	old := write{0, "Machine/old<MachineDeployment/d", "", "status: {nodeRef: {name: node}}"}
	claim := write{5, "NodeClaim/n", "creationTimestamp: @5m", ""}
	for name, c := range map[string]struct {
		writes []write
		want   []string
	}{
		"a claim joins":              {[]write{claim, {7, claim.id, claim.metadata, `status: {conditions: [{type: Ready, status: "True"}]}`}}, []string{"provision succeeded 2m0s"}},
		"a claim dies within a step": {[]write{claim, {5, claim.id, "", gone}}, []string{"provision failed 0s"}},
		"a drain from before start-up": {
			[]write{{0, "Machine/m", "deletionTimestamp: @-9m", "status: {nodeRef: {name: node}, deletion: {nodeDrainStartTime: @-8m}, conditions: [{type: DrainingSucceeded, status: 'False'}]}"}, {4, "Machine/m", "", gone}},
			[]string{"drain succeeded 12m0s", "delete succeeded 13m0s"},
		},
		"an update":            {[]write{nodegroup, pool(0, "1.33", "1.33"), pool(5, "1.34", "1.33"), pool(25, "1.34", "1.34")}, []string{"nodegroup_update succeeded 20m0s"}},
		"a reverted update":    {[]write{nodegroup, pool(0, "1.33", "1.33"), pool(5, "1.34", "1.33"), pool(8, "1.33", "1.33")}, []string{"nodegroup_update abandoned 3m0s"}},
		"a refused update":     {[]write{nodegroup, pool(0, "1.33", "1.33"), refused, {20, nodegroup.id, "", nodegroup.rest}}, []string{"nodegroup_update failed 14m0s"}},
		"a rollout":            {[]write{old, deployment(0, 1, 1, 1), deployment(5, 2, 1, 1), deployment(9, 2, 1, 2), deployment(12, 1, 1, 1)}, []string{"rollout succeeded 7m0s"}},
		"a resize":             {[]write{old, deployment(0, 1, 1, 1), deployment(5, 2, 2, 1), deployment(12, 1, 1, 1)}, nil},
		"a rollout taken back": {[]write{old, deployment(0, 1, 1, 1), deployment(5, 2, 1, 1), deployment(12, 1, 1, 1)}, []string{"rollout abandoned 7m0s"}},
	} {
		m := resourcetest.New(t, "")
		var got []string
		f := New(Options{Catalog: m.Catalog, Finished: func(a Activity) {
			if got = append(got, fmt.Sprint(a.Name, " ", a.Outcome, " ", a.Took)); !slices.Contains(Activities(a.Object.Kind.Role), a.Name) {
				t.Errorf("%s: %s is not listed for a %s", name, a.Name, a.Object.Kind.Kind)
			}
		}})
		for _, w := range c.writes {
			if w.minute > 0 {
				f.Start(minute(0))
			}
			if w.rest == gone {
				f.Delete(m.Object(w.id, "", "").Key(), minute(w.minute))
			} else {
				f.Apply(m.Object(w.id, w.metadata, w.rest), minute(w.minute))
			}
		}
		if f.Advance(minute(60)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// A lag is explained by a failing claim, and a claim by its failing pool. That once made a cycle.
func TestTheSameObjectsGiveTheSameFindings(t *testing.T) {
	m := resourcetest.New(t, "")
	for range 50 {
		f := New(Options{Catalog: m.Catalog})
		f.Apply(m.Object("NodePool/p", "generation: 2", `status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}`), minute(0))
		f.Apply(m.Object("NodeClaim/n<NodePool/p", "creationTimestamp: @-20m",
			`status: {conditions: [{type: Launched, status: Unknown, reason: Unauthorized, lastTransitionTime: @-20m}]}`), minute(0))
		f.Start(minute(0))
		if r := f.Report(minute(20)); len(r.Findings) != 1 || r.Findings[0].Alert != catalog.ProvisioningFailed || r.Findings[0].Object.Name != "n" {
			t.Fatalf("the findings are %+v", r.Findings)
		}
	}
}
