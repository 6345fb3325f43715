# Run with: promtool test rules rules.test.yml
rule_files: [rules.yml, relay-rules.yml]

tests:
  - name: all replicas down is one alert, and another installation that is up does not hide it
    interval: 1m
    input_series:
      - {series: 'up{job="evaluator", namespace="prod", instance="a"}', values: 1x9 0x30}
      - {series: 'up{job="evaluator", namespace="prod", instance="b"}', values: 1x9 0x30}
      - {series: 'up{job="evaluator", namespace="test", instance="c"}', values: 1x40}
    alert_rule_test:
      - {eval_time: 14m, alertname: EvaluatorDown}
      - eval_time: 15m
        alertname: EvaluatorDown
        exp_alerts:
          - exp_labels: {job: evaluator, namespace: prod, severity: critical}
            exp_annotations: &down
              summary: No replica of the evaluator can be scraped, so a drop in quality may go unnoticed.
              description: Check that it runs, that its database answers, and that Prometheus has its token.
      - {eval_time: 35m, alertname: EvaluatorReplicasDown}

  - name: replicas that have left service discovery are down too
    interval: 1m
    input_series:
      - {series: 'up{job="evaluator", instance="a"}', values: 1x9 stale}
    alert_rule_test:
      - eval_time: 15m
        alertname: EvaluatorDown
        exp_alerts:
          - {exp_labels: {job: evaluator, severity: critical}, exp_annotations: *down}

  - name: some replicas down is one warning
    interval: 1m
    input_series:
      - {series: 'up{job="evaluator", instance="a"}', values: 1x30}
      - {series: 'up{job="evaluator", instance="b"}', values: 0x30}
      - {series: 'up{job="evaluator", instance="c"}', values: 0x30}
    alert_rule_test:
      - {eval_time: 20m, alertname: EvaluatorDown}
      - {eval_time: 14m, alertname: EvaluatorReplicasDown}
      - eval_time: 15m
        alertname: EvaluatorReplicasDown
        exp_alerts:
          - exp_labels: {job: evaluator, severity: warning}
            exp_annotations:
              summary: 2 of the evaluator's replicas cannot be scraped.
              description: The others carry on. Read the logs of those that are down.

  - name: one restart of each replica is a rollout, and three of one are a crash loop
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="evaluator", instance="a"}', values: 1x4 2x9 3x4 4x9}
      - {series: 'process_start_time_seconds{job="evaluator", instance="b"}', values: 1x4 2x25}
      - {series: 'process_start_time_seconds{job="evaluator", instance="c"}', values: 1x4 2x25}
      - {series: 'process_start_time_seconds{job="other", instance="d"}', values: 1+1x30}
    alert_rule_test:
      - {eval_time: 10m, alertname: EvaluatorRestarting}
      - eval_time: 25m
        alertname: EvaluatorRestarting
        exp_alerts:
          - exp_labels: {job: evaluator, severity: warning}
            exp_annotations:
              summary: A replica of the evaluator has restarted 3 times in 30 minutes.
              description: Check whether it reaches its memory limit, and read the end of its previous log.

  - name: without workers there is one alert, not a second for the leader
    interval: 1m
    input_series:
      - {series: 'evaluator_judge_versions{job="evaluator", instance="a"}', values: 0x30}
      - {series: 'evaluator_judge_versions{job="evaluator", instance="b"}', values: 0x30}
      - {series: 'evaluator_has_leader{job="evaluator", instance="a"}', values: 0x30}
      - {series: 'evaluator_has_leader{job="evaluator", instance="b"}', values: 0x30}
    alert_rule_test:
      - {eval_time: 14m, alertname: EvaluatorNoJudge}
      - eval_time: 15m
        alertname: EvaluatorNoJudge
        exp_alerts:
          - exp_labels: {job: evaluator, severity: critical}
            exp_annotations:
              summary: No replica of the evaluator has a judge, so nothing is scored.
              description: Start a worker, or read in its log why the judge does not load. Traces wait meanwhile.
      - {eval_time: 20m, alertname: EvaluatorNoLeader}

  - name: a handover is no alert, but a lasting gap is, and two replicas are not two judges
    interval: 1m
    input_series:
      - {series: 'evaluator_judge_versions{job="evaluator", instance="a"}', values: 1x40}
      - {series: 'evaluator_judge_versions{job="evaluator", instance="b"}', values: 1x40}
      - {series: 'evaluator_has_leader{job="evaluator", instance="a"}', values: 1 0 0 1x6 0x30}
      - {series: 'evaluator_has_leader{job="evaluator", instance="b"}', values: 1 0 0 1x6 0x30}
    alert_rule_test:
      - {eval_time: 2m, alertname: EvaluatorNoLeader}
      - eval_time: 15m
        alertname: EvaluatorNoLeader
        exp_alerts:
          - exp_labels: {job: evaluator, severity: critical}
            exp_annotations:
              summary: No replica of the evaluator leads, so nothing is polled, delivered or alerted on.
              description: Read the workers' logs, and check that they can write to the database.
      - {eval_time: 35m, alertname: EvaluatorJudgesDiffer}
      - {eval_time: 35m, alertname: EvaluatorNoJudge}

  - name: judges may differ during a rollout
    interval: 1m
    input_series:
      - {series: 'evaluator_judge_versions{job="evaluator", instance="a"}', values: 2x40}
      - {series: 'evaluator_judge_versions{job="evaluator", instance="b"}', values: 2x40}
    alert_rule_test:
      - {eval_time: 29m, alertname: EvaluatorJudgesDiffer}
      - eval_time: 30m
        alertname: EvaluatorJudgesDiffer
        exp_alerts:
          - exp_labels: {job: evaluator, severity: warning}
            exp_annotations:
              summary: The evaluator's workers run 2 different judges, whose scores cannot be compared.
              description: Finish the rollout, or give all workers the same image and settings.

  - name: a job that fails under one leader and then under the next is one alert
    interval: 1m
    input_series:
      - {series: 'evaluator_job_failing{job="evaluator", instance="a", name="poll_langfuse"}', values: 1x5 stale}
      - {series: 'evaluator_job_failing{job="evaluator", instance="b", name="poll_langfuse"}', values: _x5 1x10}
      - {series: 'evaluator_job_failing{job="evaluator", instance="b", name="prune"}', values: 0x15}
    alert_rule_test:
      - {eval_time: 9m, alertname: EvaluatorJobFailing}
      - eval_time: 10m
        alertname: EvaluatorJobFailing
        exp_alerts:
          - exp_labels: {job: evaluator, name: poll_langfuse, severity: warning}
            exp_annotations:
              summary: The evaluator's job poll_langfuse keeps failing.
              description: The evaluator's dashboard shows the error.

  - name: a new replica's old total is no shedding
    interval: 1m
    input_series:
      - {series: 'evaluator_shed_traces_total{job="evaluator", instance="a"}', values: 500x19 900x30}
      - {series: 'evaluator_shed_traces_total{job="evaluator", instance="b"}', values: _x10 500x9 900x30}
    alert_rule_test:
      - {eval_time: 15m, alertname: EvaluatorShedding}
      - eval_time: 21m
        alertname: EvaluatorShedding
        exp_alerts:
          - exp_labels: {job: evaluator, severity: warning}
            exp_annotations:
              summary: The evaluator's judge cannot keep up, and traces are dropped from the backlog.
              description: Add workers, or lower EVALUATOR_SAMPLE_RATE.
      - {eval_time: 40m, alertname: EvaluatorShedding}

  - name: a burst of refusals is no alert, and steady ones are one for all replicas
    interval: 1m
    input_series:
      - {series: 'evaluator_otlp_refusals_total{job="evaluator", instance="a", status="401"}', values: 0+5x20}
      - {series: 'evaluator_otlp_refusals_total{job="evaluator", instance="b", status="401"}', values: 0+5x20}
      - {series: 'evaluator_otlp_refusals_total{job="evaluator", instance="a", status="503"}', values: 0x9 80x10}
    alert_rule_test:
      - eval_time: 12m
        alertname: EvaluatorRefusingSpans
        exp_alerts:
          - exp_labels: {job: evaluator, status: "401", severity: warning}
            exp_annotations:
              summary: The evaluator keeps refusing OTLP requests with status 401.
              description: Its log has the cause. Exporters retry a 503 for a while, and lose the batch on any other status.

  - name: each of the evaluator's alerts is relayed once, with its severity
    interval: 1m
    input_series:
      - series: evaluator_alert_unsilenced{job="evaluator", instance="a", rule="drop", metric="faithfulness", group="service=shop", severity="critical"}
        values: 1x5 stale
      - series: evaluator_alert_unsilenced{job="evaluator", instance="b", rule="drop", metric="faithfulness", group="service=shop", severity="critical"}
        values: 1x5 stale
      - series: evaluator_alert_unsilenced{job="evaluator", instance="a", rule="backlog", severity="warning"}
        values: 1x5 stale
    alert_rule_test:
      - eval_time: 1m
        alertname: EvaluatorAlert
        exp_alerts:
          - exp_labels: {job: evaluator, rule: drop, metric: faithfulness, group: service=shop, severity: critical}
            exp_annotations:
              summary: The evaluator's rule drop fires on faithfulness for service=shop.
              description: &where The evaluator's dashboard shows the cause and the worst traces.
          - exp_labels: {job: evaluator, rule: backlog, severity: warning}
            exp_annotations:
              summary: The evaluator's rule backlog fires.
              description: *where
      - {eval_time: 7m, alertname: EvaluatorAlert}
