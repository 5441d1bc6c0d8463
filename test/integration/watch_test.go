package integration

import (
	"fmt"
	"slices"
	"testing"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

func TestBothWaysOfStartingAWatch(t *testing.T) {
	t.Parallel()
	for name, streaming := range map[string]bool{"streaming list": true, "plain list": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := ct.Start(t, cluster.Options{NoStreamingLists: !streaming}, ct.CRDs("Machine")...)
			const count = 1200 // more than two pages of a list
			var machines [][]byte
			for i := range count {
				machines = append(machines, ct.Machine("team", fmt.Sprint("m", i)).JSON())
			}
			ct.Must(t, c.Load(t.Context(), machines))

			e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
			ct.Expect(t, e, ct.Count(count, ct.Status, "condition", "Ready", "status", "True", "state", "ok"))

			ct.Must(t, c.Put(t.Context(), ct.Machine("team", "m1", ct.Condition("Ready", "False", "NotReady", "")).JSON()))
			ct.Must(t, c.Delete(t.Context(), machines[2]))
			ct.Await(t, e, ct.Patience,
				ct.Count(count-1, ct.Status),
				ct.Count(1, ct.Status, "name", "m1", "status", "False"),
				ct.Sum(1, "kube_condition_transitions_total", "kind", "Machine", "condition", "Ready", "status", "False"))

			server, err := c.ScrapeAPIServer(t.Context())
			ct.Must(t, err)
			streams := server.Select("apiserver_watch_list_duration_seconds_count", "resource", "machines").Sum()
			lists := server.Select("apiserver_request_total", "resource", "machines", "verb", "LIST", "code", "200").Sum()
			if (streams > 0) != streaming || (lists > 0) == streaming {
				t.Errorf("the API server answered %v streaming lists and %v plain ones", streams, lists)
			}
		})
	}
}

func TestAnySubsetOfTheProjects(t *testing.T) {
	t.Parallel()
	unrelated := cluster.SmallCRD(story.Kind{Group: "example.com", Version: "v1", Kind: "Widget", Plural: "widgets", HasConditions: true})
	c := ct.Start(t, cluster.Options{}, unrelated)
	for _, test := range []struct {
		name          string
		kinds, others []string // installed, and watched besides
		object        ct.Object
	}{
		{name: "none"},
		{name: "Karpenter", kinds: []string{"NodePool", "NodeClaim", "EC2NodeClass"}, others: []string{"Event"}, object: ct.NodePool("a")},
		{name: "Cluster API", kinds: []string{"Cluster", "Machine"}, object: ct.Machine("team", "a")},
		{
			name: "CAPA", kinds: []string{"AWSManagedMachinePool"}, others: []string{"Event"},
			object: ct.New("infrastructure.cluster.x-k8s.io/v1beta2", "AWSManagedMachinePool", "team", "a", ct.Condition("Ready", "True", "", "")),
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			crds := ct.CRDs(test.kinds...)
			ct.Must(t, c.InstallCRDs(t.Context(), crds...))
			defer func() { ct.Must(t, c.DeleteCRDs(t.Context(), crds...)) }()
			objects := min(len(crds), 1)
			if objects > 0 {
				ct.Must(t, c.Put(t.Context(), test.object.JSON()))
			}
			watched := slices.Concat(test.kinds, test.others, []string{"CustomResourceDefinition"})
			checks := []ct.Check{ct.Count(len(watched), ct.WatchUp), ct.Count(objects, ct.Status, "name", "a", "state", "ok")}
			for _, kind := range watched {
				checks = append(checks, ct.Sum(1, ct.WatchUp, "kind", kind))
			}
			ct.Expect(t, ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig}), checks...)
		})
	}
}
