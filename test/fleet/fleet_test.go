package fleet

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type decoded struct {
	Kind     string
	Metadata metav1.ObjectMeta
	Status   struct{ Conditions []metav1.Condition }
}

func generate(t *testing.T, options Options) *Fleet {
	t.Helper()
	options.Now = time.Date(2026, 10, 1, 12, 0, 0, 0, time.UTC)
	f, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func decode(t *testing.T, object Object) decoded {
	t.Helper()
	var d decoded
	if err := json.Unmarshal(object.JSON, &d); err != nil || bytes.Contains(object.JSON, []byte("$")) {
		t.Fatalf("%s is not finished JSON (%v): %s", object.Name, err, object.JSON)
	}
	return d
}

func (d decoded) condition(conditionType string) metav1.Condition {
	return d.Status.Conditions[slices.IndexFunc(d.Status.Conditions, func(c metav1.Condition) bool { return c.Type == conditionType })]
}

func TestObjectsAreDistinctAndFollowTheirOwners(t *testing.T) {
	f := generate(t, Options{Machines: 300, Failing: 30})
	counts, uids := map[string]int{}, map[string]string{}
	for object := range f.Objects() {
		d := decode(t, object)
		if d.Kind != object.Kind.Kind || d.Metadata.Name != object.Name || d.Metadata.Namespace != object.Namespace {
			t.Errorf("%s %s/%s is encoded as %s %s/%s", object.Kind.Kind, object.Namespace, object.Name, d.Kind, d.Metadata.Namespace, d.Metadata.Name)
		}
		for _, owner := range d.Metadata.OwnerReferences {
			if got := uids[string(owner.UID)]; got != owner.Kind+"/"+owner.Name {
				t.Errorf("%s is owned by %s/%s, but that uid belongs to %q", object.Name, owner.Kind, owner.Name, got)
			}
		}
		for _, c := range d.Status.Conditions {
			if at := c.LastTransitionTime.Time; at.Before(d.Metadata.CreationTimestamp.Time) || at.After(f.options.Now) {
				t.Errorf("%s of %s changed at %s, outside the object's life", c.Type, object.Name, at)
			}
		}
		if _, taken := uids[string(d.Metadata.UID)]; taken {
			t.Errorf("uid %s is used twice", d.Metadata.UID)
		}
		uids[string(d.Metadata.UID)] = d.Kind + "/" + object.Name
		counts[d.Kind]++
	}
	want := map[string]int{
		"Machine": 300, "AWSMachine": 300, "KubeadmConfig": 300, "NodeClaim": 300, "NodePool": 2,
		"Cluster": 6, "AWSCluster": 6, "KubeadmControlPlane": 6, "MachineDeployment": 30, "MachineSet": 30,
	}
	if !reflect.DeepEqual(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

func TestTheSeedDecidesTheFleet(t *testing.T) {
	objects := func(seed uint64) []Object {
		return slices.Collect(generate(t, Options{Machines: 50, Seed: seed}).Objects())
	}
	if !reflect.DeepEqual(objects(1), objects(1)) {
		t.Error("one seed gave two fleets")
	}
	if reflect.DeepEqual(objects(1), objects(2)) {
		t.Error("two seeds gave one fleet")
	}
}

func TestAMachineChangesStateAndKeepsItsIdentity(t *testing.T) {
	f := generate(t, Options{Machines: 50})
	for _, test := range []struct {
		state             State
		condition, reason string
	}{
		{NodeNotReady, "NodeReady", "NodeNotReady"},
		{Recovered, "NodeReady", "NodeReady"},
		{Outdated, "UpToDate", "NotUpToDate"},
		{DrainBlocked, "Deleting", "DrainingNode"},
	} {
		for _, i := range []int{0, 49} {
			before, after := decode(t, f.Members(i)[0]), decode(t, f.Machine(i, test.state, f.options.Now))
			if c := after.condition(test.condition); c.Reason != test.reason || !c.LastTransitionTime.Time.Equal(f.options.Now) {
				t.Errorf("machine %d, %s: got %+v, want reason %s as of now", i, test.state, c, test.reason)
			}
			if before.Metadata.UID != after.Metadata.UID || len(before.Status.Conditions) != len(after.Status.Conditions) {
				t.Errorf("machine %d, %s: the uid or the number of conditions changed", i, test.state)
			}
		}
	}
}

func TestFailuresAreSpreadOverPools(t *testing.T) {
	f := generate(t, Options{Machines: 200, Failing: 100})
	failing, pools := 0, map[string]bool{}
	for i := range f.Machines() {
		d := decode(t, f.Members(i)[0])
		if d.condition("Ready").Status == metav1.ConditionFalse {
			failing++
			pools[d.Metadata.Labels["cluster.x-k8s.io/deployment-name"]] = true
		}
	}
	if failing != 100 || len(pools) != 20 {
		t.Errorf("%d machines fail in %d pools, want 100 in 20", failing, len(pools))
	}
}

func TestImpossibleFleetsAreRefused(t *testing.T) {
	for _, options := range []Options{{}, {Machines: 70}, {Machines: 50, Failing: 48}, {Machines: 50, Failing: -1}} {
		if _, err := New(options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
