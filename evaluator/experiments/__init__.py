"""Testing a RAG system on purpose: datasets, runs, generated test sets and stress suites."""
