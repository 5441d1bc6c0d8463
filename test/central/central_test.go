// Package central_test runs two clusters under one ruler that is not Prometheus.
// Each has a real API server, an exporter and a vmagent; above them stand
// VictoriaMetrics, vmalert and Alertmanager.
package central_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/monitoring"
)

// minute is how long a minute of the rules lasts here.
const minute = 2 * time.Second

// site is one cluster. Its node class is called default, like the other's, and is not ready.
type site struct {
	t        *testing.T
	name     string
	store    monitoring.Victoria
	cluster  *cluster.Cluster
	options  cluster.ExporterOptions
	exporter *cluster.Exporter
	agent    monitoring.Victoria
}

func startSite(t *testing.T, store monitoring.Victoria, name, env string) *site {
	s := &site{t: t, name: name, store: store, cluster: clustertest.Start(t, cluster.Options{}, clustertest.CRDs("NodePool", "EC2NodeClass")...)}
	pool := clustertest.NodePool("default")
	pool.Spec = clustertest.Fields{"template": clustertest.Fields{"spec": clustertest.Fields{
		"nodeClassRef": clustertest.Fields{"group": "karpenter.k8s.aws", "kind": "EC2NodeClass", "name": "default"},
	}}}
	clustertest.Must(t, s.cluster.Put(t.Context(), pool.JSON()))
	s.setSubnets("False", "SubnetsNotFound", "no subnet in "+name)

	config := fmt.Sprintf("{labels: {team: example.com/team}, fixedLabels: {env: %s}}", env)
	s.options = cluster.ExporterOptions{Binary: clustertest.Binary(t), Args: []string{"--config.file=" + clustertest.File(t, "config.yaml", config)}}
	s.startExporter()
	s.startAgent()
	return s
}

func (s *site) setSubnets(status, reason, message string) {
	class := clustertest.New("karpenter.k8s.aws/v1", "EC2NodeClass", "", "default",
		clustertest.Condition("SubnetsReady", status, reason, message), clustertest.Condition("Ready", status, reason, ""))
	class.Labels = map[string]string{"example.com/team": s.name + "-platform"}
	clustertest.Must(s.t, s.cluster.Put(s.t.Context(), class.JSON()))
}

func (s *site) startExporter() {
	exporter, err := s.cluster.StartExporter(s.t.Context(), s.options)
	clustertest.Must(s.t, err)
	s.t.Cleanup(exporter.Kill)
	s.exporter, s.options.Address = exporter, exporter.Address
}

func (s *site) startAgent() {
	agent, err := monitoring.StartAgent(s.t.Context(), s.store, s.name, s.exporter.Address, minute/2)
	clustertest.Must(s.t, err)
	s.t.Cleanup(agent.Stop)
	s.agent = agent
}

func TestTwoClustersUnderVmalert(t *testing.T) {
	store, err := monitoring.StartStore(t.Context())
	clustertest.Must(t, err)
	defer store.Stop()
	east, west := startSite(t, store, "east", "production"), startSite(t, store, "west", "staging")
	alertmanager, err := monitoring.StartAlertmanager(t.Context(), time.Second)
	clustertest.Must(t, err)
	defer alertmanager.Stop()
	ruler, err := monitoring.StartRuler(t.Context(), store, alertmanager, minute, "env", "team")
	clustertest.Must(t, err)
	defer ruler.Stop()

	var seen int
	// expect demands that the next pages are these, in any order.
	expect := func(want ...string) {
		t.Helper()
		all, err := alertmanager.Await(t.Context(), seen+len(want), 2*clustertest.Patience)
		if err != nil {
			t.Fatalf("%v\nvmalert's log:\n%s", err, ruler.Log())
		}
		if diff := cmp.Diff(want, describe(t, all[seen:])); diff != "" {
			t.Fatalf("pages (-want +got):\n%s", diff)
		}
		seen = len(all)
	}
	const (
		eastClass = "NodeClassNotReady east production east-platform: no subnet in east (used by the NodePools: default)"
		westClass = "NodeClassNotReady west staging west-platform: no subnet in west (used by the NodePools: default)"
		eastDown  = "ConditionExporterDown east production :"
		westDown  = "ConditionExporterDown west staging :"
	)

	t.Log("Objects of one name page apart.")
	expect("firing "+eastClass, "firing "+westClass)

	t.Log("One exporter goes down, and the other cluster falls silent. Both alert, and both pages outlast keep_firing_for.")
	east.exporter.Kill()
	west.agent.Stop()
	expect("firing "+eastDown, "firing "+westDown)

	t.Log("Meanwhile the trouble ends in one. Only that page resolves, and with its message.")
	west.setSubnets("True", "SubnetsReady", "")
	east.startExporter()
	west.startAgent()
	expect("resolved "+eastDown, "resolved "+westDown, "resolved "+westClass)

	t.Log("The other has stayed open through its exporter's restart.")
	east.setSubnets("True", "SubnetsReady", "")
	expect("resolved " + eastClass)

	if log := ruler.Log(); strings.Contains(log, "\terror\t") {
		t.Errorf("vmalert logged an error:\n%s", log)
	}
}

func describe(t *testing.T, notifications []monitoring.Notification) (lines []string) {
	t.Helper()
	for _, n := range notifications {
		for _, alert := range n.Alerts {
			l := alert.Labels
			line := fmt.Sprintf("%s %s %s %s %s: %s", alert.Status, l["alertname"], l["cluster"], l["env"], l["team"], alert.Annotations["message"])
			lines = append(lines, strings.TrimSpace(line))
			if n.Receiver != monitoring.Page || l["message"]+l["evidence"]+l["command"] != "" || !strings.Contains(n.Text, " "+l["cluster"]) {
				t.Errorf("the alert with the labels %v makes this notification:\n%s", l, n)
			}
		}
	}
	slices.Sort(lines)
	return lines
}
