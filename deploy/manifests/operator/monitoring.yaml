# Generated from deploy/chart by make manifests. Do not edit.
---
# Source: kube-condition-exporter/templates/servicemonitor.yaml
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-condition-exporter
      app.kubernetes.io/instance: "kube-condition-exporter"
  endpoints:
    - port: http
      # Otherwise every alert names the exporter's namespace instead of the object's.
      honorLabels: true
      interval: 30s

---
# Source: kube-condition-exporter/templates/prometheusrule.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
spec:
  groups:
    - name: kube-condition-exporter
      rules:
      - alert: NodegroupUpdateFailed
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A nodegroup update was refused or has failed.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="nodegroup_update", state="failed"}
            and kube_condition_finding_due_timestamp_seconds{activity="nodegroup_update", state="failed"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="nodegroup_update", state="failed"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="nodegroup_update", state="failed"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="NodegroupUpdateFailed", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: critical
      - alert: NodegroupUpdateStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A nodegroup update is taking too long.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="nodegroup_update", state="progressing"}
            and kube_condition_finding_due_timestamp_seconds{activity="nodegroup_update", state="progressing"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="nodegroup_update", state="progressing"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="nodegroup_update", state="progressing"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="NodegroupUpdateStuck", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: ControlPlaneUpdateFailed
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A control plane update was refused or has failed.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="control_plane_update", state="failed"}
            and kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="failed"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="failed"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="control_plane_update", state="failed"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="ControlPlaneUpdateFailed", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: critical
      - alert: ControlPlaneUpdateStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A control plane update is making no progress.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="control_plane_update", state="progressing"}
            and kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="progressing"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="progressing"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="control_plane_update", state="progressing"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="ControlPlaneUpdateStuck", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: critical
      - alert: RolloutStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A rollout is making no progress.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="rollout", state="progressing"}
            and kube_condition_finding_due_timestamp_seconds{activity="rollout", state="progressing"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="rollout", state="progressing"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="rollout", state="progressing"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="RolloutStuck", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: NodeDrainFailed
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Draining a node keeps failing.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="drain", state="failed"}
            and kube_condition_finding_due_timestamp_seconds{activity="drain", state="failed"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="drain", state="failed"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: NodeDrainStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Draining a node is taking too long.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="drain", state="progressing"}
            and kube_condition_finding_due_timestamp_seconds{activity="drain", state="progressing"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="drain", state="progressing"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: ProvisioningFailed
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Something new keeps failing to come up.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="provision", state="failed"}
            and kube_condition_finding_due_timestamp_seconds{activity="provision", state="failed"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="provision", state="failed"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
            unless (
              kube_condition_finding_since_timestamp_seconds{kind="NodeClaim"}
              and on (cluster, cluster_name, pool) ALERTS{alertname="ProvisioningFailed", alertstate="firing", kind="NodePool"}
            )
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="provision", state="failed"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="ProvisioningFailed", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: ProvisioningStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Something new is taking too long to come up.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="provision", state="progressing"}
            and kube_condition_finding_due_timestamp_seconds{activity="provision", state="progressing"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="provision", state="progressing"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: DeletionStuck
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A deletion is taking too long.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="delete"}
            and kube_condition_finding_due_timestamp_seconds{activity="delete"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="delete"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: NodeClassNotReady
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Karpenter cannot launch nodes with a node class.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="node_class"}
            and kube_condition_finding_due_timestamp_seconds{activity="node_class"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="node_class"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="node_class"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="NodeClassNotReady", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: critical
      - alert: ResourceUnhealthy
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Something that has worked before is unhealthy.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="health"}
            and kube_condition_finding_due_timestamp_seconds{activity="health"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="health"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: ReconcileStalled
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: A controller has not picked up a changed spec.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="reconcile"}
            and kube_condition_finding_due_timestamp_seconds{activity="reconcile"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="reconcile"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="reconcile"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="ReconcileStalled", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: PausedTooLong
        annotations:
          command: kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{
            $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }}
            {{- if eq $labels.activity "nodegroup_update" "control_plane_update" }} has been trying to update
            {{- else if eq $labels.activity "rollout" }} has been rolling out
            {{- else if eq $labels.activity "drain" }} has been trying to drain
            {{- else if eq $labels.activity "provision" }} has been trying to {{ if eq $labels.kind "NodePool" }}bring up nodes{{ else }}come up{{ end }}
            {{- else if eq $labels.activity "delete" }} has been waiting to be deleted
            {{- else if eq $labels.activity "node_class" }} has kept Karpenter from launching nodes
            {{- else if eq $labels.activity "reconcile" }} has been waiting for its controller
            {{- else if eq $labels.activity "pause" }} has been paused
            {{- else }} has been unhealthy
            {{- end }}
            {{- if $value }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}{{ end }}.
            {{- with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}
            {{- with first . }}{{ with .Labels.node_name }} Node: {{ . }}.{{ end }}
            {{- if or .Labels.condition .Labels.reason }} Evidence:{{ with .Labels.condition }} {{ . }}{{ end }}{{ with .Labels.reason }} ({{ . }}){{ end }}.{{ end }}
            {{- end }}{{ end }}
          message: '{{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}"
            $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name
            $labels.activity | query }}{{ first . | label "message" }}{{ end }}'
          summary: Reconciliation has been paused for a long time.
        expr: |
          min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            kube_condition_finding_since_timestamp_seconds{activity="pause"}
            and kube_condition_finding_due_timestamp_seconds{activity="pause"}
              <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="pause"})
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
          or min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
            0 * kube_condition_finding_uncertain{activity="pause"}
            and on (cluster, group, kind, namespace, name) ALERTS{alertname="PausedTooLong", alertstate="firing"}
            unless on (cluster, job, instance, group, kind)
              (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
          )
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
      - alert: ConditionExporterDown
        annotations:
          command: kubectl get pods -A -l app.kubernetes.io/name=kube-condition-exporter
          description: Prometheus gets no metrics from kube-condition-exporter{{ with
            $labels.cluster }} in {{ . }}{{ end }}, so none of its alerts can fire.
          summary: No replica of kube-condition-exporter is up.
        expr: |
          group by (cluster) (
            (
              last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d])
              unless on (cluster) kube_condition_watch_up
            )
            or (
              last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d])
              and on (cluster, job) max by (cluster, job) (up) == 0
            )
          )
          or absent(kube_condition_watch_up) unless on () last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d])
        for: 15m
        labels:
          component: kube-condition-exporter
          severity: critical
      - alert: ConditionExporterWatchFailing
        annotations:
          command: kubectl get pods -A -l app.kubernetes.io/name=kube-condition-exporter
          description: No replica of kube-condition-exporter{{ with $labels.cluster }}
            in {{ . }}{{ end }} can watch {{ if eq $labels.kind "CustomResourceDefinition"
            }}the API server{{ else }}{{ $labels.kind }}{{ with $labels.group }}.{{ .
            }}{{ end }}{{ end }}, so new trouble there raises no alert. Its log says why.
          summary: kube-condition-exporter cannot watch a kind.
        expr: |
          group by (cluster, group, kind) (
            max by (cluster, job, group, kind) (kube_condition_watch_up{kind="CustomResourceDefinition"}) == 0
            or on (cluster, job) max by (cluster, job, group, kind) (kube_condition_watch_up) == 0
          )
        for: 10m
        keep_firing_for: 5m
        labels:
          component: kube-condition-exporter
          severity: warning
