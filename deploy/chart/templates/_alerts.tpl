{{/* The names of the exporter's configured labels, as the end of a PromQL label list. */}}
{{- define "kce.configuredLabels" -}}
{{- $config := .Values.config | default dict -}}
{{- range keys ($config.labels | default dict) ($config.fixedLabels | default dict) | uniq | sortAlpha }}, {{ . }}{{ end -}}
{{- end }}

{{/* What `kube-condition-exporter rules` prints for this config. */}}
{{- define "kce.ruleGroups" -}}
{{- (.Files.Get "files/rules.yaml" | replace ", CONFIGURED_LABELS" (include "kce.configuredLabels" .) | fromYaml).groups | toYaml -}}
{{- end }}

{{/* Checks alert names against the rule file, which the schema cannot. Only the exporter's own alerts have a `for`. */}}
{{- define "kce.checkAlertValues" -}}
{{- $all := list -}}
{{- $findings := list -}}
{{- range include "kce.ruleGroups" . | fromYamlArray -}}
  {{- range .rules -}}
    {{- if .alert }}{{ $all = append $all .alert }}{{ end -}}
    {{- if and .alert (not .for) }}{{ $findings = append $findings .alert }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- range $name, $settings := .Values.alerts.rules -}}
  {{- if not (has $name $all) -}}
    {{- fail (printf "alerts.rules.%s: no such alert; use one of %s" $name (join ", " $all)) -}}
  {{- else if and $settings.for (has $name $findings) -}}
    {{- fail (printf "alerts.rules.%s.for: the exporter times this alert; set config.thresholds.%s instead" $name $name) -}}
  {{- end -}}
{{- end -}}
{{- $config := .Values.config | default dict -}}
{{- range $name, $_ := .Values.alerts.labels -}}
  {{- if has $name (include "kce.configuredLabels" $ | splitList ", ") -}}
    {{- fail (printf "alerts.labels.%s would overwrite the label of that name from config; to give it a default, set config.fixedLabels.%s" $name $name) -}}
  {{- end -}}
{{- end -}}
{{- range append ($config.overrides | default list) $config -}}
  {{- range $name, $_ := .thresholds -}}
    {{- if not (has $name $findings) -}}
      {{- fail (printf "config: no threshold is called %s; use one of %s" $name (join ", " $findings)) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end }}

{{/* Takes a prefix and label names; gives a query string that Prometheus fills in for each alert. */}}
{{- define "kce.query" -}}
{{- $pairs := list -}}
{{- range rest . -}}
  {{- $pairs = append $pairs (printf "%s%s={{ $labels.%s | urlquery }}" (first $) . .) -}}
{{- end -}}
{{- join "&" $pairs -}}
{{- end }}

{{/* Takes .Values.alerts; gives what stands before the slash and the alert's name in a link to a runbook, if anything. */}}
{{- define "kce.runbookBase" -}}
{{- if .runbookURL }}{{ trimSuffix "/" .runbookURL }}{{ else if .exporterURL }}{{ trimSuffix "/" .exporterURL }}/runbooks{{ end -}}
{{- end }}

{{/* Takes .Values.alerts; gives what stands after the alert's name. */}}
{{- define "kce.runbookSuffix" -}}
{{- if .runbookURL }}{{ .runbookSuffix | default "" }}{{ end -}}
{{- end }}

{{/* Takes .Values.alerts and a rule; gives the rule's link annotations. */}}
{{- define "kce.links" -}}
{{- $rule := last . -}}
{{- $links := dict -}}
{{- /* An exporter that is down serves no runbook, so that alert has its first steps in its own text. */ -}}
{{- if or (first .).runbookURL (and (first .).exporterURL (ne $rule.alert "ConditionExporterDown")) -}}
  {{- $_ := set $links "runbook_url" (print (include "kce.runbookBase" (first .)) "/" $rule.alert (include "kce.runbookSuffix" (first .))) -}}
{{- end -}}
{{- with (first .).exporterURL | trimSuffix "/" -}}
  {{- if not $rule.for -}}
    {{- $object := include "kce.query" (list "" "namespace" "kind" "name") -}}
    {{- $_ := set $links "finding_url" (print . "/?" $object) -}}
    {{- /* The exporter's own runbook page fills its commands in for the object. */ -}}
    {{- if not (first $).runbookURL }}{{ $_ := set $links "runbook_url" (print $links.runbook_url "?" $object) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- with (first .).grafanaURL | trimSuffix "/" -}}
  {{- /* Only a central ruler sees `cluster`; an empty value would match nothing in a central Grafana. */ -}}
  {{- $cluster := "{{ with $labels.cluster }}&var-cluster={{ . | urlquery }}{{ end }}" -}}
  {{- $object := print "object?" (include "kce.query" (list "var-" "cluster_name" "namespace" "kind" "name")) $cluster -}}
  {{- $_ := set $links "dashboard_url" (print . "/d/kube-condition-" (ternary $object "fleet" (empty $rule.for))) -}}
{{- end -}}
{{- toYaml $links -}}
{{- end }}
