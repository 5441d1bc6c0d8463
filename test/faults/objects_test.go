package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// The limits that the manual states.
const (
	maxConditions   = 64
	maxMessageBytes = 1024
)

func TestObjects(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine", "MachineSet", "MachineDeployment", "KubeadmConfig")...)
	put(t, c, ct.Machine("bystander", "healthy"))
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, Env: frequentGC})
	for _, test := range []struct {
		name string
		run  func(*testing.T, *cluster.Cluster, *cluster.Exporter)
	}{
		{"a name is reused", testNameReused},
		{"owners form a cycle", testOwnerCycles},
		{"type and reason change on every write", testEverChanging},
		{"secrets", testSecrets},
		{"malformed", testMalformed},
		{"oversized", testOversized},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.run(t, c, e)
			ct.Expect(t, e, everyWatch(1), ct.Count(1, ct.Status, "namespace", "bystander", "state", "ok"))
			ct.Page(t, e, "/", http.StatusOK)
			if findings := ct.Page(t, e, "/findings.json", http.StatusOK); !json.Valid([]byte(findings)) {
				t.Errorf("/findings.json is not JSON: %.500s", findings)
			}
		})
	}
	// The first list takes another way through the decoder than a later event.
	want := len(ct.Expect(t, e).Select(ct.Status))
	for _, streaming := range []string{"true", "false"} {
		fresh := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, Env: []string{"KUBE_FEATURE_WatchListClient=" + streaming}})
		ct.Expect(t, fresh, everyWatch(1), ct.Count(want, ct.Status))
	}
}

func overdue(namespace, name, message string) ct.Object {
	return ct.DrainingMachine(namespace, name, time.Now().Add(-time.Hour), message)
}

func testMalformed(t *testing.T, c *cluster.Cluster, e *cluster.Exporter) {
	const ns = "malformed"
	good := ct.Condition("Ready", "True", "Ready", "")
	withStatus := func(name string, status ct.Fields) ct.Object {
		machine := ct.Machine(ns, name)
		machine.Status = status
		return machine
	}
	future := ct.Condition("Ready", "False", "NotReady", "")
	future["lastTransitionTime"] = "2999-01-01T00:00:00Z"
	const awkward = "a \"quote\", a \\ and\na line} 1\n# EOF <script>alert(1)</script>"
	objects := []ct.Object{
		withStatus("not-a-list", ct.Fields{"conditions": "none", "v1beta2": 3, "deprecated": ct.Fields{"v1beta1": ct.Fields{"conditions": good}}}),
		withStatus("bad-items", ct.Fields{"conditions": []any{7, "x", []any{}, ct.Fields{}, ct.Fields{"type": 1, "status": true}, good}}),
		withStatus("bad-fields", ct.Fields{
			"nodeRef": 5, "deletion": "soon", "observedGeneration": "one", "replicas": []int{1}, "failureReason": ct.Fields{}, "phase": 1.5,
			"conditions": []ct.Fields{{"type": "Ready", "status": "True", "reason": 4, "message": []int{}, "lastTransitionTime": "yesterday"}},
		}),
		ct.Machine(ns, "repeated", good, good, ct.Condition("Ready", "False", "NotReady", "")),
		ct.Machine(ns, "undated", ct.Fields{"type": "Ready", "status": "False"}),
		ct.Machine(ns, "future", future),
		ct.Machine(ns, "odd-words", ct.Condition(awkward, "maybe", awkward, "")),
		overdue(ns, "awkward", awkward),
	}
	put(t, c, objects...)
	ct.Must(t, c.Put(t.Context(), bytes.ReplaceAll(overdue(ns, "not-utf8", "bad BYTES here").JSON(), []byte("BYTES"), []byte("\xff\xc0\\ud800"))))

	scrape := ct.Await(t, e, ct.Patience,
		ct.Count(len(objects)+1, ct.ObjectState, "namespace", ns),
		ct.Count(0, ct.Status, "name", "not-a-list"),
		ct.Count(1, ct.Status, "name", "bad-items"), ct.Count(1, ct.Status, "name", "bad-fields", "status", "True"),
		ct.Count(1, ct.Status, "name", "repeated"), ct.Count(1, ct.Status, "name", "undated"),
		ct.Count(0, ct.LastTransition, "name", "undated"), ct.Count(0, ct.LastTransition, "name", "bad-fields"),
		ct.Sum(32472144000, ct.LastTransition, "name", "future"),
		due(false, ns, "undated"), due(false, ns, "future"),
		ct.Count(1, ct.FindingInfo, "name", "awkward"), ct.Count(1, ct.FindingInfo, "name", "not-utf8"))
	for _, sample := range scrape.Select(ct.Status, "namespace", ns) {
		if status := sample.Labels["status"]; status != "True" && status != "False" && status != "Unknown" {
			t.Errorf("a status outside the API's three: %s", sample)
		}
	}
	if message := scrape.Select(ct.FindingInfo, "name", "awkward")[0].Labels["message"]; strings.Join(strings.Fields(message), " ") != strings.Join(strings.Fields(awkward), " ") {
		t.Errorf("the message is %q, want %q", message, awkward)
	}
	if page := ct.Page(t, e, "/?namespace="+ns, http.StatusOK); !strings.Contains(page, "&lt;script&gt;alert(1)") || strings.Contains(page, "<script>alert(1)") {
		t.Error("the page does not show the message as text")
	}
}

