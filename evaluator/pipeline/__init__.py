"""The stages that a trace passes: ingest or poll, assemble, score, deliver, watch."""
