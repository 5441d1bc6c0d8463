package replay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/model/textparse"
	"github.com/prometheus/prometheus/model/value"
	"github.com/prometheus/prometheus/storage"
)

// target stores one pod's scrapes as Prometheus' scrape loop does. That loop
// cannot be used, because it runs on the wall clock.
type target struct {
	prometheus *Prometheus
	labels     labels.Labels
	series     map[string]*series // of the last scrape, by their text
	body       []byte             // of the last scrape
}

type series struct {
	labels labels.Labels
	ref    storage.SeriesRef
	value  float64
	seen   time.Time
}

func newTarget(prometheus *Prometheus, targetLabels labels.Labels) *target {
	return &target{prometheus: prometheus, labels: targetLabels, series: map[string]*series{}}
}

// ingest stores a scrape, and a staleness marker for each series that it no longer has.
func (t *target) ingest(now time.Time, body []byte) error {
	changed := !bytes.Equal(body, t.body)
	if changed {
		if err := t.parse(now, body); err != nil {
			return err
		}
		t.body = body
	}
	appender := t.prometheus.head.Appender(context.Background())
	for text, s := range t.series {
		if changed && !s.seen.Equal(now) {
			s.value = math.Float64frombits(value.StaleNaN)
			delete(t.series, text)
			t.prometheus.changes.note(s.labels, now)
		} else if math.Abs(s.value-float64(now.Unix())) <= scrapeInterval.Seconds() {
			t.prometheus.changes.note(s.labels, now) // a timestamp that the clock is passing
		}
		var err error
		if s.ref, err = appender.Append(s.ref, s.labels, now.UnixMilli(), s.value); err != nil {
			return errors.Join(fmt.Errorf("storing %s: %w", text, err), appender.Rollback())
		}
	}
	return appender.Commit()
}

func (t *target) parse(now time.Time, body []byte) error {
	parser := textparse.NewPromParser(body, labels.NewSymbolTable(), false)
	for {
		entry, err := parser.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("parsing a scrape: %w", err)
		}
		if entry != textparse.EntrySeries {
			continue
		}
		text, _, sample := parser.Series()
		s := t.series[string(text)]
		if s == nil {
			var scraped labels.Labels
			parser.Labels(&scraped)
			s = &series{labels: t.honorLabels(scraped)}
			t.series[string(text)] = s
		}
		if s.seen.Equal(now) {
			return fmt.Errorf("a scrape has %s twice", text)
		}
		if s.seen.IsZero() || s.value != sample {
			t.prometheus.changes.note(s.labels, now)
		}
		s.value, s.seen = sample, now
	}
}

// honorLabels adds the target's labels, except those that the series has
// itself. An empty label keeps the target's out, and is then dropped.
func (t *target) honorLabels(scraped labels.Labels) labels.Labels {
	builder := labels.NewBuilder(scraped)
	t.labels.Range(func(l labels.Label) {
		if !scraped.Has(l.Name) {
			builder.Set(l.Name, l.Value)
		}
	})
	return builder.Labels()
}
