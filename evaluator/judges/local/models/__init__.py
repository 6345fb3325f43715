"""Finding, converting and running the two models."""
