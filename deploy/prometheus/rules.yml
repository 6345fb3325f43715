# What the evaluator cannot tell you itself. docs/guides/monitoring.md explains each alert.
# Most metrics come from the database and are the same on every replica, so take their max and never their sum.
# After a change, run: promtool test rules deploy/prometheus/rules.test.yml
groups:
  - name: evaluator
    rules:
      - alert: EvaluatorDown
        expr: max by (namespace, job) (up{job="evaluator"}) == 0 or absent(up{job="evaluator"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No replica of the evaluator can be scraped, so a drop in quality may go unnoticed.
          description: Check that it runs, that its database answers, and that Prometheus has its token.

      - alert: EvaluatorReplicasDown
        expr: |
          count by (namespace, job) (up{job="evaluator"} == 0)
          and max by (namespace, job) (up{job="evaluator"}) == 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $value }} of the evaluator's replicas cannot be scraped."
          description: The others carry on. Read the logs of those that are down.

      - alert: EvaluatorRestarting
        expr: max by (namespace, job) (changes(process_start_time_seconds{job="evaluator"}[30m])) >= 3
        labels:
          severity: warning
        annotations:
          summary: A replica of the evaluator has restarted {{ $value }} times in 30 minutes.
          description: Check whether it reaches its memory limit, and read the end of its previous log.

      - alert: EvaluatorNoJudge
        expr: max by (namespace, job) (evaluator_judge_versions) == 0
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: No replica of the evaluator has a judge, so nothing is scored.
          description: Start a worker, or read in its log why the judge does not load. Traces wait meanwhile.

      - alert: EvaluatorNoLeader
        expr: |
          max by (namespace, job) (evaluator_has_leader) == 0
          and max by (namespace, job) (evaluator_judge_versions) > 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No replica of the evaluator leads, so nothing is polled, delivered or alerted on.
          description: Read the workers' logs, and check that they can write to the database.

      - alert: EvaluatorJudgesDiffer
        expr: max by (namespace, job) (evaluator_judge_versions) > 1
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: The evaluator's workers run {{ $value }} different judges, whose scores cannot be compared.
          description: Finish the rollout, or give all workers the same image and settings.

      - alert: EvaluatorJobFailing
        expr: max by (namespace, job, name) (evaluator_job_failing) == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The evaluator's job {{ $labels.name }} keeps failing.
          description: The evaluator's dashboard shows the error.

      - alert: EvaluatorShedding
        expr: max by (namespace, job) (increase(evaluator_shed_traces_total[15m])) > 0
        labels:
          severity: warning
        annotations:
          summary: The evaluator's judge cannot keep up, and traces are dropped from the backlog.
          description: Add workers, or lower EVALUATOR_SAMPLE_RATE.

      - alert: EvaluatorRefusingSpans
        expr: sum by (namespace, job, status) (rate(evaluator_otlp_refusals_total[5m])) > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The evaluator keeps refusing OTLP requests with status {{ $labels.status }}.
          description: Its log has the cause. Exporters retry a 503 for a while, and lose the batch on any other status.
