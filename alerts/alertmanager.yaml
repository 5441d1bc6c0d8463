# Routing for kube-condition-exporter's alerts: critical ones page, the others
# make a ticket. Replace the two webhook URLs. Or name `pagerduty` and `slack` in
# the routes in place of `page` and `ticket`, and replace their key and URL.
#
# To merge it into an existing configuration, copy the entry under `routes`, and
# the receivers. Under the Prometheus Operator it belongs in Alertmanager's main
# configuration: an AlertmanagerConfig by default matches only its own namespace,
# while these alerts carry the object's namespace, or none.

route:
  receiver: ticket
  routes:
    - matchers: ['component="kube-condition-exporter"']
      receiver: ticket
      # One ticket for all that is wrong in a cluster. It takes three labels to
      # name one, and an alert is grouped by those that it has:
      #   cluster       where the exporter runs, if Prometheus adds that label
      #   namespace     tells apart Clusters of one name; Karpenter has none
      #   cluster_name  the object's Cluster, or the exporter's --cluster-name
      group_by: [cluster, namespace, cluster_name]
      # Machines that fail together become due over a few minutes.
      group_wait: 5m
      group_interval: 30m
      repeat_interval: 24h
      routes:
        - matchers: ['severity="critical"']
          receiver: page
          # A pager keeps one incident per group. Without alertname, a new kind
          # of trouble would vanish into an incident already acknowledged.
          group_by: [alertname, cluster, namespace, cluster_name]
          group_wait: 30s
          group_interval: 5m
          repeat_interval: 4h

# Leave max_alerts unset: a webhook's status is computed from the alerts that
# remain, so it could say "resolved" while others still fire.
receivers:
  - name: page
    webhook_configs:
      - url: http://pager.invalid/replace-me
        send_resolved: true
  - name: ticket
    webhook_configs:
      - url: http://tickets.invalid/replace-me
        send_resolved: true

  - name: pagerduty
    pagerduty_configs:
      - url: https://events.pagerduty.com/v2/enqueue
        routing_key: replace-me # or routing_key_file
        description: '{{ template "kube_condition.title" . }}'
        severity: '{{ if eq .CommonLabels.severity "critical" }}critical{{ else }}warning{{ end }}'
        source: '{{ or .CommonLabels.cluster_name .CommonLabels.cluster "kube-condition-exporter" }}'
        class: '{{ .CommonLabels.alertname }}'
        # These replace Alertmanager's dump of every alert, which a flood takes past PagerDuty's
        # limit. The first line keeps Alertmanager from reading the text as YAML.
        details:
          firing: |-
            {{ len .Alerts.Firing }} firing

            {{ template "kube_condition.text" . }}
          resolved: '{{ len .Alerts.Resolved }} resolved'
        # Alertmanager leaves out a link without an address.
        links:
          - {text: Finding, href: '{{ .CommonAnnotations.finding_url }}'}
          - {text: Runbook, href: '{{ .CommonAnnotations.runbook_url }}'}

  - name: slack
    slack_configs:
      - api_url: http://slack.invalid/replace-me # an incoming webhook; or api_url_file
        send_resolved: true
        title: '{{ template "kube_condition.slack.title" . }}'
        fallback: '{{ template "kube_condition.slack.title" . }}'
        text: '{{ template "kube_condition.slack.text" . }}'
        # Markup only in a field that is empty. An empty list would mean all of them.
        mrkdwn_in: [pretext]

# A title and a text that fit a phone, for receivers that take templates:
#   '{{ template "kube_condition.title" . }}'
#   '{{ template "kube_condition.text" . }}'
templates: [notification.tmpl]
