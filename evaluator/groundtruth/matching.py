"""Picks, from the items that might be a live question, the one that is. In doubt it picks none."""

from collections.abc import Awaitable, Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from evaluator.groundtruth.wording import swaps_roles
from evaluator.model import Message, Sample
from evaluator.model.item import Item, Match, question_key

# Gives a row of unit length per text.
Embed = Callable[[Sequence[str]], Awaitable[NDArray[np.float32]]]


def by_question(sample: Sample, same_question: Sequence[Item]) -> Item | None:
    return _unanimous(_in_conversation(sample, same_question))


async def by_embedding(
    sample: Sample, same_topic: Sequence[Item], embed: Embed, threshold: float
) -> tuple[Item, float] | None:
    items = [
        item
        for item in _in_conversation(sample, same_topic)
        if not swaps_roles(sample.user_input, item.user_input)
    ]
    if not items:
        return None
    asked, *known = await embed([sample.user_input, *(item.user_input for item in items)])
    similarity = {item.id: min(float(asked @ vector), 1.0) for item, vector in zip(items, known, strict=True)}
    near = sorted(
        (item for item in items if similarity[item.id] >= threshold), key=lambda item: -similarity[item.id]
    )
    return (best, round(similarity[best.id], 3)) if (best := _unanimous(near)) else None


def with_truth(sample: Sample, item: Item) -> Sample:
    """What the trace itself says goes first."""
    return sample.model_copy(
        update={
            "item_id": item.id,
            "reference": sample.reference or item.reference,
            "reference_context_ids": sample.reference_context_ids
            or item.relevant_ids(sample.retrieved_contexts, sample.retrieved_context_ids),
            "should_refuse": item.should_refuse and not sample.reference,
        }
    )


def match_of(item: Item, how: str, similarity: float | None = None) -> Match:
    return Match.model_validate(
        {"how": how, "item_id": item.id, "category": item.category, "similarity": similarity}
    )


def _in_conversation(sample: Sample, items: Sequence[Item]) -> list[Item]:
    """An item with a history, such as "and on Sundays?", is that question only after the same turns."""
    with_history = [item for item in items if item.history and _asked(item.history) == _asked(sample.history)]
    return with_history or [item for item in items if not item.history]


def _asked(history: Sequence[Message]) -> list[str]:
    return [question_key(message.content) for message in history if message.role == "user"]


def _unanimous(items: Sequence[Item]) -> Item | None:
    """The first, unless the items disagree on the answer."""
    return items[0] if len({(item.reference, item.should_refuse) for item in items}) == 1 else None
