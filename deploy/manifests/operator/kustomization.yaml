# The exporter, with a ServiceMonitor and a PrometheusRule.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../base
  - monitoring.yaml
# kube-prometheus-stack selects only objects labelled with its own Helm release name.
labels:
  - pairs:
      release: kube-prometheus-stack
