{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "kce.metadata" (list .) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "kce.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: http
      from:
        {{- required "networkPolicy.from must name who may connect" .Values.networkPolicy.from | toYaml | nindent 8 }}
  egress:
    {{- toYaml .Values.networkPolicy.egress | nindent 4 }}
{{- end }}
