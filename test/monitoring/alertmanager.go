package monitoring

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/alertmanager/template"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/tools"
)

// The receivers of the shipped routing.
const (
	Page   = "page"
	Ticket = "ticket"
)

// Notification is what Alertmanager posted to a receiver.
type Notification struct {
	template.Data
	// Title and Text are what the shipped templates make of it.
	Title, Text string
}

func (n Notification) String() string {
	return n.Receiver + ": " + n.Title + "\n" + n.Text
}

// Alertmanager is a running Alertmanager, and the webhook behind its receivers.
type Alertmanager struct {
	*server
	// Slack and PagerDuty stand behind the receivers of those names.
	Slack, PagerDuty Mock

	webhook   *httptest.Server
	templates *template.Template

	mu       sync.Mutex
	received []Notification
}

// StartAlertmanager runs the shipped configuration with other URLs, and with
// wait as every group_wait and group_interval. The edits, pairs of an old and a
// new text, are made after that.
func StartAlertmanager(ctx context.Context, wait time.Duration, edits ...string) (*Alertmanager, error) {
	binary, err := tools.Build(ctx, "alertmanager")
	if err != nil {
		return nil, err
	}
	config, err := shipped("alertmanager.yaml")
	if err != nil {
		return nil, err
	}
	templates, err := shipped("notification.tmpl")
	if err != nil {
		return nil, err
	}
	a := &Alertmanager{}
	if a.templates, err = template.New(); err != nil {
		return nil, err
	}
	if err := a.templates.Parse(bytes.NewReader(templates)); err != nil {
		return nil, err
	}

	mocks := http.NewServeMux()
	mocks.HandleFunc("/", a.receive)
	mocks.Handle("/slack.invalid", &a.Slack)
	mocks.Handle("/events.pagerduty.com", &a.PagerDuty)
	a.webhook = httptest.NewServer(mocks)
	config = regexp.MustCompile(`https?://([\w.]+)\S*`).ReplaceAll(config, []byte(a.webhook.URL+"/$1"))
	config = setDuration(config, "group_wait|group_interval", wait)
	config = []byte(strings.NewReplacer(edits...).Replace(string(config)))
	files := map[string][]byte{configFile: config, "notification.tmpl": templates}
	// An empty cluster address turns off gossip, which listens on every interface.
	a.server, err = startServer(ctx, binary, files, append(prometheusFlags("--storage.path"), "--cluster.listen-address=")...)
	if err != nil {
		a.webhook.Close()
		return nil, err
	}
	return a, nil
}

func (a *Alertmanager) receive(w http.ResponseWriter, r *http.Request) {
	var n Notification
	err := json.NewDecoder(r.Body).Decode(&n.Data)
	if err == nil {
		n.Title, err = a.templates.ExecuteTextString(`{{ template "kube_condition.title" . }}`, n.Data)
	}
	if err == nil {
		n.Text, err = a.templates.ExecuteTextString(`{{ template "kube_condition.text" . }}`, n.Data)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest) // Alertmanager logs it
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.received = append(a.received, n)
}

// Notifications returns all that have arrived so far, oldest first.
func (a *Alertmanager) Notifications() []Notification {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.received)
}

// Await returns all notifications, once there are at least count.
func (a *Alertmanager) Await(ctx context.Context, count int, timeout time.Duration) ([]Notification, error) {
	err := cluster.Eventually(ctx, timeout, func() error {
		if got := a.Notifications(); len(got) < count {
			return fmt.Errorf("%d of %d notifications have arrived: %v\n%s", len(got), count, got, a.Log())
		}
		return nil
	})
	return a.Notifications(), err
}

// Stop ends Alertmanager and the webhook, and removes their files.
func (a *Alertmanager) Stop() {
	a.stop()
	a.webhook.Close()
}
