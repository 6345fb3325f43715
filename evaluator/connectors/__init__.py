"""The systems that traces come from and that scores go back to."""
