"""One end user's feedback on an answer, and the scales that it comes on."""

import re
from dataclasses import dataclass
from typing import Literal

from evaluator.errors import PermanentError
from evaluator.model.result import USER_FEEDBACK
from evaluator.monitoring.calibration.label import Scale, word_value

# A value runs from 0, the worst, to 1.
NEUTRAL = 0.5

_WORDS = {
    **dict.fromkeys(("up", "thumbsup", "thumbup", "upvote", "like", "liked", "positive", "helpful"), 1.0),
    **dict.fromkeys(("down", "thumbsdown", "thumbdown", "downvote", "dislike", "disliked", "negative"), 0.0),
    **dict.fromkeys(("gut", "positiv", "hilfreich", "daumenhoch", "👍"), 1.0),
    **dict.fromkeys(
        ("unhelpful", "nothelpful", "schlecht", "negativ", "nichthilfreich", "daumenrunter", "👎"), 0.0
    ),
    "neutral": NEUTRAL,
}
# Separators, and an emoji's skin tone and style.
_IGNORED = re.compile(r"[\s_\-\ufe0f\U0001f3fb-\U0001f3ff]")
_NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d+)?")
_RATING = re.compile(r"rating|star|csat|bewertung|sterne", re.IGNORECASE)

Given = bool | float | str


@dataclass(frozen=True)
class Vote:
    trace_id: str
    name: str
    source: Literal["api", "langfuse"]
    given: str
    """As the app sent it."""
    value: float | None
    """None if it cannot be placed on our scale."""
    given_at: float
    comment: str = ""
    number: float | None = None
    """Set if it is a number whose scale the app has not stated."""


def as_text(given: Given) -> str:
    return (
        f"{given:g}" if isinstance(given, float) else str(given).lower() if isinstance(given, bool) else given
    )


def as_number(given: Given) -> float | None:
    return float(text) if _NUMBER.fullmatch(text := as_text(given).strip()) else None


def value_of(given: Given, scale: Scale | None) -> float:
    """Errors read on from the value's name."""
    if (number := as_number(given)) is None:
        word = _IGNORED.sub("", as_text(given).lower())
        if (value := _WORDS.get(word, word_value(word, USER_FEEDBACK))) is None:
            raise PermanentError("is no number, and no word such as up, down, true or false")
        return value
    if scale is None:
        raise PermanentError(f"is {number:g}, but its scale is not known")
    return scale.position(number)


def evident_scale(name: str, lowest: float, highest: float) -> Scale | None:
    """The usual scale that fits all numbers that were given under a name. None if there is doubt."""
    if lowest == highest == 1 and _RATING.search(name):
        # This is the best on one scale, and the worst on another.
        return None
    usual = (Scale(0, 1), Scale(-1, 1), Scale(1, 5))
    return next((scale for scale in usual if scale.low <= lowest and highest <= scale.high), None)
