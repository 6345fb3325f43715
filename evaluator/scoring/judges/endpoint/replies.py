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
    def ran_out(self) -> bool:
        return self.is_cut or self._answer() is None

    def document(self) -> dict[str, Any] | None:
        """The last JSON object after any thinking. Of one that was cut off, the part that is complete."""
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
        """None if the model never finished thinking."""
        text = self.text.lstrip()
        # The same tags inside the JSON belong to a quote.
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
    # The last value may look whole and not be, as a list that lacks its last items does.
    return dict(list(partial.items())[:-1])
