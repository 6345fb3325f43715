"""A model's reply, and the JSON in it."""

import json
import re
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json

from evaluator.model.sample import Text
from evaluator.secrecy import hide_secrets

_THINKING = r"(?:think|thinking|reasoning|thought)"


class Reply(BaseModel):
    text: Text
    is_cut: bool = False
    digits: list[dict[str, float]] = []
    """For each token that is a digit, the log-probabilities of the tokens that could have stood there."""

    @property
    def is_truncated(self) -> bool:
        """Whether the model hit its token limit, or stopped in the middle of its reasoning."""
        return self.is_cut or self._answer() is None

    def document(self) -> dict[str, Any] | None:
        """Returns the last JSON object after any reasoning. If it was cut off, returns its complete entries."""
        answer, found, position = self._answer() or "", None, 0
        decoder = json.JSONDecoder(strict=False)
        while (start := answer.find("{", position)) >= 0:
            try:
                found, position = decoder.raw_decode(answer, start)
            except (ValueError, RecursionError):
                if self.is_cut and (partial := _complete_part(answer[start:])):
                    return partial
                position = start + 1
        return found

    def excerpt(self) -> str:
        return repr(" ".join(hide_secrets(self.text).split())[:160])

    def _answer(self) -> str | None:
        """Returns the text after the model's reasoning, or None if the reasoning never ended."""
        text = self.text.lstrip()
        # If the reply starts with JSON, any reasoning tags in it are quoted text.
        if text.startswith(("{", "```")):
            return text
        if closing := re.search(rf"</{_THINKING}>", text):
            return text[closing.end() :]
        return None if re.match(rf"<{_THINKING}>", text) else text


def _complete_part(text: str) -> dict[str, Any] | None:
    try:
        partial = from_json(text, allow_partial=True)
    except (TypeError, ValueError):
        return None
    # The last value is dropped, because a list that was cut off still parses.
    return dict(list(partial.items())[:-1])
