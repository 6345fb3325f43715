"""Finding, converting and running the models."""
