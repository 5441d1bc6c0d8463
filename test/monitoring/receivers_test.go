package monitoring_test

import (
	"html"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/common/model"

	"kube-condition-exporter/test/monitoring"
)

// clusterText has everything that Slack or Alertmanager could take for more than text.
const clusterText = "<!channel> <@U012AB3CD> @here #ops <https://example.com|click> https://example.com/a www.example.com a@example.com " +
	":fire: *bold* `code` &lt; {{ .Status }}"

func failedUpdate() model.Alert {
	a := alert("NodegroupUpdateFailed", "critical", labels{"name": "general", "cluster_name": "orders"})
	a.Annotations = labels{
		"description": "In east: general # " + clusterText,
		"command":     "echo pool.cluster.x-k8s.io 'spec.nodeName=a.example.com'",
		"finding_url": "https://conditions.example.com/?kind=Pool&name=general",
	}
	return a
}

func must(t *testing.T, alertmanager *monitoring.Alertmanager, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v\n%s", err, alertmanager.Log())
	}
}

func TestPagerDutyOpensAndResolvesOneIncident(t *testing.T) {
	t.Parallel()
	type event struct {
		Action  string `json:"event_action"`
		Key     string `json:"dedup_key"`
		Payload struct {
			Summary, Severity, Source string
			Details                   struct{ Firing string } `json:"custom_details"`
		}
		Links []struct{ Href string }
	}
	alertmanager := startAlertmanager(t, "receiver: page", "receiver: pagerduty")
	update := failedUpdate()
	post(t, alertmanager, update)
	var opened, resolved event
	must(t, alertmanager, alertmanager.PagerDuty.Await(t.Context(), 1, &opened))
	update.EndsAt = time.Now()
	post(t, alertmanager, update)
	must(t, alertmanager, alertmanager.PagerDuty.Await(t.Context(), 2, &resolved))

	page := opened.Payload
	got := []string{opened.Action, page.Summary, page.Severity, page.Source, resolved.Action, resolved.Key}
	want := []string{"trigger", "NodegroupUpdateFailed on general in orders", "critical", "orders", "resolve", opened.Key}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("events (-want +got):\n%s", diff)
	}
	if !strings.Contains(page.Details.Firing, string(update.Annotations["description"])) {
		t.Errorf("the details are %q", page.Details.Firing)
	}
	if len(opened.Links) != 1 || opened.Links[0].Href != string(update.Annotations["finding_url"]) {
		t.Errorf("the links are %v", opened.Links)
	}
}

type slackMessage struct {
	LinkNames   bool `json:"link_names"`
	Attachments []struct {
		Title, Fallback, Pretext, Text string
		Markup                         []string `json:"mrkdwn_in"`
	}
}

func TestTextFromTheClusterStaysTextInSlack(t *testing.T) {
	t.Parallel()
	alertmanager := startAlertmanager(t, "receiver: page", "receiver: slack")
	update := failedUpdate()
	update.Labels["cluster_name"] = clusterText
	post(t, alertmanager, update)
	var message slackMessage
	must(t, alertmanager, alertmanager.Slack.Await(t.Context(), 1, &message))

	sent := message.Attachments[0]
	if message.LinkNames || sent.Pretext != "" || !slices.Equal(sent.Markup, []string{"pretext"}) {
		t.Errorf("Slack is asked to format %+v", message)
	}
	lines := strings.Split(sent.Text, "\n")
	if len(lines) != 3 || lines[2] != "<https://conditions.example.com/?kind=Pool&amp;name=general|Finding>" {
		t.Fatalf("the text is %q", sent.Text)
	}
	active := regexp.MustCompile(`[<>]|://|\w\.\w|[@#]\w|:\w+:`)
	for _, text := range []string{sent.Title, sent.Fallback, lines[0], lines[1]} {
		if found := active.FindString(text); found != "" {
			t.Errorf("Slack would act on %q in %q", found, text)
		}
	}
	if seen := html.UnescapeString(strings.ReplaceAll(lines[0], "\u2060", "")); seen != string(update.Annotations["description"]) {
		t.Errorf("a reader sees %q", seen)
	}
	pasted := html.UnescapeString(strings.TrimPrefix(lines[1], "$ "))
	if out, err := exec.CommandContext(t.Context(), "sh", "-c", pasted).Output(); string(out) != "pool.cluster.x-k8s.io spec.nodeName=a.example.com\n" {
		t.Errorf("a shell reads %s as %q, %v", pasted, out, err)
	}
}

func TestAFloodIsOneShortSlackMessage(t *testing.T) {
	t.Parallel()
	orders := labels{"cluster_name": "orders"}
	alertmanager := startAlertmanager(t, "receiver: ticket", "receiver: slack")
	post(t, alertmanager, slices.Concat(machines(500, "NodeDrainFailed", orders), machines(1, "RolloutStuck", orders))...)
	var message slackMessage
	must(t, alertmanager, alertmanager.Slack.Await(t.Context(), 1, &message))
	const want = "501 alerts in orders\nAbout m-000.\n\nAbout m-000.\n\nShowing one alert of each name."
	if got := message.Attachments[0].Title + "\n" + message.Attachments[0].Text; got != want {
		t.Errorf("the message is %q, want %q", got, want)
	}
}

func TestTheManualsRoutesByTeam(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/how-to/route-by-team.md")
	if err != nil {
		t.Fatal(err)
	}
	const lastSetting, indent = "repeat_interval: 4h", "\n          "
	routes := regexp.MustCompile("(?s)```yaml(\nroutes:.*?)\n```").FindSubmatch(page)[1]
	alertmanager := startAlertmanager(t, lastSetting, lastSetting+strings.ReplaceAll(string(routes), "\n", indent),
		"  - name: page\n    webhook_configs:", "  - name: page\n    webhook_configs: &webhook",
		"  - name: ticket", "  - {name: payments, webhook_configs: *webhook}\n  - name: ticket")
	post(t, alertmanager,
		alert("NodegroupUpdateFailed", "critical", labels{"name": "live", "team": "payments", "env": "production"}),
		alert("NodegroupUpdateFailed", "critical", labels{"name": "trial", "team": "payments", "env": "staging"}),
		alert("NodegroupUpdateFailed", "critical", labels{"name": "unowned"}))
	await(t, alertmanager, 3)
	got := map[string]string{}
	for _, n := range alertmanager.Notifications() {
		got[n.CommonLabels["name"]] = n.Receiver
	}
	if diff := cmp.Diff(map[string]string{"live": "payments", "trial": monitoring.Ticket, "unowned": monitoring.Page}, got); diff != "" {
		t.Errorf("receivers (-want +got):\n%s", diff)
	}
}
