package resource

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/exporter/catalog"
)

func newDecoder(t testing.TB, group, kind string, dropped func(Loss)) *Decoder {
	t.Helper()
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	return NewDecoder(known.Kind(catalog.GroupKind{Group: group, Kind: kind}), Options{Catalog: known, ClusterName: "local", Dropped: dropped})
}

func decode(t *testing.T, kind, json string) (*Object, map[Loss]int) {
	t.Helper()
	losses := map[Loss]int{}
	object, _, err := newDecoder(t, "cluster.x-k8s.io", kind, func(l Loss) { losses[l]++ }).Decode(jx.DecodeStr(json))
	if err != nil {
		t.Fatal(err)
	}
	return object, losses
}

func exported(o *Object) (lines []string) {
	for c := range o.Conditions {
		if !c.Shadowed {
			lines = append(lines, fmt.Sprintf("%s=%s/%s/%s %s @%d", c.Type, c.Status, c.Reason, c.Severity, c.State, c.Changed))
		}
	}
	return lines
}

func TestBothListsReadAlikeInEveryRelease(t *testing.T) {
	const (
		newer = `[{"type":"Ready","status":"False","reason":"NotReady","lastTransitionTime":"1970-01-01T00:01:00Z"},
			{"type":"NodeHealthy","status":"Unknown","reason":"ConnectionDown"}]`
		older = `[{"type":"Ready","status":"False","severity":"Warning","reason":"DrainingFailed @ Machine/x","lastTransitionTime":"1970-01-01T00:02:00Z"},
			{"type":"NodeHealthy","status":"False","severity":"Error","reason":"NodeNotFound"},
			{"type":"DrainingSucceeded","status":"False","severity":"Warning","reason":"DrainingFailed @ /x"}]`
	)
	want := []string{
		"Ready=False/NotReady/Warning failed @60", "NodeHealthy=Unknown/ConnectionDown/ unknown @0",
		"DrainingSucceeded=False/DrainingFailed/Warning failed @0",
	}
	for _, status := range []string{
		`{"conditions":` + older + `,"v1beta2":{"conditions":` + newer + `}}`,
		`{"conditions":` + newer + `,"deprecated":{"v1beta1":{"conditions":` + older + `}}}`,
	} {
		object, _ := decode(t, "Machine", `{"metadata":{"name":"m"},"status":`+status+`}`)
		if diff := cmp.Diff(want, exported(object)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestOneBadFieldCostsOnlyItself(t *testing.T) {
	object, losses := decode(t, "Machine", `{"metadata":{"name":"m","labels":[1],"generation":1e99,"ownerReferences":[3,{"name":{}}]},
		"spec":"x","status":{"nodeRef":7,"deletion":[],"v1beta2":null,"conditions":[
			7, {"status":"True"}, {"type":["Ready"]},
			{"type":"Ready","status":"True","lastTransitionTime":"1970-01-01T00:02:00Z"},
			{"type":"Ready","status":"False","lastTransitionTime":"1970-01-01T00:01:00Z"},
			{"type":"AReady","status":1,"reason":5,"severity":"Dire","message":{},"lastTransitionTime":"yesterday"},
			{"type":"BReady","status":"False","reason":"The pool is \"busy\""}]}}`)
	want := []string{"Ready=True// ok @120", "AReady=Unknown// unknown @0", "BReady=False/Other/ failed @0"}
	if diff := cmp.Diff(want, exported(object)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(map[Loss]int{LostMalformedCondition: 3, LostMalformedField: 3, LostRepeatedCondition: 1}, losses); diff != "" {
		t.Error(diff)
	}
	if got := object.Condition("BReady").Message; got != `The pool is "busy"` {
		t.Errorf("a free-text reason should become the message, got %q", got)
	}
}

func TestAFloodOfConditionsCannotPushOutAKnownOne(t *testing.T) {
	var flood strings.Builder
	for i := range 10000 {
		fmt.Fprintf(&flood, `{"type":"T%d","status":"True"},`, i)
	}
	object, losses := decode(t, "Machine", `{"metadata":{"name":"m"},"status":{"conditions":[`+flood.String()+
		`{"type":"DrainingSucceeded","status":"False","message":"`+strings.Repeat("é", 1<<19)+`"}]}}`)
	drain := object.Condition("DrainingSucceeded")
	if object.ConditionCount() != MaxConditions+1 || !drain.Exists() || len(drain.Message) > MaxMessageBytes {
		t.Fatalf("kept %d conditions", object.ConditionCount())
	}
	if diff := cmp.Diff(map[Loss]int{LostExcessCondition: 10000 - MaxConditions, LostMessageTail: 1}, losses); diff != "" {
		t.Error(diff)
	}
}

func TestWhatAnObjectBelongsTo(t *testing.T) {
	owner := func(kind, name string) string {
		return `"ownerReferences":[{"apiVersion":"v1","kind":"Secret","name":"s","controller":true},{"apiVersion":"cluster.x-k8s.io/v1beta2","kind":"` + kind + `","name":"` + name + `"}]`
	}
	for _, c := range []struct{ kind, metadata, spec, cluster, pool string }{
		{"Cluster", `"labels":{}`, ``, "x", ""},
		{"MachineDeployment", `"labels":{}`, `"clusterName":"a"`, "a", "x"},
		{"MachineHealthCheck", owner("Cluster", "a"), ``, "a", ""},
		{"Machine", `"labels":{"cluster.x-k8s.io/cluster-name":"a","cluster.x-k8s.io/deployment-name":"d"}`, ``, "a", "d"},
		{"Machine", `"labels":{"cluster.x-k8s.io/pool-name":"hash_abc_z"},` + owner("MachinePool", "long"), ``, "local", "long"},
	} {
		o, _ := decode(t, c.kind, `{"metadata":{"name":"x",`+c.metadata+`},"spec":{`+c.spec+`}}`)
		if o.Cluster != c.cluster || o.Pool != c.pool {
			t.Errorf("%+v: cluster %q, pool %q", c, o.Cluster, o.Pool)
		}
	}
}

func TestAMachinePoolsFalseCountsAreLeftOut(t *testing.T) {
	o, _ := decode(t, "MachinePool", `{"apiVersion":"cluster.x-k8s.io/v1beta2","metadata":{"name":"p"},"spec":{"replicas":5},
		"status":{"replicas":4,"upToDateReplicas":5,"readyReplicas":4,"availableReplicas":4,"deprecated":{"v1beta1":{}}}}`)
	if s := o.Scale; s.Desired != 5 || s.Current != 4 || s.UpToDate != Unreported || s.Available != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestManagedFieldsDateAPause(t *testing.T) {
	o, _ := decode(t, "Cluster", `{"metadata":{"name":"c","managedFields":[
		{"time":"1970-01-01T01:00:00Z"},{"time":"1970-01-01T02:00:00Z"},{"subresource":"status","time":"1970-01-01T03:00:00Z"}]},"spec":{"paused":true}}`)
	if !o.PausesCluster || o.Edit.At.Sub(0) != 2*time.Hour {
		t.Errorf("paused %t at %d", o.PausesCluster, o.Edit.At)
	}
}

func TestObjectState(t *testing.T) {
	for _, c := range []struct {
		kind, status string
		want         catalog.State
	}{
		{"Machine", `null`, catalog.Unknown},
		{"Machine", `{"conditions":[{"type":"Ready","status":"True"}]}`, catalog.OK},
		{"Machine", `{"failureReason":"Gone","conditions":[{"type":"Ready","status":"True"}]}`, catalog.Failed},
		{"MachinePool", `{"failureReason":"Stale","conditions":[{"type":"Ready","status":"True"}]}`, catalog.OK},
		{"Machine", `{"conditions":[{"type":"Ready","status":"False","reason":"NotReady"},{"type":"InfrastructureReady","status":"False","reason":"InstanceNotReady"}]}`, catalog.Progressing},
		{"Machine", `{"nodeRef":{"name":"n"},"conditions":[{"type":"NodeReady","status":"False","reason":"NodeNotReady"}]}`, catalog.Failed},
		{"MachineDeployment", `{"conditions":[{"type":"MachinesReady","status":"False","reason":"NotReady"},{"type":"RollingOut","status":"True"}]}`, catalog.Progressing},
	} {
		if o, _ := decode(t, c.kind, `{"metadata":{"name":"x"},"status":`+c.status+`}`); o.State() != c.want {
			t.Errorf("%s %s is %s, want %s", c.kind, c.status, o.State(), c.want)
		}
	}
}
