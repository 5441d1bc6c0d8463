package evidence

import (
	"log/slog"
	"maps"
	"slices"
	"sync"

	"kube-condition-exporter/exporter/redact"
)

// Problems logs each of a source's faults once, however many requests meet it. It is safe for concurrent use.
type Problems struct {
	Logger *slog.Logger
	// Recovered is logged when the last fault has ended.
	Recovered string

	mu    sync.Mutex
	texts map[string]string // by topic
}

// Report records a fault. Its topic is the same for all requests that it affects.
func (p *Problems) Report(topic, text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.texts == nil {
		p.texts = map[string]string{}
	}
	if p.texts[topic] == "" {
		p.texts[topic] = redact.Label(text)
		p.Logger.Warn(p.texts[topic])
	}
}

// End forgets the faults that are over.
func (p *Problems) End(over func(topic string) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	had := len(p.texts) > 0
	if maps.DeleteFunc(p.texts, func(topic, _ string) bool { return over(topic) }); had && len(p.texts) == 0 {
		p.Logger.Info(p.Recovered)
	}
}

// First returns one of the faults, or "" if there is none.
func (p *Problems) First() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.texts) == 0 {
		return ""
	}
	return p.texts[slices.Min(slices.Collect(maps.Keys(p.texts)))]
}
