"""Writes a test set from a corpus: plan the questions, have an LLM draft each, and keep those that hold up."""
