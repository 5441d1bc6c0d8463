{{- with .Values.ingress }}
{{- if .enabled }}
{{- if not .hosts }}{{ fail "ingress.hosts must name a host, or the findings page would answer for every host" }}{{ end }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "kce.metadata" (list $ .labels) | nindent 2 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .ingressClassName }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .tls }}
  tls:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    {{- range .hosts }}
    - host: {{ quote . }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "kce.fullname" $ | quote }}
                port: {name: http}
    {{- end }}
{{- end }}
{{- end }}
