package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	ct "kube-condition-exporter/test/cluster/clustertest"
)

// Chromium asks for gzip, and reads only the first member of the stream.
func TestTheBrowserShowsTheWholeScrape(t *testing.T) {
	browser := startBrowser(t)
	_, err := chromedp.Run(browser, chromedp.Navigate(servePage(t)+"metrics"))
	ct.Must(t, err)
	text := evaluate[string](browser, t, "document.body.innerText")
	for _, want := range []string{"kube_condition_watch_up{", "kube_condition_status{", "# TYPE kube_condition_pool_replicas gauge"} {
		if !strings.Contains(text, want) {
			t.Errorf("the browser shows %d bytes, and no %s", len(text), want)
		}
	}
}
