package replay

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/prometheus/prometheus/model/histogram"
	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/storage"
)

// changeLog holds, by metric and in order, the times at which a series came, went or took another value.
type changeLog map[string][]time.Time

func (log changeLog) note(series labels.Labels, at time.Time) {
	metric := series.Get("__name__")
	if i, known := slices.BinarySearchFunc(log[metric], at, time.Time.Compare); !known {
		log[metric] = slices.Insert(log[metric], i, at)
	}
}

// between reports whether a metric changed in a span, both ends included.
func (log changeLog) between(metric string, from, to time.Time) bool {
	i, _ := slices.BinarySearchFunc(log[metric], from, time.Time.Compare)
	return i < len(log[metric]) && !log[metric][i].After(to)
}

// ruleStorage stores what rules write, and notes its changes.
type ruleStorage struct {
	*Prometheus
	last map[uint64]uint64 // the bits of each series' last value, by its hash
}

// AppenderV2 implements storage.AppendableV2.
func (s ruleStorage) AppenderV2(ctx context.Context) storage.AppenderV2 {
	return ruleAppender{s.head.AppenderV2(ctx), s}
}

type ruleAppender struct {
	storage.AppenderV2
	storage ruleStorage
}

// Append implements storage.AppenderV2.
func (a ruleAppender) Append(ref storage.SeriesRef, series labels.Labels, start, at int64, value float64,
	h *histogram.Histogram, fh *histogram.FloatHistogram, options storage.AppendV2Options,
) (storage.SeriesRef, error) {
	hash, bits := series.Hash(), math.Float64bits(value)
	if last, known := a.storage.last[hash]; !known || last != bits {
		a.storage.last[hash] = bits
		a.storage.changes.note(series, time.UnixMilli(at))
	}
	return a.AppenderV2.Append(ref, series, start, at, value, h, fh, options)
}
