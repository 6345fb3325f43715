def compare() -> None:
    """Compare two runs, and fail on a regression."""
