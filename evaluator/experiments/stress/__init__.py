"""Robustness suites for the user's own RAG system. Each suite plans cases, and each case judges its answers."""
