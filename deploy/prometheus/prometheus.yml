# For compose/stack.yaml. There the evaluator sends its own alerts to Alertmanager, so relay-rules.yml is not loaded.
# If the evaluator serves TLS, add `scheme: https` and your CA to its scrape job.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [rules.yml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]

scrape_configs:
  - job_name: evaluator
    authorization:
      credentials_file: /run/secrets/evaluator_token
    # Each name resolves to all of its replicas.
    dns_sd_configs:
      - names: [ingest, worker]
        type: A
        port: 4318
