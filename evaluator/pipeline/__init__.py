"""The stages that every trace passes: ingest, assemble, queue, score and deliver."""
