"""Runs against a live system, and the comparison of two."""
