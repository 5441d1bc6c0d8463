apiVersion: v1
kind: Namespace
metadata:
  name: kube-condition-exporter
  labels:
    pod-security.kubernetes.io/enforce: restricted
