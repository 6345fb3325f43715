"""Tells whether an item tests what an earlier one does."""

from collections.abc import Iterable

from evaluator.groundtruth.wording import swaps_roles, topic_key
from evaluator.judges.local.text.words import numbers, terms
from evaluator.model.item import Item

_SAME_ANSWER, _SAME_QUESTION = 0.7, 0.7


class Known:
    def __init__(self, items: Iterable[Item]) -> None:
        self._items = [(item, topic_key(item.user_input)) for item in items]

    def add(self, item: Item) -> None:
        self._items.append((item, topic_key(item.user_input)))

    def has(self, item: Item) -> bool:
        """Whether one is the same question reworded, or is of its category and asks for the same fact."""
        key = topic_key(item.user_input)
        return any(
            (key == other_key and not swaps_roles(item.user_input, other.user_input))
            or (item.category == other.category and _ask_for_the_same(item, other))
            for other, other_key in self._items
        )

    def questions_about(self, chunk_id: str) -> list[str]:
        return [item.user_input for item, _ in self._items if chunk_id in (item.reference_context_ids or ())]


def _ask_for_the_same(one: Item, other: Item) -> bool:
    if one.source_quotes and set(one.source_quotes.values()) == set(other.source_quotes.values()):
        return _are_alike(one.reference, other.reference, _SAME_ANSWER)
    return (one.should_refuse or _are_alike(one.reference, other.reference, 1)) and _are_alike(
        one.user_input, other.user_input, _SAME_QUESTION
    )


def _are_alike(one: str | None, other: str | None, least: float) -> bool:
    if not (one and other):
        return False
    first, second = terms(one), terms(other)
    return len(first & second) >= least * max(len(first | second), 1) and numbers(one) == numbers(other)
