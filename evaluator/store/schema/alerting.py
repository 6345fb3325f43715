"""What the alert rules remember."""
