{{- include "kce.checkAlertValues" . -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "kce.metadata" (list .) | nindent 2 }}
data:
  config.yaml: |
    {{- include "kce.config" . | nindent 4 }}
