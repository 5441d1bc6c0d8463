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
      - expr: |
          min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command, state, job) (
            label_join(
              label_replace(label_join(label_replace(label_replace(label_replace(
                # A finding without evidence alerts too.
                (kube_condition_finding_info or on (cluster, group, kind, namespace, name, activity, state, job, instance) kube_condition_finding_due_timestamp_seconds ^ 0)
                * on (cluster, group, kind, namespace, name, activity, state, job, instance) group_left () min by (cluster, group, kind, namespace, name, activity, state, job, instance) (
                  kube_condition_finding_since_timestamp_seconds
                  and kube_condition_finding_due_timestamp_seconds <= timestamp(kube_condition_finding_due_timestamp_seconds)
                  # A replica that is cut off does not count while another is connected, or is only restarting.
                  unless on (cluster, job, group, kind, instance) (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
                ),
                "node_name", " Node: $1.", "node_name", "(.+)"),
                "condition", " $1", "condition", "(.+)"),
                "reason", " ($1)", "reason", "(.+)"),
                "evidence", "", "condition", "reason"),
                "evidence", " Evidence:$1.", "evidence", "(.+)"),
              "evidence", "", "node_name", "evidence")
            # No other alert starts on an object whose alert is uncertain, but for a page beside a warning.
            unless on (cluster, group, kind, namespace, name, activity, state) (
              kube_condition_finding_due_timestamp_seconds
              and on (cluster, group, kind, namespace, name) (kube_condition_finding_uncertain and on (cluster, group, kind, namespace, name, activity, state) last_over_time(kube_condition:due_finding:since_timestamp_seconds[5m]))
              unless on (cluster, group, kind, namespace, name, activity, state) (
                last_over_time(kube_condition:due_finding:since_timestamp_seconds[5m])
                or (
                  kube_condition_finding_due_timestamp_seconds{activity="nodegroup_update", state="failed"}
                  or kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="failed"}
                  or kube_condition_finding_due_timestamp_seconds{activity="control_plane_update", state="progressing"}
                  or kube_condition_finding_due_timestamp_seconds{activity="node_class"}
                ) unless on (cluster, group, kind, namespace, name) (kube_condition_finding_uncertain and on (cluster, group, kind, namespace, name, activity) ALERTS{alertstate="firing", severity="critical"})
              )
            )
            or on (cluster, group, kind, namespace, name, activity, state) (
              # The exporter is down or cut off. One that is no target and has been silent for a day was removed.
              (
                ((kube_condition:due_finding:since_timestamp_seconds or on (cluster, group, kind, namespace, name) (last_over_time(kube_condition:due_finding:since_timestamp_seconds[3m]) and on (cluster, group, kind, namespace, name, activity, state) last_over_time(kube_condition_finding_uncertain[3m]))) unless on (cluster, job) kube_condition_watch_up == 1)
                and on (cluster, job) (last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d]) or up)
              )
              # It has just lost the watch on the kind, or has not listed the kind since it started.
              or (
                (kube_condition:due_finding:since_timestamp_seconds or on (cluster, group, kind, namespace, name) (last_over_time(kube_condition:due_finding:since_timestamp_seconds[3m]) and on (cluster, group, kind, namespace, name, activity, state) last_over_time(kube_condition_finding_uncertain[3m]))) and on (cluster, job, group, kind) (
                  max by (cluster, job, group, kind) (kube_condition_watch_up) == 0
                  unless on (cluster, job, group, kind) (
                    kube_condition_objects and on (cluster, job, group, kind) max by (cluster, job, group, kind) (max_over_time(kube_condition_watch_up[5m])) == 0
                  )
                )
              )
              # It is uncertain.
              or (
                (kube_condition:due_finding:since_timestamp_seconds or on (cluster, group, kind, namespace, name, activity, state) last_over_time(kube_condition:due_finding:since_timestamp_seconds[5m]))
                and on (cluster, group, kind, namespace, name, activity, state) (
                  kube_condition_finding_uncertain
                  unless on (cluster, job, group, kind, instance) (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
                )
              )
            )
          )
        record: kube_condition:due_finding:since_timestamp_seconds
      - alert: NodegroupUpdateFailed
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to update since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A nodegroup update was refused or has failed.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="nodegroup_update", state="failed"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: critical
      - alert: NodegroupUpdateStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to update since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A nodegroup update is taking too long.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="nodegroup_update", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: ControlPlaneUpdateFailed
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to update since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A control plane update was refused or has failed.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="control_plane_update", state="failed"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: critical
      - alert: ControlPlaneUpdateStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to update since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A control plane update is making no progress.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="control_plane_update", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: critical
      - alert: RolloutStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been rolling out since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A rollout is making no progress.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="rollout", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: DriftStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has had drifted nodes that are not replaced since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Drifted nodes are not being replaced.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="drift", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: NodeDrainFailed
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to drain since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Draining a node keeps failing.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="drain", state="failed"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: NodeDrainStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to drain since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Draining a node is taking too long.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="drain", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: ProvisioningFailed
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has {{ if eq $labels.kind "NodePool" }}been trying to bring up nodes{{ else }}been trying to come up{{ end }} since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Something new keeps failing to come up.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="provision", state="failed"}
            )
          )
          # A replica that has not yet seen a NodePool lose its claims reports each claim.
          unless on (cluster, cluster_name, pool, kind)
            label_replace(ALERTS{alertname="ProvisioningFailed", alertstate="firing", kind="NodePool"}, "kind", "NodeClaim", "", "")
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: ProvisioningStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been trying to come up since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Something new is taking too long to come up.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="provision", state="progressing"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: DeletionStuck
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been waiting to be deleted since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A deletion is taking too long.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="delete"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: NodeClassNotReady
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has kept Karpenter from launching nodes since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Karpenter cannot launch nodes with a node class.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="node_class"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: critical
      - alert: ResourceUnhealthy
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been unhealthy since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Something that has worked before is unhealthy.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="health"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: ReconcileStalled
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been waiting for its controller since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A controller has not picked up a changed spec.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="reconcile"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: PausedTooLong
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been paused since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: Reconciliation has been paused for a long time.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="pause"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: CertificatesExpiring
        annotations:
          command: '{{ with $labels.command }}{{ . }}{{ else }}kubectl describe {{ $labels.kind
            | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace
            }} -n {{ . }}{{ end }}{{ end }}'
          description: |-
            {{ with $labels.cluster }}In {{ . }}: {{ end }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
            {{- with $labels.cluster_name }}{{ if ne $labels.kind "Cluster" }} of cluster {{ . }}{{ end }}{{ end }}
            {{- with $labels.pool }}{{ if ne . $labels.name }} (pool {{ . }}){{ end }}{{ end }} has been due for new certificates since {{ ($value | toTime).Format "Jan 2 15:04 UTC" }}.{{ $labels.evidence }}{{ with $labels.message }}
            {{ . }}{{ end }}
          message: '{{ $labels.message }}'
          summary: A control plane's certificates expire soon.
        expr: |
          bottomk by (cluster, group, kind, namespace, name, activity) (1,
            min by (cluster, group, kind, namespace, name, activity, cluster_name, pool, evidence, message, command) (
              kube_condition:due_finding:since_timestamp_seconds{activity="certificates", state="failed"}
            )
          )
        keep_firing_for: 5m
        labels:
          command: ""
          component: kube-condition-exporter
          evidence: ""
          message: ""
          severity: warning
      - alert: ConditionExporterDown
        annotations:
          command: kubectl get pods -A -l app.kubernetes.io/name=kube-condition-exporter
          description: '{{ if $value }}Prometheus gets no metrics from kube-condition-exporter{{
            with $labels.cluster }} in {{ . }}{{ end }}. No new alert can start, and those
            that were firing stay open. First see whether its Pods run (kubectl get pods
            -A -l app.kubernetes.io/name=kube-condition-exporter), and read their log:
            a Pod that exits at once has a bad flag or config, and one that is OOMKilled
            needs more memory. If they run, read the target''s last error in Prometheus.
            Meanwhile, kube-condition-exporter explain shows what is due. {{- else }}A
            finding is due{{ with $labels.cluster }} in {{ . }}{{ end }}, but the ruler
            cannot read the series kube_condition:due_finding:since_timestamp_seconds,
            which the alerts need. Check that its recording rule succeeds, and that the
            ruler queries the store to which it writes.{{ end }}'
          summary: kube-condition-exporter can raise no new alert.
        expr: |
          group by (cluster) (
            # One of several clusters fell silent within the last day.
            (last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d]) unless on (cluster) kube_condition_watch_up)
            # One of several jobs did.
            or (last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d]) and on (cluster, job) max by (cluster, job) (up) == 0)
          )
          or absent(kube_condition_watch_up) unless on () last_over_time(kube_condition_watch_up{kind="CustomResourceDefinition"}[1d])
          # A finding is due, and the ruler cannot read the first rule's result.
          or on (cluster) 0 * group by (cluster) (
            min by (cluster, job, group, kind, instance) (kube_condition_finding_due_timestamp_seconds) <= time()
            unless on (cluster, job, group, kind, instance) (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
            unless on (cluster) kube_condition:due_finding:since_timestamp_seconds
          )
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
