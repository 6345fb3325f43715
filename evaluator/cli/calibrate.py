def calibrate() -> None:
    """Compare the judge with people's labels."""
