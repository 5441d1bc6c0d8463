# Any image with a shell, CA certificates and the Go that go.mod asks for.
ARG BUILDER=golang:1.26

# Go cross-compiles, so no target needs emulation.
FROM --platform=$BUILDPLATFORM $BUILDER AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=unknown
ARG REVISION=unknown
RUN CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH go build -trimpath -o /kube-condition-exporter \
    -ldflags "-s -w -X github.com/prometheus/common/version.Version=$VERSION -X github.com/prometheus/common/version.Revision=$REVISION" \
    ./cmd/kube-condition-exporter

FROM scratch
ARG VERSION=unknown
ARG REVISION=unknown
LABEL org.opencontainers.image.title="kube-condition-exporter" \
      org.opencontainers.image.version="$VERSION" \
      org.opencontainers.image.revision="$REVISION"
# For a kubeconfig whose server has a publicly signed certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /kube-condition-exporter /kube-condition-exporter
# Numeric, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
EXPOSE 9847
ENTRYPOINT ["/kube-condition-exporter"]
