def run() -> None:
    """Put a dataset's questions to a live system, and score the answers."""
