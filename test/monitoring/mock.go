package monitoring

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"kube-condition-exporter/test/cluster"
)

// Mock is an outside service that accepts whatever JSON is posted to it.
type Mock struct {
	mu     sync.Mutex
	bodies [][]byte
}

func (m *Mock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.bodies = append(m.bodies, body)
	_, _ = io.WriteString(w, "ok") // as a Slack webhook answers
}

// Await decodes the post of the given number, counted from 1, once it has arrived.
func (m *Mock) Await(ctx context.Context, number int, into any) error {
	return cluster.Eventually(ctx, time.Minute, func() error {
		m.mu.Lock()
		defer m.mu.Unlock()
		if len(m.bodies) < number {
			return fmt.Errorf("%d of %d posts have arrived", len(m.bodies), number)
		}
		return json.Unmarshal(m.bodies[number-1], into)
	})
}
