package faults

import (
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// link is an HTTP/2 proxy on loopback between one exporter and the API server.
// It passes the exporter's own token on.
type link struct {
	server *httptest.Server
	fault  atomic.Pointer[fault]
	// wire, while shut, stops every byte, HTTP/2's pings too. answers stops
	// only the API server's answers, as a load balancer with a hung back end does.
	wire, answers gate
}

// fault answers a request in the API server's place, or leaves it to forward.
type fault func(w http.ResponseWriter, r *http.Request, forward http.Handler)

func newLink(t *testing.T, c *cluster.Cluster) *link {
	t.Helper()
	target, err := url.Parse(c.Config.Host)
	ct.Must(t, err)
	quiet := log.New(io.Discard, "", 0)
	l := &link{}
	forward := &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		FlushInterval: -1,
		ErrorLog:      quiet,
		ModifyResponse: func(response *http.Response) error {
			l.answers.pass()
			response.Body = gatedBody{response.Body, &l.answers}
			return nil
		},
	}
	forward.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(c.Config))
	ct.Must(t, err)

	l.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if answer := l.fault.Load(); answer != nil {
			(*answer)(w, r, forward)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	l.server.Listener = gatedListener{l.server.Listener, &l.wire}
	l.server.Config.ErrorLog = quiet
	l.server.EnableHTTP2 = true
	l.server.StartTLS()
	t.Cleanup(func() {
		l.heal()
		l.server.Close()
	})
	return l
}

// kubeconfig returns the path of a kubeconfig that leads a token through the link.
func (l *link) kubeconfig(t *testing.T, user *rest.Config) string {
	t.Helper()
	config := rest.CopyConfig(user)
	config.Host = l.server.URL
	config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: l.server.Certificate().Raw})
	path, err := cluster.WriteKubeconfig(t.TempDir(), config)
	ct.Must(t, err)
	return path
}

// inject ends the open watches and gives every later request to the fault.
func (l *link) inject(f fault) {
	l.fault.Store(&f)
	l.server.CloseClientConnections()
}

// heal ends every fault. It keeps the connections, so that recovery is the exporter's own work.
func (l *link) heal() {
	l.fault.Store(nil)
	l.wire.open()
	l.answers.open()
}

// gate is open at first.
type gate struct {
	mu     sync.Mutex
	opened chan struct{} // nil while open
}

func (g *gate) shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.opened = make(chan struct{})
}

func (g *gate) open() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opened != nil {
		close(g.opened)
		g.opened = nil
	}
}

func (g *gate) pass() {
	g.mu.Lock()
	opened := g.opened
	g.mu.Unlock()
	if opened != nil {
		<-opened
	}
}

type gatedBody struct {
	io.ReadCloser
	gate *gate
}

func (b gatedBody) Read(p []byte) (int, error) {
	defer b.gate.pass()
	return b.ReadCloser.Read(p)
}

type gatedListener struct {
	net.Listener
	gate *gate
}

func (l gatedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return gatedConn{conn, l.gate}, nil
}

type gatedConn struct {
	net.Conn
	gate *gate
}

func (c gatedConn) Write(p []byte) (int, error) {
	c.gate.pass()
	return c.Conn.Write(p)
}
