IMAGE ?= kube-condition-exporter:dev
ENGINE ?= $(firstword $(foreach engine,docker podman buildah,$(shell command -v $(engine))) docker)
MANIFESTS ?= deploy/manifests
DIST ?= dist
DIST_PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

.PHONY: image chart-dashboards manifests dist image-test-notice

# go test shows a skip only with -v.
test: image-test-notice
image-test-notice:
	@[ -n "$(IMAGE_TEST)" ] || echo 'SKIP: the tests that build the image and the archives; IMAGE_TEST=1 runs them'
	@[ "$(IMAGE_TEST)" = all ] || echo 'SKIP: the image for the other architecture; IMAGE_TEST=all builds it too'

# Docker sets BUILDPLATFORM itself; Buildah 1.28, as in Debian 12, does not.
host_arch = $(subst x86_64,amd64,$(subst aarch64,arm64,$(shell uname -m)))
build_platform = $(if $(findstring docker,$(ENGINE)),,--build-arg BUILDPLATFORM=linux/$(host_arch))

image:
	$(ENGINE) build --tag $(IMAGE) $(if $(PLATFORM),--platform $(PLATFORM)) $(build_platform) \
		--build-arg VERSION=$(VERSION) --build-arg REVISION=$(REVISION) $(IMAGE_FLAGS) .

# Copies, since Flux and vendoring drop a symbolic link that leaves the chart.
chart-dashboards:
	rm -rf deploy/chart/files/dashboards
	cp -R dashboards/json deploy/chart/files/dashboards

# $(call render,file,templates). The labels that name Helm go, as Helm does not
# manage these objects.
render = rendered=$$(bin/helm template kube-condition-exporter deploy/chart --namespace kube-condition-exporter \
		--set serviceMonitor.enabled=true,prometheusRule.enabled=true $(2:%=--show-only templates/%.yaml)) && \
	mkdir -p $(dir $(MANIFESTS)/$(1)) && \
	printf '\# Generated from deploy/chart by make manifests. Do not edit.\n%s\n' "$$rendered" | \
	sed -e '/helm.sh\/chart:/d' -e '/app.kubernetes.io\/managed-by:/d' > $(MANIFESTS)/$(1)

manifests: bin/helm
	$(call render,base/exporter.yaml,serviceaccount rbac configmap service deployment)
	$(call render,operator/monitoring.yaml,servicemonitor prometheusrule)

# A chart's version must be SemVer, so an untagged build keeps that of Chart.yaml.
chart_version = $(shell echo '$(VERSION)' | sed -nE 's/^v?([0-9]+\.[0-9]+\.[0-9]+.*)/--version \1/p')

dist: bin/helm
	mkdir -p $(DIST)
	rm -f $(DIST)/kube-condition-exporter-*gz
	set -e; for platform in $(DIST_PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=kube-condition-exporter-$(VERSION)-$$os-$$arch; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags '$(LDFLAGS)' -o $(DIST)/$$name/ ./cmd/kube-condition-exporter; \
		cp -R $(wildcard LICENSE README.md CHANGELOG.md) docs $(DIST)/$$name/; \
		tar -cf - alerts/*.yaml alerts/notification.tmpl alerts/runbooks/*.md dashboards/json deploy/prometheus.yaml | tar -xf - -C $(DIST)/$$name; \
		tar -czf $(DIST)/$$name.tar.gz -C $(DIST) $$name; \
		rm -r $(DIST)/$$name; \
	done
	bin/helm package deploy/chart --destination $(DIST) --app-version $(VERSION) $(chart_version)
	cd $(DIST) && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) kube-condition-exporter-*gz > SHA256SUMS
