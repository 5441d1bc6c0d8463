{{- if .Values.dashboards.enabled }}
{{- /* The dashboards link to the runbooks of a port-forward, unless the alerts have a better address. */}}
{{- $portForward := quote "http://127.0.0.1:9847/runbooks" }}
{{- $runbooks := include "kce.runbookBase" .Values.alerts }}
{{- $runbooks = ternary $portForward (toJson $runbooks) (empty $runbooks) }}
{{- $alertName := "${__data.fields.runbook:percentencode}" }}
{{- $page := print $alertName (include "kce.runbookSuffix" .Values.alerts) }}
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
    {{- $.Files.Get $path | trim | replace $portForward $runbooks | replace $alertName $page | nindent 4 }}
{{- end }}
{{- end }}
