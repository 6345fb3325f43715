"""Trends, lists, search and the status, for the dashboard and the API. It is fed from the store's change log."""
