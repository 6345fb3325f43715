"""Decides which item of the ground truth a live question is."""
