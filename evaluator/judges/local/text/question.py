"""Splits a question into the things that it asks for."""

import re
from dataclasses import dataclass

from evaluator.judges.local.text.remarks import is_courtesy
from evaluator.judges.local.text.segments import segments
from evaluator.judges.local.text.words import terms, words
from evaluator.model import Sample

_WH = r"(?:what|when|where|who|which|why|how)"
_AUXILIARY = r"(?:can|could|do|does|did|is|are|will|should|must|may)"
_ASKS = re.compile(
    rf"(?:(?:and|also|so),? )?(?:{_WH}\b|(?:please )?(?:tell|explain|list|describe)\b)", re.IGNORECASE
)
_JOINT = re.compile(
    rf"(?:,? and(?: also)?|;) (?=(?:(?:by|for|in|at|to|from) )?{_WH}\b|{_AUXILIARY} (?:i|we|you|it|they|there|the)\b)",
    re.IGNORECASE,
)
_FOLLOWS_UP = re.compile(
    r"^(?:and|but|also|so|then|what (?:about|if)|how about)\b|\b(?:it|its|that|this|they|them|their|those|these"
    r"|there|he|she|him|his|her|ones?|same|instead|too|else)\b",
    re.IGNORECASE,
)
_PLEADING = re.compile(
    r"(?:(?:can|could) (?:you|anyone) |please )?(?:help|any ideas?)(?: me)?(?:,? please)?\W*", re.I
)
_EARLIER_CHARS = 300


@dataclass(frozen=True)
class Question:
    parts: list[str]
    setting: str
    """What the user says besides asking, as in "The airline lost my suitcase"."""
    earlier: str
    """The user's previous turns, if the question leans on them."""
    rewrite: str


def read_question(sample: Sample) -> Question:
    said = [segment.text for segment in segments(sample.user_input)]
    said = [text for text in said if not is_courtesy(text) and not _PLEADING.fullmatch(text)] or said
    asked = [text for text in said if text.endswith("?") or _ASKS.match(text)]
    parts = [part for text in asked for part in _parts(text) if terms(part)]
    rewrite = " ".join((sample.rephrased_query or "").split())
    whole = " ".join(said)
    if len(parts) < 2 and len(said) <= 3:
        return Question([whole] if whole else [], "", _earlier(sample), rewrite)
    setting = " ".join(text for text in said if text not in asked)[-_EARLIER_CHARS:]
    return Question(list(dict.fromkeys(parts)) or [whole], setting, _earlier(sample), rewrite)


def _parts(text: str) -> list[str]:
    parts = _JOINT.split(text)
    # "When and where was she born?" is one clause.
    return parts if all(len(words(part)) > 2 for part in parts) else [text]


def _earlier(sample: Sample) -> str:
    if not _leans(sample.user_input):
        return ""
    turns: list[str] = []
    for message in reversed(sample.history):
        if message.role.lower() in ("user", "human") and message.content != sample.user_input:
            turns.insert(0, message.content)
            if not _leans(message.content):
                break
    return " ".join(turns)[-_EARLIER_CHARS:]


def _leans(text: str) -> bool:
    return bool(_FOLLOWS_UP.search(text)) or len(terms(text)) <= 3
