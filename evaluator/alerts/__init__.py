"""Alert rules. They only detect: storing and sending an alert is the pipeline's job."""
