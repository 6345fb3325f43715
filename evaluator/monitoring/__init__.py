"""What is made of the scores: alerts, calibration against people's labels, and the history."""
