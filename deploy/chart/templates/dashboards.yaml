{{- if .Values.dashboards.enabled }}
{{- range $path, $_ := .Files.Glob "files/dashboards/*.json" }}
{{- $name := base $path | trimSuffix ".json" | trimPrefix "kube-condition-" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "kce.fullname" $ }}-dashboard-{{ $name }}
  namespace: {{ $.Values.dashboards.namespace | default $.Release.Namespace | quote }}
  labels:
    {{- include "kce.labels" (list $ $.Values.dashboards.labels) | nindent 4 }}
  {{- with $.Values.dashboards.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{- /* The sidecar writes every chart's keys into one folder, so the key has a prefix. */}}
  kube-condition-{{ $name }}.json: |
    {{- $.Files.Get $path | trim | nindent 4 }}
{{- end }}
{{- end }}
