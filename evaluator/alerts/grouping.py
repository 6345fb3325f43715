"""Which of a rule's series a trace belongs to."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import product

from evaluator.model import Labels
from evaluator.settings.alerts import DropSettings, FloorSettings

_LONGEST_VALUE = 200


def groups_of(labels: Labels, rule: DropSettings | FloorSettings) -> list[dict[str, str]]:
    """None if the filter leaves it out, and one for each tag. A label that the trace lacks is left out."""
    for key, patterns in rule.filter:
        values = _values(labels, key.removesuffix("s")) if patterns else ()
        if patterns and not any(
            value == each or fnmatchcase(value, each) for value in values for each in patterns
        ):
            return []
    choices = [[(key, value[:_LONGEST_VALUE]) for value in _values(labels, key)] for key in rule.group_by]
    return [dict(group) for group in product(*filter(None, choices))]


def _values(labels: Labels, key: str) -> Sequence[str]:
    if key == "tag":
        return sorted(set(labels.tags))
    return [value] if (value := getattr(labels, key)) else []
