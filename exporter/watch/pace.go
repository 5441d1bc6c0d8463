package watch

import (
	"context"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
)

const (
	// batchPause is how long events gather on a busy connection. To be woken for
	// each one costs more than to decode it.
	batchPause = 50 * time.Millisecond
	// answerTime is how long after a request nothing pauses, so that a chain of requests is not slowed.
	answerTime = 200 * time.Millisecond
)

// pacer has a client's connections read in batches while they are busy with watches.
type pacer struct {
	lastRequest atomic.Pointer[time.Time]
}

func paced(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	p, dial := &pacer{}, config.Dial
	if dial == nil {
		dial = (&net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}).DialContext // as client-go's
	}
	p.lastRequest.Store(&time.Time{})
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return pacedTransport{next, p} })
	config.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &pacedConn{Conn: conn, pacer: p}, nil
	}
	return config
}

type pacedTransport struct {
	next  http.RoundTripper
	pacer *pacer
}

func (t pacedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	t.pacer.lastRequest.Store(new(time.Now()))
	return t.next.RoundTrip(request)
}

type pacedConn struct {
	net.Conn
	pacer *pacer
	// busy is set when the last read took all that there was, and had not waited long for it.
	busy bool
}

func (c *pacedConn) Read(p []byte) (int, error) {
	if c.busy && time.Since(*c.pacer.lastRequest.Load()) > answerTime {
		time.Sleep(batchPause)
	}
	began := time.Now()
	n, err := c.Conn.Read(p)
	c.busy = n < len(p) && time.Since(began) < batchPause
	return n, err
}
