"""Deleting old data, forgetting traces on request, and retrying those that failed."""
