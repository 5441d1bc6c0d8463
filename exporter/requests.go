package exporter

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"k8s.io/client-go/transport"
)

// countRequests makes every series at 0, so that increase() sees the first refusal.
// For that the codes are a closed list: those that an API server or its proxy gives to a GET, and "other".
func countRequests(registry prometheus.Registerer) transport.WrapperFunc {
	requests := promauto.With(registry).NewCounterVec(prometheus.CounterOpts{
		Name:        "rest_client_requests_total",
		Help:        "Requests that the API server answered, by status code and method.",
		ConstLabels: prometheus.Labels{"method": strings.ToLower(http.MethodGet)}, // the exporter only reads
	}, []string{"code"})
	byCode, other := map[int]prometheus.Counter{}, requests.WithLabelValues("other")
	for _, code := range []int{200, 400, 401, 403, 404, 410, 429, 500, 502, 503, 504} {
		byCode[code] = requests.WithLabelValues(strconv.Itoa(code))
	}
	return func(next http.RoundTripper) http.RoundTripper {
		return promhttp.RoundTripperFunc(func(request *http.Request) (*http.Response, error) {
			response, err := next.RoundTrip(request)
			if err == nil {
				cmp.Or(byCode[response.StatusCode], other).Inc()
			}
			return response, err
		})
	}
}
