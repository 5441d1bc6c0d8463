// Package page_test looks at the findings page in headless Chromium.
package page_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

const markup = `</div><script>document.title="run"</script><img src=x onerror="document.title='run'"><a href="//x">&amp;`

// phoneFaults lists words that are broken although a line could hold them, text that hides in a box, and links too small for a finger.
const phoneFaults = `(() => {
	const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = document.createRange();
	while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\b[A-Za-z]{2,30}\b/g)) {
		range.setStart(texts.currentNode, word.index);
		range.setEnd(texts.currentNode, word.index + word[0].length);
		if (range.getClientRects().length > 1 && !texts.currentNode.parentElement.closest(".said, code")) faults.push("broken: " + word[0]);
	}
	for (const e of document.querySelectorAll(".said")) if (e.scrollHeight > e.clientHeight + 1) faults.push("hidden: " + e.textContent.slice(0, 40));
	for (const e of document.querySelectorAll(".pager a, .tap, nav a, button")) if (e.offsetHeight < 40) faults.push("small: " + e.textContent);
	return faults;
})()`

func startBrowser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("The findings page is not tested in a browser: chromium is not on PATH.")
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun, chromedp.WSURLReadTimeout(ct.Patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium does not start as root otherwise
	}
	for _, flag := range []string{"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync", "disable-dev-shm-usage"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

// servePage returns the page's URL behind a proxy that adds a path prefix. The Machine "gone" has been deleted.
func servePage(t *testing.T) string {
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine")...)
	gone := ct.DrainingMachine("prod", "gone", time.Now().Add(-time.Hour), "a budget blocks")
	ct.Must(t, c.Put(t.Context(), gone.JSON(),
		ct.DrainingMachine("prod", "marked", time.Now().Add(-time.Hour), markup).JSON(),
		ct.DrainingMachine("prod", strings.Repeat("long", 60), time.Now().Add(20*time.Minute), strings.Repeat("unbroken_", 200)).JSON()))
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
	// The journal learns of a finding at the history's next step.
	ct.Must(t, cluster.Eventually(t.Context(), ct.Patience+history.Step, func() error {
		if len(ct.LogLines(e, "Finding fell due", "name=gone", "a budget blocks")) != 1 {
			return fmt.Errorf("the finding is not in the log once:\n%s", e.Log())
		}
		return nil
	}))
	ct.Must(t, c.Delete(t.Context(), gone.JSON()))
	ct.Await(t, e, ct.Patience, ct.Count(2, "kube_condition_finding_due_timestamp_seconds"))
	target, err := url.Parse(e.URL)
	ct.Must(t, err)
	proxy := httptest.NewServer(http.StripPrefix("/some/prefix", httputil.NewSingleHostReverseProxy(target)))
	t.Cleanup(proxy.Close)
	return proxy.URL + "/some/prefix/"
}

func evaluate[T any](browser context.Context, t *testing.T, script string) T {
	t.Helper()
	result, err := chromedp.Run(browser, chromedp.Evaluate[T](script))
	ct.Must(t, err)
	return result
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	page := servePage(t)
	// visit waits for the page that the last action leads to.
	visit := func(t *testing.T, actions ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		response, err := chromedp.RunResponse(browser, actions...)
		if err != nil || response.Status != http.StatusOK {
			t.Fatalf("the answer is %+v: %v", response, err)
		}
	}

	t.Run("markup stays text", func(t *testing.T) {
		visit(t, chromedp.Navigate(page))
		if got := evaluate[string](browser, t, `document.querySelector(".message").textContent`); got != markup {
			t.Errorf("the message reads %q", got)
		}
		if n := evaluate[int](browser, t, `document.querySelectorAll("script, img, .said *").length`); n != 0 {
			t.Errorf("the message made %d elements", n)
		}
		const inject = `document.body.append(Object.assign(document.createElement("script"), {text: "document.title = 'run'"})); document.title`
		if title := evaluate[string](browser, t, inject); !strings.HasPrefix(title, "1 finding is due") {
			t.Errorf("the title is %q, so the content security policy lets scripts run", title)
		}
	})
	expect := func(t *testing.T, selector, want string) {
		t.Helper()
		if got := evaluate[string](browser, t, `[...document.querySelectorAll("`+selector+`")].map(e => e.textContent).join()`); got != want {
			t.Errorf("%s reads %.200q, want %q", selector, got, want)
		}
	}
	t.Run("a search leads to a runbook and back, behind a prefix", func(t *testing.T) {
		visit(t, chromedp.Navigate(page))
		visit(t, chromedp.SendKeys("input[name=q]", "ONERROR"), chromedp.Click(".search button"))
		expect(t, "article .name", "marked")
		visit(t, chromedp.Click("a.runbook"))
		expect(t, "h1", "NodeDrainStuck")
		if commands := evaluate[string](browser, t, `document.querySelector(".language-sh").textContent`); strings.Contains(commands, "${") {
			t.Errorf("the commands are not filled in:\n%s", commands)
		}
		visit(t, chromedp.Click("a.back"))
		expect(t, ".scope b, h1", "marked,NodeDrainStuck is due")
		visit(t, chromedp.Click("nav a:first-child"))
		if got := evaluate[string](browser, t, "location.href"); got != page {
			t.Errorf("the way back leads to %s", got)
		}
	})
	t.Run("filters offer their choices", func(t *testing.T) {
		visit(t, chromedp.Navigate(page))
		visit(t, chromedp.Click(".filters summary"), chromedp.SendKeys("select[name=state]", "f"), chromedp.Click(".fields button"))
		expect(t, ".scope b, h1", "failed,No finding matches")
	})
	t.Run("the link of a deleted object says so", func(t *testing.T) {
		visit(t, chromedp.Navigate(page+"?namespace=prod&kind=Machine&name=gone"))
		expect(t, "h1", "Deleted")
	})
	t.Run("a phone shows all of a page, in whole words", func(t *testing.T) {
		for _, path := range []string{
			"", "?name=" + strings.Repeat("long", 60), "?limit=1&offset=1", "fleet", "fleet?kind=Machine", "ended",
			"runbooks", "runbooks/DeletionStuck", "runbooks/NodeDrainStuck?name=marked", "runbooks/ConditionExporterWatchFailing",
		} {
			visit(t, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile), chromedp.Navigate(page+path))
			const unfold = `document.querySelectorAll("details").forEach(d => d.open = true); document.documentElement.scrollWidth`
			if width := evaluate[int](browser, t, unfold); width != 360 {
				t.Errorf("/%s is %d pixels wide, want 360", path, width)
			}
			if faults := evaluate[[]string](browser, t, phoneFaults); len(faults) > 0 {
				t.Errorf("/%s: %q", path, faults)
			}
		}
	})
	t.Run("colours follow the system", func(t *testing.T) {
		for scheme, lighterText := range map[string]bool{"light": false, "dark": true} {
			_, err := chromedp.Call(browser, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			})
			ct.Must(t, err)
			visit(t, chromedp.Navigate(page))
			green := evaluate[[]int](browser, t, `(s => [s.color, s.backgroundColor].map(c => +c.match(/\d+/g)[1]))(getComputedStyle(document.querySelector("article")))`)
			if text, back := green[0], green[1]; (text > back) != lighterText || max(text-back, back-text) < 150 {
				t.Errorf("in %s mode, text of brightness %d stands on %d", scheme, text, back)
			}
		}
	})
}