func testOversized(t *testing.T, c *cluster.Cluster, e *cluster.Exporter) {
	const ns = "oversized"
	before := ct.Expect(t, e)
	var many []ct.Fields
	for i := range 10_000 {
		many = append(many, ct.Fields{"type": fmt.Sprint("Type", i), "status": "True"})
	}
	huge := strings.Repeat("é ", 1<<20/3)
	put(t, c, ct.Machine(ns, "many", many...), ct.Machine(ns, "long-words", ct.Condition(strings.Repeat("T", 1e5), "False", strings.Repeat("R", 1e5), "")))
	const wordy = 20
	for i := range wordy {
		put(t, c, overdue(ns, fmt.Sprint("wordy", i), fmt.Sprint(i, huge)))
	}
	scrape := ct.Await(t, e, ct.Patience, ct.Count(wordy, ct.FindingInfo, "namespace", ns, "activity", "drain"), ct.Count(maxConditions, ct.Status, "name", "many"))
	for _, sample := range scrape {
		for name, value := range sample.Labels {
			if len(value) > maxMessageBytes || !utf8.ValidString(value) {
				t.Errorf("%s has a %s of %d bytes: %.40q", sample.Name, name, len(value), value)
			}
		}
	}
	if dropped := scrape.Select(ct.Dropped).Sum() - before.Select(ct.Dropped).Sum(); dropped < 10_000-maxConditions {
		t.Errorf("only %v drops were counted:\n%s", dropped, scrape.Select(ct.Dropped))
	}
	// The 20 MB of messages are not kept.
	ct.Await(t, e, ct.Patience, atMost(before.Select(liveHeap).Sum()+10e6, liveHeap))
}

func testNameReused(t *testing.T, c *cluster.Cluster, e *cluster.Exporter) {
	const ns = "reused"
	put(t, c, overdue(ns, "machine", ""))
	ct.Await(t, e, ct.Patience, due(true, ns, "machine"), ct.Count(1, ct.ObjectState, "namespace", ns, "pool", "workers"))

	// With no deletion between them, as after a gap in the watch.
	dueAt := time.Now().Add(25 * time.Minute)
	successor := ct.DrainingMachine(ns, "machine", dueAt, "")
	successor.UID, successor.Labels = "another", nil
	put(t, c, successor)
	ct.Await(t, e, ct.Patience,
		ct.Sum(float64(dueAt.Unix()), ct.FindingDue, "namespace", ns),
		ct.Count(1, ct.ObjectState, "namespace", ns), ct.Count(1, ct.ObjectState, "namespace", ns, "pool", ""))
}

func testOwnerCycles(t *testing.T, c *cluster.Cluster, e *cluster.Exporter) {
	const ns, version = "cycles", "cluster.x-k8s.io/v1beta2"
	unready := ct.Condition("MachinesReady", "False", "NotReady", "")
	machine, narcissus := overdue(ns, "machine", ""), overdue(ns, "narcissus", "")
	set, deployment := ct.New(version, "MachineSet", ns, "set", unready), ct.New(version, "MachineDeployment", ns, "deployment", unready)
	ownedBy := func(object, owner ct.Object) ct.Object {
		object.Labels = nil // leave only the owners to lead to a pool
		object.OwnerReferences = []metav1.OwnerReference{{APIVersion: version, Kind: owner.Kind, Name: owner.Name, UID: owner.UID, Controller: new(true)}}
		return object
	}
	put(t, c, ownedBy(machine, set), ownedBy(set, deployment), ownedBy(deployment, machine), ownedBy(narcissus, narcissus))
	ct.Await(t, e, ct.Patience, ct.Count(4, ct.ObjectState, "namespace", ns), due(true, ns, "machine"), due(true, ns, "narcissus"))
}

func testEverChanging(t *testing.T, c *cluster.Cluster, e *cluster.Exporter) {
	const ns, writes = "changing", 1500
	before := ct.Expect(t, e)
	seen := map[string]bool{}
	for i := range writes {
		// Each new type makes a transition, which a counter would keep for ever.
		for _, status := range []string{"False", "True"} {
			machine := overdue(ns, "machine", fmt.Sprintf("attempt %d failed, RequestID: %08x-1111-2222-3333-444455556666", i, i))
			machine.Status["conditions"] = append(machine.Status["conditions"].([]ct.Fields),
				ct.Condition(fmt.Sprint("Type", i), status, "", ""), ct.Condition("Ready", "False", fmt.Sprint("Reason", i), ""))
			put(t, c, machine)
		}
		if (i+1)%50 == 0 {
			scrape := ct.Await(t, e, ct.Patience, ct.Count(1, ct.Status, "condition", fmt.Sprint("Type", i), "status", "True"), ct.Count(3, ct.Status, "namespace", ns))
			seen[scrape.Select(ct.FindingInfo, "namespace", ns).String()] = true
		}
	}
	if len(seen) > 5 {
		t.Errorf("30 scrapes saw %d different info series", len(seen))
	}
	after := ct.Expect(t, e, atMost(before.Select(liveHeap).Sum()+5e6, liveHeap))
	if added := len(after) - len(before); added > writes/2 || after.Select(ct.Dropped).Sum() == before.Select(ct.Dropped).Sum() {
		t.Errorf("%d types added %d series, and these drops:\n%s", writes, added, after.Select(ct.Dropped))
	}
}
