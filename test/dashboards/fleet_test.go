package dashboards_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/replay"
	"kube-condition-exporter/test/story"
)

func TestClustersOfTheSameNamesStayApart(t *testing.T) {
	needGrafana(t)
	s := load(t, "capi-drain-pdb-rollout")
	r := play(t, replay.Setup{Replicas: 2}, replay.Cluster{Story: s, Label: "east"}, replay.Cluster{Story: s, Label: "west", Delay: 30 * time.Minute})
	v := view{database: r, at: minute(50)}
	v.shows(t, screen{
		"fleet/Due now":    {{"Prometheus": "east", "Object link": "~&var-cluster=east&"}},
		"fleet/Clusters":   {{"Prometheus": "east", "warning": "1"}, {"Prometheus": "west", "warning": "0"}},
		"updates/Draining": tile("2", "text"),
		"updates/Drains":   {{"Prometheus": "east", "Due in": "due"}, {"Prometheus": "west", "Due in": "14.9 mins", "Message": ""}},
	})
	v.with(map[string]string{"cluster": "west"}).shows(t, screen{"fleet/Due": nothingDue(), "updates/Drains": {{"Prometheus": "west"}}})
}

func TestAFilterThatMatchesNothingIsNotGreen(t *testing.T) {
	needGrafana(t)
	v := viewOf(t, "capi-drain-pdb-rollout", 50)
	noMatch := tile("Nothing matches", "purple")
	for _, variable := range []string{"cluster_name", "namespace", "pool"} {
		v.with(map[string]string{variable: "misspelt"}).shows(t, screen{
			"fleet/Due": noMatch, "fleet/Findings": noMatch, "fleet/Objects": noMatch, "fleet/Findings by activity": nil,
			"updates/Due": noMatch, "updates/Updating": noMatch, "updates/Draining": noMatch, "updates/Drains": nil, "updates/Rollout progress": nil,
		})
	}
	v.with(map[string]string{"cluster": "misspelt"}).shows(t, screen{"fleet/Due": tile("No data", "purple")})
}

func TestThePoolVariableNarrowsClaims(t *testing.T) {
	needGrafana(t)
	v := viewOf(t, "karpenter-never-initialized-2025", 45)
	v.with(map[string]string{"pool": "gpu"}).shows(t, screen{"karpenter/Due": tile("1", "red"), "karpenter/Pools": {{"Pool": "gpu"}}})
	v.with(map[string]string{"pool": "misspelt"}).shows(t, screen{"karpenter/Claims by stage": nil, "karpenter/Drifted claims": nil})
}

func TestHealthyLooksDifferentFromBlind(t *testing.T) {
	needGrafana(t)
	v := view{database: play(t, replay.Setup{},
		replay.Cluster{Story: load(t, "capa-healthy-eks-leftovers"), Label: "east", Faults: []replay.Fault{
			{Kind: replay.CutOff, From: 20 * time.Minute, To: 40 * time.Minute},
			{Kind: replay.Crashed, From: 60 * time.Minute, To: 80 * time.Minute},
		}})}
	noData := tile("No data", "purple")
	v.atMinute(-60).shows(t, screen{"fleet/Due": noData, "fleet/Exporter": noData})
	v.atMinute(10).shows(t, screen{"fleet/Due": nothingDue(), "fleet/Exporter": tile("Watching", "green")})
	v.atMinute(30).shows(t, screen{"fleet/Due": noData, "fleet/Exporter": tile("Watch failing", "orange"), "fleet/Findings by activity": nil})
	v.atMinute(70).shows(t, screen{"fleet/Due": noData, "fleet/Exporter": tile("Down", "red")})
	v.atMinute(90).shows(t, screen{"fleet/Due": nothingDue(), "fleet/Exporter": tile("Watching", "green")})
}

// flood is 70 stuck drains in one pool, in a namespace that looks like a number.
func flood(t *testing.T) *story.Story {
	t.Helper()
	var text strings.Builder
	text.WriteString("story: A budget blocks every drain.\ncrds: 2026\nuntil: 31m\nexpect: []\nsteps:\n- at: 0m\n  apply:\n")
	for i := range 70 {
		fmt.Fprintf(&text, `  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: workers-%[1]d, namespace: "123456789012", uid: uid-%[1]d, creationTimestamp: "@-72h", deletionTimestamp: "@-1h",
      labels: {cluster.x-k8s.io/cluster-name: "1e3", cluster.x-k8s.io/deployment-name: workers}}
    spec: {clusterName: "1e3"}
    status:
      nodeRef: {name: node-%[1]d}
      deletion: {nodeDrainStartTime: "@-1h"}
      conditions: [{type: Deleting, status: "True", reason: DrainingNode, message: Drain not completed yet, lastTransitionTime: "@-1h"}]
`, i)
	}
	s, err := story.Parse([]byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAFloodIsSummedUpBelowAPage(t *testing.T) {
	needGrafana(t)
	page := load(t, "capa-update-rejected")
	page.Until = minute(30)
	r := play(t, replay.Setup{Replicas: 2}, replay.Cluster{Story: flood(t), Label: "east"}, replay.Cluster{Story: page, Label: "west"})
	v := view{database: r, at: minute(30)}
	v.shows(t, screen{
		"fleet/Findings": tile("71", "text"),
		"fleet/Summary": {
			{"Finding": "NodegroupUpdateFailed", "Status": "critical", "Count": "1"},
			{
				"Cluster": "1e3", "Namespace": "123456789012", "Pool": "workers", "Finding": "NodeDrainStuck", "Status": "warning",
				"Reason": "DrainingNode", "Count": "50", "Oldest": "1.5 hours",
				"Pool link": "~&var-cluster=east&var-cluster_name=1e3&var-namespace=123456789012&var-pool=workers",
			},
			{"Pool": "workers", "Finding": "drain", "Status": "not listed", "Count": "20"},
		},
	})
	// Every panel is run, as many findings in one pool can break a join.
	due := v.display(t)["fleet/Due now"]
	if len(due) != 51 {
		t.Fatalf("%d findings are listed as due", len(due))
	}
	require(t, due[0]["Status"] == "critical", "the first is %q", due[0])
	require(t, row{"Object": "~Machine 123456789012/", "Object link": "~&var-namespace=123456789012&"}.matches(due[1]), "the second is %q", due[1])
}
