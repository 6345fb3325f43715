# Alerts show at http://localhost:9093. To be told of them, give the receiver a slack_configs, email_configs or the like.
route:
  receiver: on-call
  group_by: [alertname, metric]
  routes:
    # The alerts of an incident make one notification. One that joins it with nothing new makes none.
    - matchers: ['role="follows"']
      receiver: nobody
    - matchers: ['incident=~".+"']
      group_by: [incident]

receivers:
  - name: on-call
  - name: nobody
