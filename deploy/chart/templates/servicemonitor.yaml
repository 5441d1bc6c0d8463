{{- if include "kce.makes" (list . "ServiceMonitor") }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "kce.metadata" (list . .Values.prometheusOperator.labels .Values.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "kce.selectorLabels" . | nindent 6 }}
  endpoints:
    - port: http
      # Otherwise every alert names the exporter's namespace instead of the object's.
      honorLabels: true
      {{- with .Values.serviceMonitor.endpoint }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
{{- end }}
