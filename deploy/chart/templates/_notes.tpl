{{/* A warning for each Prometheus whose matchLabels pass over the ServiceMonitor or the PrometheusRule. */}}
{{- define "kce.selectorWarnings" -}}
{{- $root := . -}}
{{- /* A forbidden lookup fails the install, and whoever may create a ClusterRole can usually look. */ -}}
{{- $mayLook := and .Values.prometheusOperator.checkSelectors .Values.rbac.create (not .Values.watch.namespaces) -}}
{{- if and $mayLook (.Capabilities.APIVersions.Has "monitoring.coreos.com/v1/Prometheus") -}}
{{- range $prometheus := (lookup "monitoring.coreos.com/v1" "Prometheus" "" "").items -}}
{{- range $kind, $selector := dict "ServiceMonitor" "serviceMonitorSelector" "PrometheusRule" "ruleSelector" -}}
{{- if include "kce.makes" (list $root $kind) -}}
{{- $labels := include "kce.labels" (list $root $root.Values.prometheusOperator.labels (get $root.Values (untitle $kind)).labels) | fromYaml -}}
{{- range $key, $value := dig "spec" $selector "matchLabels" dict $prometheus -}}
{{- if ne (get $labels $key) $value }}
WARNING: Prometheus {{ $prometheus.metadata.namespace }}/{{ $prometheus.metadata.name }} ignores the {{ $kind }}. Upgrade with
  --set-string 'prometheusOperator.labels.{{ replace "." `\.` $key }}={{ $value }}'
{{- end -}}
{{- end -}}
{{- end -}}
{{- end -}}
{{- end -}}
{{- end -}}
{{- end }}
