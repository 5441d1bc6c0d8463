package integration

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func testTLSAndAuth(t *testing.T, r runner) {
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	ct.Must(t, err)
	hash, err := bcrypt.GenerateFromPassword([]byte("right"), bcrypt.MinCost)
	ct.Must(t, err)
	webConfig := ct.File(t, "web.yaml", fmt.Sprintf("tls_server_config: {cert_file: %q, key_file: %q}\nbasic_auth_users: {prometheus: %q}\n",
		ct.File(t, "tls.crt", string(certificate)), ct.File(t, "tls.key", string(key)), hash))
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: r.kubeconfig, Args: []string{"--web.config.file=" + webConfig}, NoWait: true})

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	answers := func(url string, wantStatus int, wantData bool) error {
		response, err := client.Get(url)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if response.StatusCode != wantStatus || strings.Contains(string(body), "node-stuck") != wantData {
			return fmt.Errorf("%s answers %d, want %d: %.200s", url, response.StatusCode, wantStatus, body)
		}
		return err
	}
	for _, path := range []string{"/metrics", "/findings.json"} {
		ct.Must(t, cluster.Eventually(t.Context(), ct.Patience, func() error {
			return answers("https://prometheus:right@"+e.Address+path, http.StatusOK, true)
		}))
		ct.Must(t, answers("https://prometheus:wrong@"+e.Address+path, http.StatusUnauthorized, false))
		ct.Must(t, answers("https://"+e.Address+path, http.StatusUnauthorized, false))
		ct.Must(t, answers("http://prometheus:right@"+e.Address+path, http.StatusBadRequest, false))
	}
}

func testSIGTERM(t *testing.T, r runner) {
	e := r.run()
	ct.Page(t, e, "/livez", http.StatusOK)
	ct.Page(t, e, "/readyz", http.StatusOK)
	if code := e.Stop(); code != 0 {
		t.Errorf("the exit code is %d, want 0", code)
	}
	if lines := complaints(e); len(lines) > 0 {
		t.Errorf("a run without trouble logged %q", lines)
	}
}

func complaints(e *cluster.Exporter) []string {
	return append(ct.LogLines(e, "level=WARN"), ct.LogLines(e, "level=ERROR")...)
}

// deadKubeconfig names a loopback port on which nothing listens.
func deadKubeconfig(t *testing.T) (path, address string) {
	t.Helper()
	address, err := cluster.FreeAddress()
	ct.Must(t, err)
	path, err = cluster.WriteKubeconfig(t.TempDir(), &rest.Config{Host: "https://" + address, BearerToken: "unused"})
	ct.Must(t, err)
	return path, address
}

func TestMistakesExitAtOnceAndNameTheCause(t *testing.T) {
	t.Parallel()
	dead, _ := deadKubeconfig(t)
	kubeconfig := "--kubeconfig=" + dead
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	ct.Must(t, err)
	defer taken.Close()
	config := func(text string) string { return "--config.file=" + ct.File(t, "config.yaml", text) }
	for _, test := range []struct {
		name       string
		args, want []string
	}{
		{"no kubeconfig", nil, []string{"--kubeconfig"}},
		{"missing kubeconfig", []string{"--kubeconfig=/nonexistent/kc"}, []string{"/nonexistent/kc"}},
		{"unknown context", []string{kubeconfig, "--context=nowhere"}, []string{"context", "nowhere"}},
		{"unknown flag", []string{kubeconfig, "--namespace=db"}, []string{"--namespace", "--help"}},
		{"bad flag value", []string{kubeconfig, "--conditions=some"}, []string{"some", "abnormal"}},
		{"unknown config key", []string{kubeconfig, config("treshold: {}")}, []string{"config.yaml", "treshold"}},
		{"unknown alert", []string{kubeconfig, config("thresholds: {DrainStuck: 1h}")}, []string{"DrainStuck", "NodeDrainStuck"}},
		{"missing config", []string{kubeconfig, "--config.file=/nonexistent/c.yaml"}, []string{"/nonexistent/c.yaml"}},
		{"missing web config", []string{kubeconfig, "--web.config.file=/nonexistent/w.yaml"}, []string{"/nonexistent/w.yaml"}},
		{"port in use", []string{kubeconfig, "--web.listen-address=" + taken.Addr().String()}, []string{taken.Addr().String(), "in use"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			e, err := cluster.StartExporter(t.Context(), cluster.ExporterOptions{Binary: ct.Binary(t), Args: test.args, NoWait: true})
			ct.Must(t, err)
			if code := e.Wait(ct.Patience); code <= 0 || len(ct.LogLines(e, test.want...)) == 0 || strings.Contains(e.Log(), "goroutine ") {
				t.Errorf("want a failure and a line with %q, got the exit code %d and:\n%s", test.want, code, e.Log())
			}
		})
	}
}

func TestAnUnreachableServerIsLoggedOnceAndRetried(t *testing.T) {
	t.Parallel()
	kubeconfig, address := deadKubeconfig(t)
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: kubeconfig, NoWait: true})
	ct.Page(t, e, "/livez", http.StatusOK)
	time.Sleep(8 * time.Second) // several rounds of back-off
	ct.Page(t, e, "/livez", http.StatusOK)
	// An empty scrape would resolve every alert.
	ct.Page(t, e, "/metrics", http.StatusServiceUnavailable)
	ct.Page(t, e, "/readyz", http.StatusServiceUnavailable)
	if lines := complaints(e); len(lines) != 1 || !strings.Contains(lines[0], address) {
		t.Errorf("want one complaint that names %s, got %q", address, lines)
	}

	listener, err := net.Listen("tcp", address)
	ct.Must(t, err)
	defer listener.Close()
	ct.Must(t, listener.(*net.TCPListener).SetDeadline(time.Now().Add(ct.Patience)))
	retry, err := listener.Accept()
	ct.Must(t, err)
	retry.Close()
}
