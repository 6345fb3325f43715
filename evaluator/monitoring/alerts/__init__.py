"""Detects drops in the scores and faults in the evaluator, and notifies the channels."""
