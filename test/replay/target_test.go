package replay

import (
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"
)

func TestTargetHonorsLabelsAndMarksStaleness(t *testing.T) {
	t.Parallel()
	prometheus, err := newPrometheus()
	if err != nil {
		t.Fatal(err)
	}
	defer prometheus.Close()
	pod := newTarget(prometheus, labels.FromStrings("cluster", "", "namespace", "monitoring"))
	for i, c := range []struct{ scrape, want string }{
		{"m 1\n", `{__name__="m", namespace="monitoring"}`},
		{"m 1\n", `{__name__="m", namespace="monitoring"}`},
		{"m{namespace=\"team\"} 1\n", `{__name__="m", namespace="team"}`},
		{"m{namespace=\"\"} 1\n", `{__name__="m"}`},
		{"", ""},
	} {
		now := Time(time.Duration(i) * scrapeInterval)
		if err := pod.ingest(now, []byte(c.scrape)); err != nil {
			t.Fatal(err)
		}
		vector, err := prometheus.Query(t.Context(), "m", now)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, sample := range vector {
			got += sample.Metric.String()
		}
		if got != c.want {
			t.Errorf("after the scrape %q: got %s, want %s", c.scrape, got, c.want)
		}
	}
}
