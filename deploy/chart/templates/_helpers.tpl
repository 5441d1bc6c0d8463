{{- define "kce.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 63 | trimSuffix "-" -}}
{{- end }}

{{- define "kce.selectorLabels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Takes the root context, then maps of further labels. The selector labels always win. */}}
{{- define "kce.labels" -}}
{{- $root := first . -}}
{{- $labels := dict
  "app.kubernetes.io/managed-by" $root.Release.Service
  "helm.sh/chart" (printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" | trunc 63 | trimAll "-._") -}}
{{- range concat (list $root.Values.commonLabels) (rest .) (list (include "kce.selectorLabels" $root | fromYaml)) -}}
  {{- $labels = mergeOverwrite $labels (. | default dict) -}}
{{- end -}}
{{- toYaml $labels -}}
{{- end }}

{{/* Takes the same list as kce.labels. */}}
{{- define "kce.metadata" -}}
name: {{ include "kce.fullname" (first .) | quote }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "kce.labels" . | nindent 2 }}
{{- end }}

{{- define "kce.serviceAccountName" -}}
{{- if .Values.serviceAccount.create -}}
  {{- .Values.serviceAccount.name | default (include "kce.fullname" .) -}}
{{- else -}}
  {{- required "serviceAccount.name is needed when serviceAccount.create is false" .Values.serviceAccount.name -}}
{{- end -}}
{{- end }}

{{- define "kce.image" -}}
{{- $image := .Values.image -}}
{{- list $image.registry $image.repository | compact | join "/" -}}
{{- if $image.digest }}@{{ $image.digest }}{{ else }}:{{ $image.tag | default .Chart.AppVersion | toYaml | trimAll "\"" }}{{ end -}}
{{- end }}

{{/* Takes the root context and ServiceMonitor or PrometheusRule; not empty if the chart makes that kind. */}}
{{- define "kce.makes" -}}
{{- $root := first . -}}
{{- $enabled := (get $root.Values (untitle (last .))).enabled | toString -}}
{{- $served := $root.Capabilities.APIVersions.Has (print "monitoring.coreos.com/v1/" (last .)) -}}
{{- if or (eq $enabled "true") (and (eq $enabled "auto") $served) }}true{{ end -}}
{{- end }}

{{- define "kce.config" -}}
{{- set (deepCopy (.Values.config | default dict)) "watch" (include "kce.watch" . | fromYaml) | toYaml -}}
{{- end }}

{{/* Takes the root context and a path. A web config guards every path, and the kubelet has no credentials. */}}
{{- define "kce.probe" -}}
{{- if (first .).Values.webConfigSecret -}}
tcpSocket: {port: http}
{{- else -}}
httpGet: {path: {{ last . }}, port: http}
{{- end }}
timeoutSeconds: 5
{{- end }}
