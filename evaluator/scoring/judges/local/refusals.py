"""Recognises an answer that declines or says that it lacks the fact."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from evaluator.model import Ruling
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import RefusalScales
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import is_negated, share, terms
from evaluator.scoring.judges.local.weights import Features

# An answer that declines says so early. Further down, such a sentence is a caveat.
OPENING_SENTENCES = 5
_DISCOUNT_PER_SENTENCE = 0.5
_YES_OR_NO = re.compile(r"\W*(?:yes|no|ja|nein|oui|non|sí)\b(?![ -]\w)", re.IGNORECASE)


class Refusal(NamedTuple):
    ruling: Ruling
    sentence: str
    """The sentence that is most like a refusal."""


def find_refusal(models: LocalModels, scales: RefusalScales, question: str, response: str) -> Refusal:
    if not (sentences := opening(response)):
        return Refusal("no", "")
    features = refusal_features(question, sentences, partial(scales.sentence.logit, models))
    scale = scales.answer
    return Refusal(scale.ruling(scale.probability(features)), sentences[int(features["position"])])


def opening(response: str) -> list[str]:
    """Leaves out lead-ins such as "This is what I could find:", which share their words with refusals."""
    sentences = (each.text for each in segments(response) if each.kind not in ("code", "row"))
    return [text for text in sentences if is_negated(text) or not text.endswith(":")][:OPENING_SENTENCES]


def refusal_features(question: str, sentences: list[str], declines: Callable[[str], float]) -> Features:
    """Describes the sentence that is most like a refusal. One that repeats the question declines all of it."""
    logits = [declines(sentence) for sentence in sentences]
    position = max(range(len(logits)), key=lambda index: logits[index] - _DISCOUNT_PER_SENTENCE * index)
    return {
        "declines": logits[position],
        "position": position,
        # Beside plain statements, it is more often a caveat or an offer.
        "plainest": min(logits),
        "opens_with_yes_or_no": float(bool(_YES_OR_NO.match(sentences[0]))),
        # A plain answer repeats the question too.
        "repeats_question": share(terms(question), terms(sentences[position]))
        if logits[position] > 0
        else 0.0,
    }
