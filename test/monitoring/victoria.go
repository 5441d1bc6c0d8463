package monitoring

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"kube-condition-exporter/alerts"
	"kube-condition-exporter/test/tools"
)

const agentConfig = `
global: {scrape_interval: %s, external_labels: {cluster: %q}}
scrape_configs:
  - job_name: kube-condition-exporter
    honor_labels: true
    static_configs: [{targets: [%q]}]
`

// Victoria is a running program of VictoriaMetrics.
type Victoria struct{ *server }

// Stop ends it and removes its files.
func (v Victoria) Stop() { v.stop() }

func startVictoria(ctx context.Context, name string, files map[string][]byte, args ...string) (Victoria, error) {
	binary, err := tools.Build(ctx, name)
	if err != nil {
		return Victoria{}, err
	}
	s, err := startServer(ctx, binary, files, append(args, "-httpListenAddr=127.0.0.1:0")...)
	return Victoria{s}, err
}

// StartStore runs a single-node store that hides no fresh sample and forgets no old one.
func StartStore(ctx context.Context) (Victoria, error) {
	return startVictoria(ctx, "victoria-metrics", nil, "-storageDataPath="+scratch+"/data", "-retentionPeriod=100y", "-search.latencyOffset=1ms")
}

// StartAgent runs a vmagent that scrapes one exporter, adds the label cluster and writes to the store.
func StartAgent(ctx context.Context, store Victoria, cluster, target string, interval time.Duration) (Victoria, error) {
	files := map[string][]byte{configFile: fmt.Appendf(nil, agentConfig, interval, cluster, target)}
	return startVictoria(ctx, "vmagent", files, "-promscrape.config="+scratch+"/"+configFile,
		"-remoteWrite.url="+store.URL+"/api/v1/write", "-remoteWrite.tmpDataPath="+scratch+"/data", "-remoteWrite.flushInterval=200ms")
}

// StartRuler runs vmalert on the store, with the rules that keep the given labels.
// Each minute in them, and in vmalert's own settings, lasts only as long as minute,
// which must be an even number of seconds.
func StartRuler(ctx context.Context, store Victoria, alertmanager *Alertmanager, minute time.Duration, labels ...string) (Victoria, error) {
	var shipped bytes.Buffer
	if err := alerts.WriteRules(&shipped, labels); err != nil {
		return Victoria{}, err
	}
	rules := regexp.MustCompile(`\b\d+m\b`).ReplaceAllFunc(shipped.Bytes(), func(minutes []byte) []byte {
		count, _ := strconv.Atoi(string(minutes[:len(minutes)-1])) // the pattern admits only digits
		return []byte((time.Duration(count) * minute).String())
	})
	return startVictoria(ctx, "vmalert", map[string][]byte{configFile: rules}, "-rule="+scratch+"/"+configFile,
		"-datasource.url="+store.URL, "-remoteWrite.url="+store.URL, "-notifier.url="+alertmanager.URL,
		"-evaluationInterval="+(minute/2).String(), "-datasource.queryStep="+(5*minute).String(), "-remoteWrite.flushInterval=200ms",
		// These two cannot shrink with the rest: the store takes seconds to show a sample, and a busy machine to send one.
		"-rule.evalDelay=4s", "-rule.resendDelay=10s")
}
