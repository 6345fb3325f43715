apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: evaluator
spec:
  # Puts both roles into the one job "evaluator", which the rules expect.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: evaluator
  podMetricsEndpoints:
    - port: http
      interval: 30s
      authorization:
        credentials: {name: evaluator, key: auth-token}
