{{- if include "kce.makes" (list . "PrometheusRule") }}
{{- $alerts := .Values.alerts }}
{{- $groups := include "kce.ruleGroups" . | fromYamlArray }}
{{- range $group := $groups }}
  {{- $rules := list }}
  {{- range $rule := $group.rules }}
    {{- $settings := get ($alerts.rules | default dict) ($rule.alert | default "") | default dict }}
    {{- if $rule.record }}
      {{- $rules = append $rules $rule }}
    {{- else if dig "enabled" true $settings }}
      {{- $_ := mergeOverwrite $rule.labels ($alerts.labels | default dict) ($settings.labels | default dict) (pick $settings "severity") }}
      {{- $_ := mergeOverwrite $rule.annotations (include "kce.links" (list $alerts $rule) | fromYaml) ($alerts.annotations | default dict) ($settings.annotations | default dict) }}
      {{- $rules = append $rules (mergeOverwrite $rule (pick $settings "for")) }}
    {{- end }}
  {{- end }}
  {{- $_ := set $group "rules" $rules }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "kce.metadata" (list . .Values.prometheusOperator.labels .Values.prometheusRule.labels) | nindent 2 }}
spec:
  groups:
    {{- toYaml $groups | nindent 4 }}
    {{- if $alerts.testPage }}
    - name: kube-condition-exporter-test
      rules:
        # It needs a working scrape, and has no namespace: the hardest alert to route.
        - alert: ConditionExporterTestPage
          expr: max by (cluster{{ include "kce.configuredLabels" . }}) (kube_condition_watch_up) == 1
          labels:
            {{- mergeOverwrite (dict "component" "kube-condition-exporter") ($alerts.labels | default dict) (dict "severity" "critical") | toYaml | nindent 12 }}
          annotations:
            summary: Test page from kube-condition-exporter
            description: The scrape, the rules and the route work. Set alerts.testPage to false to resolve this.
    {{- end }}
{{- end }}
