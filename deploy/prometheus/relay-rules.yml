# Raises the evaluator's own alerts, on quality and on health, through Prometheus.
# Load this only if the evaluator has no channel of its own, or each alert arrives twice.
groups:
  - name: evaluator-relay
    rules:
      - alert: EvaluatorAlert
        expr: max by (namespace, job, rule, metric, group, severity) (evaluator_alert_unsilenced)
        annotations:
          summary: >-
            The evaluator's rule {{ $labels.rule }} fires
            {{- with $labels.metric }} on {{ . }}{{ end }}{{ with $labels.group }} for {{ . }}{{ end }}.
          description: The evaluator's dashboard shows the cause and the worst traces.
