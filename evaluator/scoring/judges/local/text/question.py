"""Splits a question into the things that it asks for."""

import re
from dataclasses import dataclass

from evaluator.model import Sample
from evaluator.scoring.judges.local.scales import asks_nothing, follows_up
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import terms, words

_WH = r"(?:what|when|where|who|which|why|how)"
_AUXILIARY = r"(?:can|could|do|does|did|is|are|will|should|must|may)"
_ASKS = re.compile(
    rf"(?:(?:and|also|so),? )?(?:{_WH}\b|(?:please )?(?:tell|explain|list|describe)\b)", re.IGNORECASE
)
_JOINT = re.compile(
    rf"(?:,? and(?: also)?|;) (?=(?:(?:by|for|in|at|to|from) )?{_WH}\b|{_AUXILIARY} (?:i|we|you|it|they|there|the)\b)",
    re.IGNORECASE,
)
_PLEADING = re.compile(
    r"(?:(?:can|could) (?:you|anyone) |please )?(?:help|any ideas?)(?: me)?(?:,? please)?\W*", re.I
)
_PERSONAL = re.compile(r"\b(?:i|im|me|my|we|our|u)\b(?!\.\w)", re.IGNORECASE)
_CHATTY = re.compile(
    r"(?:[,!?]|(?<!\b\w)\.) [a-z]|\b(?:if|when|because|but|so) (?:i|we|my)\b|^(?:i|my|we|and|what about|how about)\b",
    re.IGNORECASE,
)
_ASKING_WORDS = (
    "long many often soon far take get need know tell want like happen work go mean use thing way explain"
)
_EARLIER_CHARS = 300
_REWRITE_CHARS = 1000


@dataclass(frozen=True)
class Question:
    parts: list[str]
    setting: str
    """What the user says besides asking, as in "The airline lost my suitcase"."""
    earlier: str
    """The user's previous turns, if the question is a follow-up to them."""
    last_reply: str
    """The assistant's previous turn, likewise."""
    rewrite: str

    def in_full(self, part: str) -> str:
        return " ".join(filter(None, [self.earlier, self.setting, part]))

    def in_conversation(self, part: str) -> str:
        return " ".join(filter(None, [self.earlier, self.last_reply, self.setting, part]))


def read_question(sample: Sample) -> Question:
    said = [segment.text for segment in segments(sample.user_input)]
    said = [text for text in said if not asks_nothing(text) and not _PLEADING.fullmatch(text)] or said
    asked = [text for text in said if text.endswith("?") or _ASKS.match(text)]
    parts = [part for text in asked for part in _parts(text) if terms(part)]
    rewrite = " ".join((sample.rephrased_query or "").split())[:_REWRITE_CHARS]
    # Around a pasted log or letter, the request comes first or last.
    whole = " ".join(said if len(said) <= 4 else said[:2] + said[-2:])
    earlier = _earlier(sample)
    reply = _last_reply(sample) if earlier else ""
    if len(parts) < 2 and len(said) <= 3:
        return Question([whole] if whole else [], "", earlier, reply, rewrite)
    setting = " ".join(text for text in said if text not in asked)[-_EARLIER_CHARS:]
    return Question(list(dict.fromkeys(parts)) or [whole], setting, earlier, reply, rewrite)


def is_casual(text: str) -> bool:
    """Whether the text is conversational, unlike a search query or a quiz question."""
    return bool(_PERSONAL.search(text) or _CHATTY.search(text))


def is_polar(text: str) -> bool:
    """Whether a yes or a no could answer it."""
    return bool(
        re.search(rf"(?:^|[,.?] ){_AUXILIARY}\b|\bwhat about\b", text, re.IGNORECASE)
    ) or not re.search(rf"\b{_WH}\b", text, re.IGNORECASE)


def subject_terms(text: str) -> frozenset[str]:
    """What a question is about: "refunds", in "How long do refunds take?"."""
    return terms(text) - terms(_ASKING_WORDS)


def _parts(text: str) -> list[str]:
    parts = _JOINT.split(text)
    # "When and where was she born?" is one clause.
    return parts if all(len(words(part)) > 2 for part in parts) else [text]


def _earlier(sample: Sample) -> str:
    if not follows_up(sample.user_input):
        return ""
    turns: list[str] = []
    for message in reversed(sample.history):
        if message.role.lower() in ("user", "human") and message.content != sample.user_input:
            turns.insert(0, message.content)
            if not follows_up(message.content):
                break
    return " ".join(turns)[-_EARLIER_CHARS:]


def _last_reply(sample: Sample) -> str:
    replies = [message.content for message in sample.history if message.role.lower() in ("assistant", "ai")]
    return " ".join(replies[-1].split())[:_EARLIER_CHARS] if replies else ""
