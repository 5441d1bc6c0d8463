package cluster_test

import (
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"kube-condition-exporter/test/cluster"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestObjectsOutliveARestartAndNeedRights(t *testing.T) {
	t.Setenv("USE_EXISTING_CLUSTER", "true")
	t.Setenv("KUBECONFIG", "/nonexistent")
	ctx := t.Context()
	c, err := cluster.Start(ctx, cluster.Options{})
	must(t, err)
	defer c.Stop()
	must(t, c.InstallCRDs(ctx, cluster.SmallCRDs(2026)...))

	must(t, c.StopAPIServer())
	must(t, c.Load(ctx, [][]byte{
		[]byte(`{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"name":"old","creationTimestamp":"2020-01-02T03:04:05Z"}}`),
		[]byte(`{"apiVersion":"v1","kind":"Event","metadata":{"namespace":"team","name":"e"},"reason":"Seen"}`),
	}))
	must(t, c.StartAPIServer())

	pool, err := c.Client.Discovery().RESTClient().Get().AbsPath("/apis/karpenter.sh/v1/nodepools/old").DoRaw(ctx)
	must(t, err)
	if !strings.Contains(string(pool), "2020-01-02T03:04:05Z") {
		t.Errorf("the creation time is lost: %s", pool)
	}

	config, err := c.TokenConfig(ctx, "team", "reader")
	must(t, err)
	events := kubernetes.NewForConfigOrDie(config).CoreV1().Events("team")
	read := func() error {
		_, err := events.Get(ctx, "e", metav1.GetOptions{})
		return err
	}
	if err := read(); !apierrors.IsForbidden(err) {
		t.Errorf("reading without rights: %v, want forbidden", err)
	}
	must(t, c.Grant(ctx, "system:serviceaccount:team:reader", "team", cluster.Read("", "events")))
	must(t, cluster.Eventually(ctx, time.Minute, read))
}

func TestParseScrapeRejectsARepeatedSeries(t *testing.T) {
	scrape, err := cluster.ParseScrape("m{a=\"1\",b=\"\"} 2\nm{a=\"2\"} 3\n")
	must(t, err)
	if got := scrape.Select("m", "a", "1").String(); got != `m{a="1", b=""} 2` {
		t.Errorf("selected %s", got)
	}
	if _, err := cluster.ParseScrape("m{a=\"1\",b=\"2\"} 1\nm{b=\"2\",a=\"1\"} 1\n"); err == nil {
		t.Error("a repeated series was accepted")
	}
}
