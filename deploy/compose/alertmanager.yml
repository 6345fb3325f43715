# Alerts show at http://localhost:9093. To be told of them, give the receiver a slack_configs, email_configs or the like.
route:
  receiver: on-call
  group_by: [alertname, metric]

receivers:
  - name: on-call
