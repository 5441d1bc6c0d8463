package rules_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/golang/snappy"
	"github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
	"github.com/prometheus/prometheus/model/histogram"
	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/prompb"
	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/storage"

	"kube-condition-exporter/test/monitoring"
)

// store is set once by TestMain, and the tests share it.
var store monitoring.Victoria

func TestMain(m *testing.M) {
	var err error
	if store, err = monitoring.StartStore(context.Background()); err != nil {
		log.Fatal(err)
	}
	defer store.Stop()
	m.Run()
}

// victoria is one test's share of the store: a label keeps its series apart from the others'.
type victoria struct {
	t       testing.TB
	pending prompb.WriteRequest
}

func (v *victoria) scope() string { return url.Values{"extra_label": {"test=" + v.t.Name()}}.Encode() }

func (v *victoria) AppenderV2(context.Context) storage.AppenderV2 { return v }

func (v *victoria) Append(_ storage.SeriesRef, l labels.Labels, _, at int64, value float64, _ *histogram.Histogram, _ *histogram.FloatHistogram, _ storage.AppendV2Options) (storage.SeriesRef, error) {
	v.pending.Timeseries = append(v.pending.Timeseries, prompb.TimeSeries{Labels: prompb.FromLabels(l, nil), Samples: []prompb.Sample{{Timestamp: at, Value: value}}})
	return 0, nil
}

func (v *victoria) Rollback() error {
	v.pending.Reset()
	return nil
}

// Commit returns once queries can see the samples.
func (v *victoria) Commit() error {
	if len(v.pending.Timeseries) == 0 {
		return nil
	}
	body, err := v.pending.Marshal()
	if err != nil {
		return err
	}
	v.pending.Reset()
	if err := v.post("/api/v1/write?"+v.scope(), snappy.Encode(nil, body)); err != nil {
		return err
	}
	return v.post("/internal/force_flush", nil)
}

func (v *victoria) post(path string, body []byte) error {
	response, err := http.Post(store.URL+path, "", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if text, _ := io.ReadAll(response.Body); response.StatusCode/100 != 2 {
		return fmt.Errorf("%s answers %s: %s", path, response.Status, text)
	}
	return nil
}

// RoundTrip adds to a query the step that vmalert sends.
func (v *victoria) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.RawQuery = "step=5m&nocache=1&" + v.scope()
	return http.DefaultTransport.RoundTrip(r)
}

func (v *victoria) query(ctx context.Context, expr string, at time.Time) (promql.Vector, error) {
	client, err := api.NewClient(api.Config{Address: store.URL, RoundTripper: v})
	if err != nil {
		return nil, err
	}
	result, _, _, err := promv1.NewAPI(client).Query(ctx, expr, at)
	if err != nil {
		return nil, err
	}
	var vector promql.Vector
	for _, s := range result.(model.Vector) {
		metric := labels.NewBuilder(labels.EmptyLabels())
		for name, value := range s.Metric {
			metric.Set(string(name), string(value))
		}
		vector = append(vector, promql.Sample{Metric: metric.Labels(), T: at.UnixMilli(), F: float64(s.Value)})
	}
	return vector, nil
}
