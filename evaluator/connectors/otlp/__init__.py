"""OpenTelemetry: the receiver that HTTP and gRPC share, and the evaluation events that go out."""
