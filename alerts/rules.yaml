# Alert rules for kube-condition-exporter, for Prometheus 2.42 and later.
#
# The exporter decides what is wrong and when it is due, and its config file holds
# the thresholds. Every finding's alert has the same parts:
#
# - The value is when the trouble began. `min by` keeps only labels that are the
#   same on every replica, and `cluster` for a ruler above several clusters.
# - "Due" is judged at the time of the scrape, so trouble that ended just in time
#   does not fire on an old sample.
# - `unless` leaves out a replica that is cut off while another is connected, or
#   is only restarting.
# - `keep_firing_for` bridges a restart, and a short break in a failure.
# - `or`, on alerts whose start no object records, keeps one that was firing before
#   a restart for as long as the exporter cannot tell.
groups:
- name: kube-condition-exporter
  rules:
  - alert: NodegroupUpdateFailed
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
    labels: &critical
      severity: critical
      component: kube-condition-exporter
    annotations:
      summary: A nodegroup update was refused or has failed.
      description: &description |-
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
      message: &message >-
        {{ with printf "kube_condition_finding_info{cluster=%q,group=%q,kind=%q,namespace=%q,name=%q,activity=%q}" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name $labels.activity | query }}{{ first . | label "message" }}{{ end }}
      command: &command kubectl describe {{ $labels.kind | toLower }}.{{ $labels.group }} {{ $labels.name }}{{ with $labels.namespace }} -n {{ . }}{{ end }}

  - alert: NodegroupUpdateStuck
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
    labels: &warning
      severity: warning
      component: kube-condition-exporter
    annotations:
      summary: A nodegroup update is taking too long.
      description: *description
      message: *message
      command: *command

  - alert: ControlPlaneUpdateFailed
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
    labels: *critical
    annotations:
      summary: A control plane update was refused or has failed.
      description: *description
      message: *message
      command: *command

  - alert: ControlPlaneUpdateStuck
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
    labels: *critical
    annotations:
      summary: A control plane update is making no progress.
      description: *description
      message: *message
      command: *command

  - alert: RolloutStuck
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
    labels: *warning
    annotations:
      summary: A rollout is making no progress.
      description: *description
      message: *message
      command: *command

  - alert: NodeDrainFailed
    expr: |
      min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
        kube_condition_finding_since_timestamp_seconds{activity="drain", state="failed"}
        and kube_condition_finding_due_timestamp_seconds{activity="drain", state="failed"}
          <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="drain", state="failed"})
        unless on (cluster, job, instance, group, kind)
          (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
      )
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: Draining a node keeps failing.
      description: *description
      message: *message
      command: *command

  - alert: NodeDrainStuck
    expr: |
      min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
        kube_condition_finding_since_timestamp_seconds{activity="drain", state="progressing"}
        and kube_condition_finding_due_timestamp_seconds{activity="drain", state="progressing"}
          <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="drain", state="progressing"})
        unless on (cluster, job, instance, group, kind)
          (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
      )
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: Draining a node is taking too long.
      description: *description
      message: *message
      command: *command

  # The second `unless` is for a replica that has not yet seen a NodePool lose its claims.
  - alert: ProvisioningFailed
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
    labels: *warning
    annotations:
      summary: Something new keeps failing to come up.
      description: *description
      message: *message
      command: *command

  - alert: ProvisioningStuck
    expr: |
      min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
        kube_condition_finding_since_timestamp_seconds{activity="provision", state="progressing"}
        and kube_condition_finding_due_timestamp_seconds{activity="provision", state="progressing"}
          <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="provision", state="progressing"})
        unless on (cluster, job, instance, group, kind)
          (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
      )
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: Something new is taking too long to come up.
      description: *description
      message: *message
      command: *command

  - alert: DeletionStuck
    expr: |
      min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
        kube_condition_finding_since_timestamp_seconds{activity="delete"}
        and kube_condition_finding_due_timestamp_seconds{activity="delete"}
          <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="delete"})
        unless on (cluster, job, instance, group, kind)
          (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
      )
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: A deletion is taking too long.
      description: *description
      message: *message
      command: *command

  - alert: NodeClassNotReady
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
    labels: *critical
    annotations:
      summary: Karpenter cannot launch nodes with a node class.
      description: *description
      message: *message
      command: *command

  - alert: ResourceUnhealthy
    expr: |
      min by (cluster, group, kind, namespace, name, cluster_name, pool, activity) (
        kube_condition_finding_since_timestamp_seconds{activity="health"}
        and kube_condition_finding_due_timestamp_seconds{activity="health"}
          <= timestamp(kube_condition_finding_due_timestamp_seconds{activity="health"})
        unless on (cluster, job, instance, group, kind)
          (kube_condition_watch_up == 0 and on (cluster, job, group, kind) max_over_time(kube_condition_watch_up[3m]) == 1)
      )
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: Something that has worked before is unhealthy.
      description: *description
      message: *message
      command: *command

  - alert: ReconcileStalled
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
    labels: *warning
    annotations:
      summary: A controller has not picked up a changed spec.
      description: *description
      message: *message
      command: *command

  - alert: PausedTooLong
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
    labels: *warning
    annotations:
      summary: Reconciliation has been paused for a long time.
      description: *description
      message: *message
      command: *command

  # The first part sees one of several clusters fall silent, and the second one of
  # several jobs, for a day. The last needs no history.
  - alert: ConditionExporterDown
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
    labels: *critical
    annotations:
      summary: No replica of kube-condition-exporter is up.
      description: Prometheus gets no metrics from kube-condition-exporter{{ with $labels.cluster }} in {{ . }}{{ end }}, so none of its alerts can fire.
      command: kubectl get pods -A -l app.kubernetes.io/name=kube-condition-exporter

  # When the API server is out of reach, the watch on CRDs speaks for all the others.
  - alert: ConditionExporterWatchFailing
    expr: |
      group by (cluster, group, kind) (
        max by (cluster, job, group, kind) (kube_condition_watch_up{kind="CustomResourceDefinition"}) == 0
        or on (cluster, job) max by (cluster, job, group, kind) (kube_condition_watch_up) == 0
      )
    for: 10m
    keep_firing_for: 5m
    labels: *warning
    annotations:
      summary: kube-condition-exporter cannot watch a kind.
      description: >-
        No replica of kube-condition-exporter{{ with $labels.cluster }} in {{ . }}{{ end }} can watch
        {{ if eq $labels.kind "CustomResourceDefinition" }}the API server{{ else }}{{ $labels.kind }}{{ with $labels.group }}.{{ . }}{{ end }}{{ end }},
        so new trouble there raises no alert. Its log says why.
      command: kubectl get pods -A -l app.kubernetes.io/name=kube-condition-exporter
