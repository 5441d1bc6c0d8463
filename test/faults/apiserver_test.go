package faults

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func TestTheAPIServerRestarts(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{NoStreamingLists: true}, ct.CRDs("Machine", "NodePool")...)
	var late *cluster.Exporter // it starts while the server is down
	outage{
		cluster: c, namespace: "team",
		begin: func() {
			ct.Must(t, c.StopAPIServer())
			late = ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, NoWait: true})
			ct.Page(t, late, "/metrics", http.StatusServiceUnavailable)
		},
		end: func() {
			ct.Page(t, late, "/livez", http.StatusOK)
			// It keeps a rollout from replacing a replica that knows more, and says why.
			ct.Page(t, late, "/readyz", http.StatusServiceUnavailable)
			ct.Expect(t, late, everyWatch(0))
			ct.Must(t, c.StartAPIServer())
		},
	}.run(t, ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig}))
	ct.Await(t, late, recoverWithin, everyWatch(1), ct.Count(4, ct.ObjectState))
}

func TestTheLinkBreaks(t *testing.T) {
	t.Parallel()
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine", "NodePool")...)
	user := reader(t, c, "exporter")
	witness := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
	answering := func(f fault) func(*link) { return func(l *link) { l.inject(f) } }
	for name, breakLink := range map[string]func(*link){
		"frozen-connection": func(l *link) { l.wire.shut() },
		"hung-server":       func(l *link) { l.answers.shut() },
		"reset":             answering(func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }),
		"429":               answering(refusal(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests)),
		"410":               answering(refusal(http.StatusGone, metav1.StatusReasonExpired)),
		"html":              answering(garbage("text/html", "<html>Sign in to continue</html>")),
		"broken-json":       answering(garbage("application/json", "{\"type\":\"ADDED\",\"object\":{\"kind\":\x00\xff\n")),
		"foreign-json":      answering(garbage("application/json", `{"status":"ok"}`+"\n")),
		"empty-answer":      answering(garbage("application/json", "")),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLink(t, c)
			e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: l.kubeconfig(t, user)})
			outage{cluster: c, namespace: name, witness: witness, begin: func() { breakLink(l) }, end: l.heal}.run(t, e)
		})
	}
	t.Run("token-rotates", func(t *testing.T) { testTokenRotates(t, c) })
	t.Run("slow-login", func(t *testing.T) { testSlowLogin(t, c) })
	t.Run("history-is-compacted", func(t *testing.T) { testHistoryIsCompacted(t, c, user) })
}

func statusJSON(code int, reason metav1.StatusReason) string {
	return fmt.Sprintf(`{"kind":"Status","apiVersion":"v1","status":"Failure","message":"%s","reason":"%[1]s","code":%d}`, reason, code)
}

func refusal(code int, reason metav1.StatusReason) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", "application/json")
		if code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(code)
		_, _ = io.WriteString(w, statusJSON(code, reason))
	}
}

func garbage(contentType, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, body)
	}
}

// testHistoryIsCompacted is the everyday 410: a watch cannot resume where it
// stopped, and only a new list shows what was deleted meanwhile.
func testHistoryIsCompacted(t *testing.T, c *cluster.Cluster, user *rest.Config) {
	t.Parallel()
	const ns = "compacted"
	gone := ct.Machine(ns, "gone")
	put(t, c, ct.Machine(ns, "stays"))
	l := newLink(t, c)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: l.kubeconfig(t, user)})
	ct.Await(t, e, ct.Patience, everyWatch(1), ct.Count(1, ct.ObjectState, "namespace", ns))
	// client-go does not resume a watch that ends within a second without an event.
	put(t, c, gone)
	ct.Await(t, e, ct.Patience, ct.Count(2, ct.ObjectState, "namespace", ns))

	l.answers.shut()
	ct.Must(t, c.Delete(t.Context(), gone.JSON()))
	var expired atomic.Bool
	l.inject(func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		query := r.URL.Query()
		resumes := query.Get("watch") == "true" && !query.Has("sendInitialEvents")
		if resumes && strings.HasSuffix(r.URL.Path, "/machines") {
			expired.Store(true)
			garbage("application/json", `{"type":"ERROR","object":`+statusJSON(http.StatusGone, metav1.StatusReasonExpired)+"}\n")(w, r, nil)
			return
		}
		forward.ServeHTTP(w, r)
	})
	l.answers.open()
	ct.Await(t, e, recoverWithin, everyWatch(1), ct.Count(1, ct.ObjectState, "namespace", ns), ct.Count(0, ct.ObjectState, "name", "gone"))
	if !expired.Load() {
		t.Error("the exporter never tried to resume its watch")
	}
}

func testTokenRotates(t *testing.T, c *cluster.Cluster) {
	t.Parallel()
	old := reader(t, c, "rotating")
	fromFile := rest.AnonymousClientConfig(old)
	fromFile.BearerTokenFile = ct.File(t, "token", old.BearerToken)
	l := newLink(t, c)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: l.kubeconfig(t, fromFile)})

	// A token dies with its service account, once the server's cache forgets it.
	ct.Must(t, c.Client.CoreV1().ServiceAccounts("monitoring").Delete(t.Context(), "rotating", metav1.DeleteOptions{}))
	ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() error {
		if _, err := kubernetes.NewForConfigOrDie(old).Discovery().ServerVersion(); !apierrors.IsUnauthorized(err) {
			return fmt.Errorf("the old token still works (%w)", err)
		}
		return nil
	}))
	l.server.CloseClientConnections()
	ct.Await(t, e, noticeWithin, everyWatch(0))

	ct.Must(t, os.WriteFile(fromFile.BearerTokenFile, []byte(reader(t, c, "rotating").BearerToken), 0o600))
	put(t, c, ct.Machine("rotating", "new"))
	ct.Await(t, e, recoverWithin, everyWatch(1), ct.Count(1, ct.ObjectState, "namespace", "rotating"))
	if strings.Contains(e.Log(), old.BearerToken) {
		t.Error("the token is in the log")
	}
}
