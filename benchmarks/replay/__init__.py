"""Replays real questions, passages and answers through the service, breaks them, and counts the pages."""
