package monitoring

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"

	"kube-condition-exporter/test/tools"
)

const prometheusConfig = `
global: {scrape_interval: %[1]s, evaluation_interval: %[1]s}
rule_files: [rules.yaml]
alerting:
  alertmanagers: [{static_configs: [{targets: [%[2]q]}]}]
scrape_configs:
  - job_name: kube-condition-exporter
    honor_labels: true
    static_configs: [{targets: %[3]s}]
`

// Prometheus is a running Prometheus.
type Prometheus struct {
	*server
	API promv1.API
}

func startPrometheus(ctx context.Context, options Options, alertmanagerURL string) (*Prometheus, error) {
	binary, err := prometheusBinary(ctx, options)
	if err != nil {
		return nil, err
	}
	rules, err := shipped("rules.yaml")
	if err != nil {
		return nil, err
	}
	if options.KeepFiringFor > 0 {
		rules = setDuration(rules, "keep_firing_for", options.KeepFiringFor)
	}
	targets, err := json.Marshal(options.Targets)
	if err != nil {
		return nil, err
	}
	config := fmt.Appendf(nil, prometheusConfig, model.Duration(options.Interval), strings.TrimPrefix(alertmanagerURL, "http://"), targets)
	files := map[string][]byte{configFile: config, "rules.yaml": rules}
	server, err := startServer(ctx, binary, files, prometheusFlags("--storage.tsdb.path")...)
	if err != nil {
		return nil, err
	}
	client, err := api.NewClient(api.Config{Address: server.URL})
	if err != nil {
		server.stop()
		return nil, err
	}
	return &Prometheus{server: server, API: promv1.NewAPI(client)}, nil
}

func prometheusBinary(ctx context.Context, options Options) (string, error) {
	if options.Binary == "" {
		return tools.Build(ctx, "prometheus")
	}
	return filepath.Abs(options.Binary)
}

// Query returns the present value of an expression that gives an instant vector.
func (p *Prometheus) Query(ctx context.Context, expression string) (model.Vector, error) {
	value, _, _, err := p.API.Query(ctx, expression, time.Time{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", expression, err)
	}
	vector, ok := value.(model.Vector)
	if !ok {
		return nil, fmt.Errorf("%s gives a %s, not a vector", expression, value.Type())
	}
	return vector, nil
}

// setDuration changes the value of the keys that match a pattern, and leaves
// the rest of a YAML file, anchors included, as it was shipped.
func setDuration(file []byte, keys string, to time.Duration) []byte {
	setting := regexp.MustCompile(`\b((?:` + keys + `): (?:&\S+ )?)\d\w+`)
	return setting.ReplaceAll(file, []byte("${1}"+model.Duration(to).String()))
}
