"""Where spans and records come from: OTLP, Langfuse and files."""
