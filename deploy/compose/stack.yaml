# Ingest and worker replicas on PostgreSQL, watched by Prometheus and Alertmanager. Copy .env.example to .env first.
name: evaluator-stack

x-evaluator: &evaluator
  image: online-rag-evaluator
  env_file: .env
  environment:
    EVALUATOR_AUTH_TOKEN: ${EVALUATOR_AUTH_TOKEN:?set it in .env}
    EVALUATOR_PUBLIC_URL: ${EVALUATOR_PUBLIC_URL:-http://localhost:4318}
    EVALUATOR_DATABASE_URL: postgresql://evaluator@postgres/evaluator
    # Kept out of the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    EVALUATOR_ALERTS__ALERTMANAGER_URL: http://alertmanager:9093
  depends_on:
    postgres:
      condition: service_healthy
  volumes:
    - models:/data
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Longer than EVALUATOR_GRACE_SECONDS, with time left to close the listeners.
  stop_grace_period: 40s

services:
  ingest:
    <<: *evaluator
    command: [serve, --role, ingest]
    build:
      context: ../..
      args:
        BAKE_MODELS: ${BAKE_MODELS:-false}
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:4317:4317
      - ${PUBLISH_ON:-127.0.0.1}:4318:4318

  worker:
    <<: *evaluator
    command: [serve, --role, worker]
    # The image is the one built for ingest.
    pull_policy: never
    scale: 2

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: evaluator
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    # Each replica may open 18 connections, and the default allows 100 in all.
    command: [postgres, -c, max_connections=300]
    shm_size: 256m
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the first start does not open.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, evaluator]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  # These two have no login, so they stay on loopback.
  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ../prometheus:/etc/prometheus:ro,z
      - prometheus:/prometheus
    secrets: [evaluator_token]
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  alertmanager:
    image: prom/alertmanager:v0.28.1
    volumes:
      - ./alertmanager.yml:/etc/alertmanager/alertmanager.yml:ro,z
      - alertmanager:/alertmanager
    ports: ["127.0.0.1:9093:9093"]
    restart: unless-stopped

secrets:
  evaluator_token:
    environment: EVALUATOR_AUTH_TOKEN

volumes:
  models:
  postgres:
  prometheus:
  alertmanager:
