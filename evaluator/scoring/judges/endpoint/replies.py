"""A model's reply, and the JSON in it."""

import json
import re
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json

from evaluator.errors import JudgeError
from evaluator.model.sample import Text
from evaluator.scoring.judges.endpoint.dialect import estimate_tokens
from evaluator.scoring.judges.endpoint.errors import not_the_api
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
        return self.is_cut or self.answer is None

    def document(self) -> dict[str, Any] | None:
        """Returns the last JSON object after any reasoning. If it was cut off, returns its complete entries."""
        answer, found, position = self.answer or "", None, 0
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

    @property
    def answer(self) -> str | None:
        """The text after the model's reasoning, or None if the reasoning never ended."""
        text = self.text.lstrip()
        # If the reply starts with JSON, any reasoning tags in it are quoted text.
        if text.startswith(("{", "```")):
            return text
        if closing := re.search(rf"</{_THINKING}>", text):
            return text[closing.end() :]
        return None if re.match(rf"<{_THINKING}>", text) else text


def read_reply(body: dict[str, Any]) -> Reply:
    try:
        choice = body["choices"][0]
        message = choice.get("message") or {}
        if choice.get("finish_reason") == "content_filter" or message.get("refusal"):
            raise JudgeError("content_filter", "The endpoint refused to judge this trace's text.")
        content = message.get("content") or ""
        if isinstance(content, list):
            content = "".join(part.get("text") or "" for part in content)
        digits = [
            {option["token"]: option["logprob"] for option in [*(token.get("top_logprobs") or []), token]}
            for token in (choice.get("logprobs") or {}).get("content") or []
            if re.fullmatch(r"\W*\d\W*", token["token"])
        ]
        return Reply(text=content, is_cut=choice.get("finish_reason") == "length", digits=digits)
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):
        raise not_the_api() from None


def token_counts(body: dict[str, Any], estimate: int) -> tuple[int, int]:
    """The tokens read and written, with thinking. Estimates stand in for missing counts, so that the budget applies."""
    usage = body.get("usage")
    counts = {key: n for key, n in usage.items() if isinstance(n, int)} if isinstance(usage, dict) else {}
    read = counts.get("prompt_tokens") or estimate
    if "choices" not in body:
        return read, 0
    written = (
        counts["completion_tokens"]
        if "completion_tokens" in counts
        else estimate_tokens(str(body["choices"]))
    )
    # Gemini counts its thinking only in the total.
    return read, max(written, counts.get("total_tokens", 0) - read)


def _complete_part(text: str) -> dict[str, Any] | None:
    try:
        partial = from_json(text, allow_partial=True)
    except (TypeError, ValueError):
        return None
    # The last value is dropped, because a list that was cut off still parses.
    return dict(list(partial.items())[:-1])
