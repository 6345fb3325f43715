"""One client for the three generations of Langfuse server."""
