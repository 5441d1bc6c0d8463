apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "kce.metadata" (list .) | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  # The old pod stays until Prometheus has had time to scrape the new one.
  minReadySeconds: 30
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "kce.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "kce.labels" (list . .Values.podLabels) | nindent 8 }}
      annotations:
        checksum/config: {{ include "kce.config" . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "kce.serviceAccountName" . | quote }}
      automountServiceAccountToken: true
      enableServiceLinks: false
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      containers:
        - name: exporter
          image: {{ include "kce.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - --config.file=/etc/config/config.yaml
            - --conditions={{ .Values.conditions }}
            {{- with .Values.clusterName }}
            - {{ print "--cluster-name=" . | quote }}
            {{- end }}
            {{- with .Values.watch.namespaces }}
            - --namespaces={{ join "," . }}
            {{- end }}
            {{- if .Values.webConfigSecret }}
            - --web.config.file=/etc/web/web-config.yaml
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          {{- with .Values.extraEnv }}
          env:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - name: http
              containerPort: 9847
          readinessProbe:
            {{- include "kce.probe" (list . "/readyz") | nindent 12 }}
          livenessProbe:
            {{- include "kce.probe" (list . "/livez") | nindent 12 }}
            failureThreshold: 6
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
          volumeMounts:
            - {name: config, mountPath: /etc/config, readOnly: true}
            {{- if .Values.webConfigSecret }}
            - {name: web, mountPath: /etc/web, readOnly: true}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ include "kce.fullname" . | quote }}
        {{- with .Values.webConfigSecret }}
        - name: web
          secret:
            secretName: {{ quote . }}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- range $key, $value := pick .Values "affinity" "imagePullSecrets" "nodeSelector" "priorityClassName" "tolerations" "topologySpreadConstraints" }}
      {{- if $value }}
      {{- dict $key $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      {{- if not .Values.topologySpreadConstraints }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "kce.selectorLabels" . | nindent 14 }}
      {{- end }}
