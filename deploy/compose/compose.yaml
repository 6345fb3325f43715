# The evaluator alone, on SQLite. Copy .env.example to .env first.
name: evaluator

services:
  evaluator:
    image: online-rag-evaluator
    build:
      context: ../..
      args:
        BAKE_MODELS: ${BAKE_MODELS:-false}
    env_file: .env
    environment:
      EVALUATOR_AUTH_TOKEN: ${EVALUATOR_AUTH_TOKEN:?set it in .env}
      EVALUATOR_PUBLIC_URL: ${EVALUATOR_PUBLIC_URL:-http://localhost:4318}
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:4317:4317
      - ${PUBLISH_ON:-127.0.0.1}:4318:4318
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    # Longer than EVALUATOR_GRACE_SECONDS, with time left to close the listeners.
    stop_grace_period: 40s

volumes:
  data:
