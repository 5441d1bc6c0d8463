package replay

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/prometheus/prometheus/rules"
	"github.com/prometheus/prometheus/storage"
	"github.com/prometheus/prometheus/tsdb"
	"github.com/prometheus/prometheus/tsdb/chunks"
)

// Prometheus is Prometheus' in-memory block, without a log on disk, and its query engine.
type Prometheus struct {
	head    *tsdb.Head
	engine  *promql.Engine
	folder  string
	changes changeLog
}

func newPrometheus() (*Prometheus, error) {
	folder, err := os.MkdirTemp("", "replay")
	if err != nil {
		return nil, err
	}
	options := tsdb.DefaultHeadOptions()
	options.ChunkDirRoot = folder
	options.ChunkWriteBufferSize = chunks.MinWriteBufferSize
	options.StripeSize = 64
	options.IsolationDisabled = true
	// The head refuses samples that lag by half of this, and each replica starts again from minute 0.
	options.ChunkRange = (365 * 24 * time.Hour).Milliseconds()
	head, err := tsdb.NewHead(nil, nil, nil, nil, options, nil)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	engine := promql.NewEngine(promql.EngineOpts{
		MaxSamples:               50_000_000,
		Timeout:                  time.Minute,
		NoStepSubqueryIntervalFn: func(int64) int64 { return time.Minute.Milliseconds() },
		EnableAtModifier:         true,
		Parser:                   parser.NewParser(parser.Options{}),
	})
	return &Prometheus{head: head, engine: engine, folder: folder, changes: changeLog{}}, nil
}

// Close frees the storage.
func (p *Prometheus) Close() error {
	return errors.Join(p.engine.Close(), p.head.Close(), os.RemoveAll(p.folder))
}

// Querier implements storage.Queryable.
func (p *Prometheus) Querier(mint, maxt int64) (storage.Querier, error) {
	return tsdb.NewBlockQuerier(tsdb.NewRangeHead(p.head, mint, maxt), mint, maxt)
}

// Query runs an instant query.
func (p *Prometheus) Query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	return rules.EngineQueryFunc(p.engine, p)(ctx, expr, at)
}

// QueryRange runs a range query.
func (p *Prometheus) QueryRange(ctx context.Context, expr string, from, to time.Time, step time.Duration) (promql.Matrix, error) {
	query, err := p.engine.NewRangeQuery(ctx, p, nil, expr, from, to, step)
	if err != nil {
		return nil, err
	}
	defer query.Close()
	matrix, err := query.Exec(ctx).Matrix()
	// Closing the query hands its points back to a pool.
	matrix = slices.Clone(matrix)
	for i := range matrix {
		matrix[i].Floats = slices.Clone(matrix[i].Floats)
	}
	return matrix, err
}
