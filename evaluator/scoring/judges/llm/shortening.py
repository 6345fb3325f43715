"""Shortens the texts that every call repeats, so that most of the context is left for the evidence."""

from collections.abc import Awaitable, Callable

from evaluator.model import Sample, Unscored
from evaluator.scoring.judges.endpoint import estimate_tokens

SMALLEST_CONTEXT = 1000
_HISTORY_MESSAGES = 6
_GAP = " […] "


def shortened(text: str, tokens: int) -> str:
    """Keeps the start and the end, since a request usually stands before or after pasted text."""
    if estimate_tokens(text) <= tokens:
        return text
    data, half = text.encode(), max(tokens - 4, 2) * 7 // 4
    return data[:half].decode(errors="ignore") + _GAP + data[-half:].decode(errors="ignore")


def shortening_note(name: str, whole: str, read: str) -> list[str]:
    if read == whole:
        return []
    return [
        f"The {name} was shortened from {len(whole):,} to {len(read):,} characters, to fit the judge's context."
    ]


def with_short_conversation(sample: Sample, context_tokens: int) -> tuple[Sample, list[str]]:
    """Fits the question, its rewrite and the latest history into a quarter of the context, and notes what is lost."""
    history = sample.history[-_HISTORY_MESSAGES:]
    given = [sample.user_input, sample.rephrased_query or "", *(message.content for message in history)]
    # Short texts stay whole, and the long ones share what is left.
    room, sizes = context_tokens // 4, sorted(map(estimate_tokens, given))
    each = max((room - sum(sizes[:index])) // (len(sizes) - index) for index in range(len(sizes)))
    question, rewrite, *messages = (shortened(text, each) for text in given)
    notes = [
        *shortening_note("question", given[0], question),
        *shortening_note("rewritten query", given[1], rewrite),
        *shortening_note("history", "".join(given[2:]), "".join(messages)),
    ]
    if len(sample.history) > _HISTORY_MESSAGES:
        notes.append(f"The judge read the last {_HISTORY_MESSAGES} messages of the history.")
    fields = {
        "user_input": question,
        "rephrased_query": sample.rephrased_query and rewrite,
        "history": [
            old.model_copy(update={"content": text}) for old, text in zip(history, messages, strict=True)
        ],
    }
    return sample.model_copy(update=fields), notes


async def unless_too_long(
    sample: Sample,
    context_tokens: int,
    notes: list[str],
    score: Callable[[Sample], Awaitable[float | Unscored]],
) -> float | Unscored:
    """Scores a sample whose prompts cannot be split, and shortens its conversation further while they are too long."""
    shown, shortenings = with_short_conversation(sample, context_tokens)
    while isinstance(value := await score(shown), Unscored) and value.reason == "too_long":
        tried = shown
        while shown == tried and (context_tokens := context_tokens // 2) >= SMALLEST_CONTEXT:
            shown, shortenings = with_short_conversation(sample, context_tokens)
        if shown == tried:
            return value
    notes += shortenings
    return value
