apiVersion: v2
name: kube-condition-exporter
description: Metrics, alerts and dashboards for Cluster API, CAPA and Karpenter status conditions
type: application
version: 0.1.0
# The tag that `make image` gives by default. `make dist` stamps the real version.
appVersion: dev
keywords: [prometheus, cluster-api, karpenter]
