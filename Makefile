VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
REVISION ?= $(shell git rev-parse HEAD 2>/dev/null || echo unknown)
STAMP := github.com/prometheus/common/version
LDFLAGS := -s -w -X $(STAMP).Version=$(VERSION) -X $(STAMP).Revision=$(REVISION)

.PHONY: build demo test lint generate bench soak clean FORCE

build: bin/kube-condition-exporter

demo:
	@cd test && go build -o ../bin/demo ./demo
	@exec bin/demo

# go test shows a skip only with -v, so the optional tests are named here.
test:
	@[ -n "$$UPSTREAM_CRDS" ] || echo 'SKIP: the tests on upstream CRDs; UPSTREAM_CRDS runs them'
	@[ -n "$$OLD_PROMETHEUS" ] || echo 'SKIP: the end-to-end test on Prometheus 2.42; OLD_PROMETHEUS runs it'
	@command -v chromium >/dev/null || echo 'SKIP: the tests in a browser; install chromium to run them'
	@[ "$$GRAFANA_TEST" = 1 ] || echo 'SKIP: the dashboards through @grafana/data; GRAFANA_TEST=1 runs them, with Node 20 and npm'
	go test ./...
	@# The test cache cannot see that the exporter's binary changed, and these tests mostly wait.
	cd test && go test -count=1 -p 4 -timeout 18m ./...

lint: bin/golangci-lint
	go vet ./...
	cd test && go vet ./...
	bin/golangci-lint run ./...
	cd test && ../bin/golangci-lint run ./...

generate:
	go generate ./...
	$(MAKE) chart-dashboards manifests

bench:
	cd test && go run ./bench $(ARGS)

soak:
	cd test && go run ./soak $(ARGS)

clean:
	rm -rf bin dist

# Test packages build side by side and run what they build, so each binary is
# moved into place whole.
gobuild = mkdir -p bin && go build -C $(1) $(2) -o $(CURDIR)/$@.$$$$ $(3) && mv $@.$$$$ $@

# With the flags of the image and the archives, so that all three share Go's build cache.
bin/kube-condition-exporter: FORCE
	CGO_ENABLED=0; export CGO_ENABLED; $(call gobuild,.,-trimpath -ldflags '$(LDFLAGS)',./cmd/kube-condition-exporter)

bin/kube-condition-exporter-race: FORCE
	$(call gobuild,.,-race,./cmd/kube-condition-exporter)

bin/prometheus bin/promtool: tools/prometheus/go.sum
	$(call gobuild,tools/prometheus,-tags remove_all_sd,github.com/prometheus/prometheus/cmd/$(@F))

bin/alertmanager bin/amtool: tools/alertmanager/go.sum
	$(call gobuild,tools/alertmanager,,github.com/prometheus/alertmanager/cmd/$(@F))

bin/golangci-lint: tools/golangci-lint/go.sum
	$(call gobuild,tools/golangci-lint,,github.com/golangci/golangci-lint/v2/cmd/golangci-lint)

bin/helm: tools/helm/go.sum
	$(call gobuild,tools/helm,,helm.sh/helm/v4/cmd/helm)

bin/victoria-metrics bin/vmagent bin/vmalert: tools/victoriametrics/go.sum
	$(call gobuild,tools/victoriametrics,,github.com/VictoriaMetrics/VictoriaMetrics/app/$(@F))

bin/setup-envtest: tools/setup-envtest/go.sum
	$(call gobuild,tools/setup-envtest,,sigs.k8s.io/controller-runtime/tools/setup-envtest)

-include deploy/deploy.mk
