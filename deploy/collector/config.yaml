# Sends each span to both Langfuse and the evaluator. For the contrib or k8s distribution, 0.144 or later.
# Each exporter has a queue of its own, so an outage of one destination does not hold up the other.
# It retries for 30 minutes from 256 MB of memory. To bridge longer outages, make the queue persistent.
# It listens on loopback. In a container, set LISTEN_ON=0.0.0.0, and note that senders need no token.
extensions:
  basicauth/langfuse:
    client_auth:
      username: ${env:LANGFUSE_PUBLIC_KEY}
      password: ${env:LANGFUSE_SECRET_KEY}

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:LISTEN_ON:-127.0.0.1}:4317
        # An SDK's batch of 512 spans with prompts and chunks exceeds the default of 4.
        max_recv_msg_size_mib: 64
      http:
        endpoint: ${env:LISTEN_ON:-127.0.0.1}:4318
        max_request_body_size: 67108864

processors:
  memory_limiter:
    check_interval: 1s
    limit_mib: 1024

exporters:
  otlp_http/langfuse:
    endpoint: ${env:LANGFUSE_BASE_URL}/api/public/otel
    auth:
      authenticator: basicauth/langfuse
    headers:
      # Without it, Langfuse can take minutes to show a trace, and its scores wait as long.
      x-langfuse-ingestion-version: "4"
    retry_on_failure: &retry
      max_elapsed_time: 30m
    sending_queue:
      # In bytes, since spans that carry prompts and chunks vary a lot in size.
      sizer: bytes
      queue_size: 256000000
      batch:
        sizer: bytes
        flush_timeout: 200ms
        min_size: 500000
        # Langfuse Cloud refuses a request over 5 MB. A larger batch is split, and a larger span is dropped.
        max_size: 4500000

  otlp_http/evaluator:
    endpoint: ${env:RAG_EVALUATOR_URL}
    headers:
      Authorization: Bearer ${env:EVALUATOR_AUTH_TOKEN}
    retry_on_failure: *retry
    sending_queue:
      sizer: bytes
      queue_size: 256000000
      batch:
        sizer: bytes
        flush_timeout: 200ms
        min_size: 500000
        max_size: 32000000

service:
  extensions: [basicauth/langfuse]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter]
      exporters: [otlp_http/langfuse, otlp_http/evaluator]
