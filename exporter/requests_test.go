package exporter

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func TestNoAnswerMakesANewSeries(t *testing.T) {
	registry := prometheus.NewRegistry()
	counts := func() map[string]float64 {
		families, err := registry.Gather()
		if err != nil {
			t.Fatal(err)
		}
		byCode := map[string]float64{}
		for _, series := range families[0].GetMetric() {
			byCode[series.GetLabel()[0].GetValue()] = series.GetCounter().GetValue()
		}
		return byCode
	}
	answer := &http.Response{Body: http.NoBody}
	client := countRequests(registry)(promhttp.RoundTripperFunc(func(*http.Request) (*http.Response, error) { return answer, nil }))
	want := counts()
	for code, label := range map[int]string{http.StatusOK: "200", http.StatusForbidden: "403", http.StatusTeapot: "other"} {
		if zero, exists := want[label]; !exists || zero != 0 {
			t.Errorf("%s does not start at 0: %v", label, want)
		}
		answer.StatusCode, want[label] = code, 1
		response, err := client.RoundTrip(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
		if err != nil || response.Body.Close() != nil {
			t.Fatal(err)
		}
	}
	if got := counts(); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
