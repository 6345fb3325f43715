"""Runs the alert rules against the database, and tells the channels."""
