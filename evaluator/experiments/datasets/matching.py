"""Matches a live question to a ground-truth item. In doubt, it matches none.

Embeddings cannot tell a rewording from a near miss: "opens" lies close to "closes", and 5 to 15. So they only compare
questions that have the same topic words, numbers, negation and question word.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from evaluator.model import Message, Sample, repeatable_id
from evaluator.model.item import Item, Match, question_key, tokens
from evaluator.text import normalize, stem

# Returns a vector of unit length for each text.
Embed = Callable[[Sequence[str]], Awaitable[NDArray[np.float32]]]

_FRAMES = """
    a able about actually allowed am an any are at be been being by can could currently do does entitled exactly
    explain for from get gets got has have hello hey hi how i im in into is it its just know let like many may me
    might much my of okay on our permitted please possible really s tell thank thanks that the there theres this
    to us want we what whats which will wonder would you your
"""
_SYNONYMS = (
    "cost price charge fee pay",
    "buy purchase",
    "begin start",
    "end finish",
    "need must require necessary",
    "change modify alter",
    "fix repair",
    "long length duration",
    "child children kid kids",
    "was were did had",
    "maximum max",
    "minimum min",
    "per each every",
    "where wheres",
    "who whos whom",
    "when whens",
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_PHRASES = {
    r"\bwas wondering(?: if)?\b|\bi['’]d\b": "",
    r"\bcannot\b|\b(?:ca|wo|do|does|did|is|are|was|were|could|should|would|has|have)n['’]?t\b": "not",
    r"\bhow much(?= (?:is|are)\b)|\bhow expensive\b": "cost",
    r"\b(?:at )?what time\b": "when",
    r"\b(?:have|has) to\b": "must",
    r"\bhow often\b": "times",
    r"\bhow (?:do|can|should|would) (?:i|we|you)\b|\bhow to\b|\bsteps to\b": "howto",
    r"\bhow (?:many|much)\b(?! (?:times|do|does|will|would)\b)|\bnumber of\b": "howmany",
}
# These prepositions give the next word a role, such as origin or destination.
_DIRECTIONS = {"from", "to", "into", "for", "by", "than", "in", "before", "after", "with", "without"}
_ARTICLES = {"a", "an", "the", "my", "our", "your"}

_FRAME_WORDS = frozenset(_FRAMES.split())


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
    """Adds the item's ground truth to the sample. The trace's own reference takes precedence."""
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
    """An item with a history, such as "and on Sundays?", matches only after the same user turns."""
    with_history = [item for item in items if item.history and _asked(item.history) == _asked(sample.history)]
    return with_history or [item for item in items if not item.history]


def _asked(history: Sequence[Message]) -> list[str]:
    return [question_key(message.content) for message in history if message.role == "user"]


def _unanimous(items: Sequence[Item]) -> Item | None:
    """Returns the first item, or None if the items disagree on the answer."""
    return items[0] if len({(item.reference, item.should_refuse) for item in items}) == 1 else None


_CANONICAL = {stem(word): group.split()[0] for group in _SYNONYMS for word in group.split()} | {
    stem(word): str(value) for value, word in enumerate(_NUMBERS.split())
}


def topic_key(question: str) -> str:
    """Equal for questions that differ only in their frame, word order, inflection and common synonyms."""
    return repeatable_id(*sorted(set(_topic(_words(question)))))


def swaps_roles(first: str, second: str) -> bool:
    """Whether questions of one topic relate its parts differently, as in "from A to B" and "from B to A"."""
    one, other = _words(first), _words(second)
    terms, other_terms = _topic(one), _topic(other)
    if [term for term in terms if term[0].isdigit()] != [term for term in other_terms if term[0].isdigit()]:
        return True
    roles, other_roles = _roles(one), _roles(other)
    if any(roles[term] != other_roles[term] for term in roles.keys() & other_roles.keys()):
        return True
    # Moving a phrase keeps the meaning, but swapping two words around a third ("dog bites man") seldom does.
    moved = [at for at, (term, same) in enumerate(zip(terms, other_terms, strict=False)) if term != same]
    return len(terms) == len(other_terms) and len(moved) == 2 and moved[1] - moved[0] > 1


def _words(question: str) -> list[str]:
    # "Plan A", "IT" and "US" are names, though "a", "it" and "us" are not.
    text = re.sub(
        r"(?<=\s)(?:A|IT|US|AM|May)\b", r"name_\g<0>", normalize(question, keep_case=True)
    ).casefold()
    for pattern, word in _PHRASES.items():
        text = re.sub(pattern, word, text)
    return tokens(text)


def _term(word: str) -> str:
    return _CANONICAL.get(stem(word), stem(word))


def _topic(words: list[str]) -> list[str]:
    return [_term(word) for word in words if word not in _FRAME_WORDS]


def _roles(words: list[str]) -> dict[str, str]:
    pairs = pairwise(word for word in words if word not in _ARTICLES)
    return {
        _term(word): before for before, word in pairs if before in _DIRECTIONS and word not in _FRAME_WORDS
    }
