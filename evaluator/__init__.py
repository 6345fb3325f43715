"""Scores live RAG traces, writes the scores back, and alerts when quality drops."""
