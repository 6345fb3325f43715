"""Runs of a dataset against a live system, probes, and the gate that compares two runs."""
