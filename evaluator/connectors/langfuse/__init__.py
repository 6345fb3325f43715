"""Langfuse: one client for every server generation, polling, backfill and write-back."""
