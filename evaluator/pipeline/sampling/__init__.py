"""Picks the traces that the judge sees, to fit its capacity and its budget."""
