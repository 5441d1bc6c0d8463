package fleet

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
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
	const gone, submitted = "gone", "submitted" // a submission has its message in place of metadata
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
	image := func(at int, name, instance string) write {
		return write{at, nodegroup.id, "", fmt.Sprintf("spec: {amiVersion: %s, providerIDList: [%s]}, %s", name, instance, nodegroup.rest)}
	}
	submit := func(at int, name, instance string) []write {
		return []write{image(at, name, instance), {at, nodegroup.id, "Updated EKS nodegroup c to AMI version " + name, submitted}}
	}
	topology := func(at int, status, reason string) write {
		return write{at, "Cluster/c", "", fmt.Sprintf(`status: {ready: true, conditions: [{type: TopologyReconciled, status: "%s", reason: %s, lastTransitionTime: @%dm}]}`, status, reason, at)}
	}
	const movedOn = `, {type: VolumeDetachSucceeded, status: "True"}`
	drain := func(at int, reason, severity, more string) write {
		return write{at, "Machine/m", "deletionTimestamp: @1m", fmt.Sprintf(`spec: {nodeDrainTimeout: 10m}, status: {nodeRef: {name: node},
			conditions: [{type: DrainingSucceeded, status: "False", reason: %s, severity: %s, lastTransitionTime: @1m}%s]}`, reason, severity, more)}
	}
	claim := write{5, "NodeClaim/n", "creationTimestamp: @5m", ""}
	for name, c := range map[string]struct {
		writes []write
		want   []string
	}{
		"a claim joins":              {[]write{claim, {7, claim.id, claim.metadata, `status: {conditions: [{type: Ready, status: "True"}]}`}}, []string{"provision succeeded 2m0s"}},
		"a claim dies within a step": {[]write{claim, {5, claim.id, "", gone}}, []string{"provision failed 0s"}},
		"a drain from before start-up": {
			[]write{{0, "Machine/m", "deletionTimestamp: @-9m", "status: {nodeRef: {name: node}, deletion: {nodeDrainStartTime: @-8m}, conditions: [{type: DrainingSucceeded, status: 'False', reason: Draining, severity: Info}]}"}, {4, "Machine/m", "", gone}},
			[]string{"drain succeeded 12m0s", "delete succeeded 13m0s"},
		},
		"an update":                       {[]write{nodegroup, pool(0, "1.33", "1.33"), pool(5, "1.34", "1.33"), pool(25, "1.34", "1.34")}, []string{"nodegroup_update succeeded 20m0s"}},
		"a reverted update":               {[]write{nodegroup, pool(0, "1.33", "1.33"), pool(5, "1.34", "1.33"), pool(8, "1.33", "1.33")}, []string{"nodegroup_update abandoned 3m0s"}},
		"a refused update":                {[]write{nodegroup, pool(0, "1.33", "1.33"), refused, {20, nodegroup.id, "", nodegroup.rest}}, []string{"nodegroup_update failed 5m0s"}},
		"an update that is still refused": {[]write{nodegroup, pool(0, "1.33", "1.33"), refused}, []string{"nodegroup_update failed 5m0s"}},
		"a refusal with gaps": {
			[]write{nodegroup, pool(0, "1.33", "1.33"), refused, {13, nodegroup.id, "", nodegroup.rest}, {15, refused.id, "", refused.rest}, {30, nodegroup.id, "", nodegroup.rest}},
			[]string{"nodegroup_update failed 5m0s"},
		},
		"a refusal from before start-up": {[]write{pool(0, "1.33", "1.33"), {0, refused.id, "", strings.ReplaceAll(refused.rest, "@6m", "@-30m")}, pool(1, "1.33", "1.33")}, nil},
		"a refusal, and a retry that goes through": {
			[]write{nodegroup, pool(0, "1.33", "1.33"), pool(6, "1.34", "1.33"), refused, {20, nodegroup.id, "", nodegroup.rest}, pool(40, "1.34", "1.34")},
			[]string{"nodegroup_update failed 5m0s", "nodegroup_update succeeded 34m0s"},
		},
		"a refusal, and a revert": {
			[]write{nodegroup, pool(0, "1.33", "1.33"), pool(6, "1.34", "1.33"), refused, pool(20, "1.33", "1.33"), {20, nodegroup.id, "", nodegroup.rest}},
			[]string{"nodegroup_update failed 5m0s"},
		},
		"an upgrade whose controller errs in between": {
			[]write{topology(0, "True", "ReconcileSucceeded"), topology(5, "False", "ClusterUpgrading"), topology(10, "False", "ReconcileFailed"),
				topology(30, "False", "ClusterUpgrading"), topology(40, "True", "ReconcileSucceeded")},
			[]string{"rollout succeeded 35m0s"},
		},
		"two images in a row": {
			slices.Concat([]write{pool(0, "1.33", "1.33"), image(0, "a", "i-1")}, submit(5, "b", "i-1"), submit(25, "c", "i-2"), []write{image(45, "c", "i-3")}),
			[]string{"nodegroup_update succeeded 20m0s", "nodegroup_update succeeded 20m0s"},
		},
		"an image that takes longer than its finding lasts": {
			slices.Concat([]write{pool(0, "1.33", "1.33"), image(0, "a", "i-1")}, submit(5, "b", "i-1"), []write{image(95, "b", "i-2")}),
			[]string{"nodegroup_update succeeded 1h30m0s"},
		},
		"a drain that times out": {[]write{drain(1, "Draining", "Info", ""), drain(11, "Draining", "Info", movedOn)}, []string{"drain failed 10m0s"}},
		"a drain that is left":   {[]write{drain(1, "Draining", "Info", ""), drain(4, "Draining", "Info", movedOn)}, []string{"drain abandoned 3m0s"}},
		"a drain that errs to the last": {
			[]write{drain(1, "DrainingFailed", "Warning", ""), {4, "Machine/m", "", gone}}, []string{"drain failed 3m0s", "delete succeeded 3m0s"},
		},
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
			switch o := m.Object(w.id, "", ""); w.rest {
			case gone:
				f.Delete(o.Key(), minute(w.minute))
			case submitted:
				at := minute(w.minute)
				f.LearnEvent(o.Kind, &resource.Event{Name: w.metadata, About: o.Key(), Reason: "SuccessfulUpdateEKSNodegroup", Message: w.metadata, First: at, Last: at, Count: 1}, at)
			default:
				f.Apply(m.Object(w.id, w.metadata, w.rest), minute(w.minute))
			}
		}
		if f.Advance(minute(120)); !slices.Equal(got, c.want) {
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
