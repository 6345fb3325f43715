"""Rollups, lists and search over the traces that have ended, for the dashboard and the API."""
