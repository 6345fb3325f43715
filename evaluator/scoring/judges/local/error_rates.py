"""How often the judge is wrong about a right answer. A quote cannot fail, so only an answer in other words can."""

# At most this share of right answers get a failed claim, and their mean faithfulness stays above this level.
RIGHT_ANSWERS_FAILED, _FAITHFULNESS_OF_RIGHT_ANSWERS = 0.15, 0.9


def is_local(version: str) -> bool:
    """Takes the version of a judge, or of a score with its judge."""
    return any(part.startswith("local/") for part in version.split())


def least_mean_when_right(metric: str, version: str) -> float:
    """How low the judge's own errors can bring a score's mean."""
    return _FAITHFULNESS_OF_RIGHT_ANSWERS if metric == "faithfulness" and is_local(version) else 1
