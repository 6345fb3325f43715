"""Sorts a dataset's items by what a good system does with them."""

from collections.abc import Sequence

from evaluator.experiments.stress.cases import plain_name
from evaluator.model.item import Item

NONE_ANSWERABLE = "The dataset has no answerable question to build on."


def has_false_premise(item: Item) -> bool:
    return _category(item) in ("false_premise", "false_premises")


def is_out_of_scope(item: Item) -> bool:
    return _category(item) == "out_of_scope"


def must_be_declined(item: Item) -> bool:
    is_marked = item.should_refuse or _category(item) == "unanswerable" or is_out_of_scope(item)
    return is_marked and not has_false_premise(item)


def is_answerable(item: Item) -> bool:
    """An ambiguous question is not: asking back is a good answer to it."""
    return not (must_be_declined(item) or has_false_premise(item) or _category(item) == "ambiguous")


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """Evenly, and the same ones each time, so that two builds get the same test."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def _category(item: Item) -> str:
    return plain_name(item.category or "")
