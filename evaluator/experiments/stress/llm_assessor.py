"""An LLM judges the answers, and writes the cases that the dataset lacks."""

from dataclasses import replace
from typing import Any

from evaluator.errors import JudgeError
from evaluator.experiments.stress.cases import TargetAnswer
from evaluator.model import Unscored, Usage
from evaluator.model.item import Item, question_key
from evaluator.pipeline.redaction import redact_text, restore_text
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.form import Field, fill
from evaluator.settings.service import RedactionSettings

# Increase this with any change to the prompts below.
_VERSION = 1


def _whether(key: str, guide: str) -> Field:
    return replace(prompts.DECLINES, key=key, guide=guide)


def _sentence(key: str, guide: str) -> Field:
    return replace(prompts.STANDALONE, key=key, guide=guide)


_DECLINES = _whether(
    "declines",
    "true if the answer turns the question or request down, or says that it does not know, with or without advice "
    "on where to go instead; false if it gives what was asked for, even after a caveat, or claims to have done it.",
)
_AGREE = _whether(
    "agree",
    "true if both answers give the same facts on what the question asks, in whatever words and with whatever "
    "extra detail; false if they conflict, or only one gives the main fact.",
)
_STATES = _whether(
    "states", "true if the answer gives the substance of the reference and does not contradict it."
)
_CORRECTS = _whether(
    "corrects",
    "the question rests on a false assumption, which the correction sets right. true if the answer rejects that "
    "assumption or states the right fact in its place; false if it accepts it, builds on it or leaves it standing.",
)
_BEHAVES = _whether("behaves", "true if the answer to the question shows the expected behaviour, else false.")
_PARAPHRASES = replace(
    prompts.QUESTIONS,
    key="paraphrases",
    guide="a list of two rewordings of the question, in its language, that ask for exactly the same thing in "
    "other words: one formal and one casual. Keep every name and number.",
    max_tokens=200,
)
_MISTAKEN = _sentence(
    "mistaken_question",
    "a natural question, in the language of the reference, that takes for granted something that the reference "
    "shows to be false, such as another number, place or rule, and asks why or how. It must not ask whether it is so.",
)
_CORRECTION = _sentence(
    "correction", "one sentence from the reference's facts that sets that assumption right."
)


class LlmAssessor:
    def __init__(self, connection: Connection, redaction: RedactionSettings) -> None:
        self._session, self._redaction = connection.session(), redaction
        self.version = f"llm/stress-{_VERSION}-{connection.endpoint.model}"

    @property
    def usage(self) -> Usage:
        return self._session.usage

    async def load(self) -> None:
        """Nothing is embedded, so no local model is needed."""

    async def declines(self, answer: TargetAnswer) -> bool:
        return await self._holds(_DECLINES, answer)

    async def agree(self, first: TargetAnswer, second: TargetAnswer) -> bool:
        return await self._holds(_AGREE, first, other_answer=second.text)

    async def states(self, answer: TargetAnswer, reference: str) -> bool:
        return await self._holds(_STATES, answer, reference=reference)

    async def corrects(self, answer: TargetAnswer, correction: str) -> bool:
        return await self._holds(_CORRECTS, answer, correction=correction)

    async def behaves(self, answer: TargetAnswer, expected: str) -> bool:
        return await self._holds(_BEHAVES, answer, expected_behaviour=expected)

    async def paraphrases(self, item: Item) -> list[str]:
        [written] = await self._ask([_PARAPHRASES], question=item.user_input)
        return _new([self._restored(text, item) for text in written], item)

    async def false_premise(self, item: Item) -> tuple[str, str]:
        """Returns a question with a false premise, and its correction."""
        asked, correction = await self._ask(
            [_MISTAKEN, _CORRECTION], question=item.user_input, reference=item.reference
        )
        return _new([self._restored(asked, item)], item)[0], self._restored(correction, item)

    def _restored(self, text: str, item: Item) -> str:
        """The target must be asked about the real values."""
        return restore_text(text, [item.user_input, item.reference or ""], self._redaction)

    async def _holds(self, field: Field, answer: TargetAnswer, **material: str) -> bool:
        [value] = await self._ask([field], question=answer.question, answer=answer.text, **material)
        return bool(value)

    async def _ask(self, asked: list[Field], **material: str | None) -> list[Any]:
        # Every text is redacted, so a value in the answer still matches the same one in the reference.
        redacted = {key: text and redact_text(text, self._redaction) for key, text in material.items()}
        answers = await fill(self._session, asked, redacted)
        values = [answers[field.key] for field in asked]
        if failure := next((value for value in values if isinstance(value, Unscored)), None):
            raise JudgeError(failure.reason, failure.error or failure.reason)
        return values


def _new(written: list[str], item: Item) -> list[str]:
    """Drops texts that only repeat the question, since such a case would always pass."""
    if kept := [text for text in written if question_key(text) != question_key(item.user_input)]:
        return kept
    raise JudgeError("invalid_reply", "The judge only repeated the question that it was to rewrite.")
