package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLabelsAreReadOrFixedOrBoth(t *testing.T) {
	got := load(t, "labels: {team: example.com/team, env: env}\nfixedLabels: {env: staging, tier: 1}").Labels()
	if diff := cmp.Diff([]Label{{"env", "env", "staging"}, {"team", "example.com/team", ""}, {"tier", "", "1"}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheLastAWSRoleThatMatchesWins(t *testing.T) {
	const prod, orders = "arn:aws:iam::111122223333:role/reader", "arn:aws-cn:iam::444455556666:role/path/reader"
	catalog := load(t, `aws:
  enabled: true
  roles:
  - {match: {namespace: ["prod-*", live]}, arn: "`+prod+`"}
  - {match: {cluster_name: orders}, arn: "`+orders+`"}`)
	if !catalog.AWSEnabled() || load(t, "").AWSEnabled() {
		t.Error("AWS must be on only when the file says so")
	}
	for scope, want := range map[Scope]string{
		{Namespace: "dev"}: "", {Namespace: "live"}: prod, {Namespace: "prod-eu"}: prod, {Namespace: "prod-eu", ClusterName: "orders"}: orders,
	} {
		if got := catalog.AWSRole(scope); got != want {
			t.Errorf("%+v: got %q, want %q", scope, got, want)
		}
	}
}

func TestWhatCannotWorkIsRefusedWithItsFix(t *testing.T) {
	for _, test := range []struct{ config, want string }{
		{"labels: {namespace: ns}", `"namespace" is taken by the exporter's metrics`},
		{"fixedLabels: {cluster: eu}", `fixedLabels: the name "cluster" is taken`},
		{"labels: {__name__: x}", "is taken by Prometheus"},
		{"labels: {without: x}", "is taken by PromQL"},
		{"labels: {limit: x}", "is taken by the findings page"},
		{"labels: {example.com/team: team}", "is not a Prometheus label's name"},
		{"labels: {team: 'a b'}", "is not a Kubernetes label's key"},
		{"labels: {team: }", "is not a Kubernetes label's key"},
		{"fixedLabels: {env: }", "give it a value"},
		{"aws: {roles: [{arn: reader}]}", "is not a role's ARN"},
		{"aws: {enable: true}", "the keys here are enabled, roles"},
		{"watch: {add: [example.com/widgets]}", "such as example.com/Widget"},
		{"watch: {add: [example.com/v1]}", "leave the version out, and write example.com"},
		{"watch: {add: [apps/Deployment]}", "only custom resources"},
		{"watch: {add: [example.com/Widget], remove: [example.com]}", "watch.remove takes it away"},
		{"watch: {remove: [machinesets.cluster.x-k8s.io]}", "write cluster.x-k8s.io/MachineSet"},
		{"watch: {remove: [karpenter.sh/NodeClaims]}", "write karpenter.sh/NodeClaim"},
		{"kinds: {example.com/Widget: {role: resource}}", "Add it to watch.add"},
		{"kinds: {example.com/*: {role: resource}}", "Add it to watch.add"},
		{"overrides: [{match: {kind: machine}}]", "such as Machine"},
		{"overrides: [{match: {kind: [Machine, nodeclaims.karpenter.sh]}}]", "such as NodeClaim"},
		{"overrides: [{}, {match: {pool: 'orders-.*'}}]", `overrides[1]: pool: "orders-.*" can match nothing: it is no regular expression`},
		{"overrides: [{match: {cluster_name: 'prod-.*'}}]", "Write prod-*"},
		{"overrides: [{match: {kind: Machines}}]", "such as Machine"},
		{"overrides: [{match: {kind: Machinedeployment}}]", "such as MachineDeployment"},
		{"overrides: [{match: {kind: [MachineDeployment, NodePool]}, thresholds: {NodeDrainStuck: 1h}}]", "NodeDrainStuck is never on a MachineDeployment"},
		{"overrides: [{match: {kind: MachinePool}, thresholds: {NodegroupUpdateStuck: 2h}}]", "leave kind out, and name the pool"},
		{"overrides: [{match: {kind: Machine}, thresholds: {RolloutStuck: 2h}}]", "RolloutStuck is never on a Machine"},
		{"overrides: [{match: {kind: md}}]", "such as Machine"},
		{"aws: {roles: [{match: {kind: Machine}, arn: 'arn:aws:iam::111122223333:role/a'}]}", "AWS is never asked about a Machine"},
		{"watch: {add: [example.com], remove: [example.com]}", "watch.remove takes it away"},
		{"watch: {add: [example.com/v1*]}", "leave the version out"},
		{"kinds: {cluster.x-k8s.io/Machine: {conditions: {Ready: {exceptions: [{reasons: [Drain.*], signal: silent}]}}}}", "no regular expression"},
		{"kinds: {cluster.x-k8s.io/Machine: {conditions: {Ready: {ok: [Draining/Eror]}}}}", "after the slash write Error"},
		{"kinds: {cluster.x-k8s.io/Machine: {events: {Failed*: {signal: cause}}}}", "an Event's reason is no pattern"},
		{"overrides: [{match: [{pool: a}, {pool: b}]}]", "line 1: write keys with their values here"},
		{"overrides: {match: {pool: a}}", "line 1: write a list here"},
		{"watch: {add: example.com}", "line 1: write a list here"},
		{"watch: {add: [example.com/policies]}", "such as example.com/Policy"},
		{"watch: {add: [example.com/addresses]}", "such as example.com/Address"},
		{"watch: {groups: []}", "nothing is left to watch"},
		{"kinds: {cluster.x-k8s.io/Machine: {conditions: {'Ready|Available': {healthy: any}}}}", "an entry for each name"},
		{"kinds: {cluster.x-k8s.io/Machine: {conditions: {Ready: {failed: ['Waiting.*']}}}}", `"Waiting.*" can match nothing`},
		{"overrides: [{match: {cluster_name: 'a|b'}}]", "a list for several names"},
		{"overrides: [{match: {namespace: 'prod.*'}}]", "no regular expression"},
		{"overrides: [{match: {namespace: Prod}}]", "only lower-case"},
		{"overrides: [{match: {pool: db/orders}}]", "only lower-case"},
	} {
		if _, err := Load([]byte(test.config)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.config, err, test.want)
		}
	}
}

func TestTheFleetIsNotWalkedForAFileWithoutAMatch(t *testing.T) {
	load(t, "thresholds: {NodeDrainStuck: 1h}").Unmatched(nil, func(func(Scope) bool) { t.Error("it asked for the scopes") })
}

func TestWhatMatchesNothingInThisClusterIsListed(t *testing.T) {
	catalog := load(t, `
watch:
  groups: [cluster.x-k8s.io, karpenter.k8s.aws, eks.amazonaws.com/NodeClass, "*.cluster.x-k8s.io"]
  add: [widgets.example.com, example.org/Gadget, example.net]
  remove: [ipam.cluster.x-k8s.io, example.net/Things, ipam.clusters.x-k8s.io]
kinds:
  "*/Machine": {role: machine}
  cluster.x-k8s.io/Mashine: {role: machine}
overrides:
- match: {kind: "*Machine", namespace: db, cluster_name: Prod_EU, pool: "pg-[0-9]"}
- match: {pool: [pg-1, "orders.*"]}
- match: {namespace: web, pool: pg-1}
- match: {pool: ""}
`)
	got := catalog.Unmatched(
		[]GroupKind{{"cluster.x-k8s.io", "Machine"}, {"example.net", "Thing"}},
		slices.Values([]Scope{{"Machine", "db", "Prod_EU", "pg-1"}, {"Machine", "web", "shop", "orders-a"}}))
	want := []string{
		`watch.add: "widgets.example.com" matches no kind with conditions in this cluster. If it is a CRD's name, write example.com/Widget.`,
		`watch.add: "example.org/Gadget" matches no kind with conditions in this cluster.`,
		`watch.remove: "example.net/Things" matches no kind. Write example.net/Thing.`,
		`watch.remove: "ipam.clusters.x-k8s.io" matches no kind that would be watched.`,
		`kinds: "cluster.x-k8s.io/Mashine" matches no kind with conditions in this cluster.`,
		`overrides[1]: pool: "orders.*" matches no object. Write * alone for any text.`,
		`overrides[2]: no object matches all of its keys at once.`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
