"""The endpoint's errors. They are classified by their text, because servers and gateways use statuses differently."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from evaluator.errors import JudgeError, RetryableError
from evaluator.model import JUDGE_MARKER

Cause = Literal["too_long", "filtered", "request", "throttled", "key", "model", "account", "server"]

_NEVER_FITS = re.compile(
    r"request (is )?too large|(prompt|input) is too long|maximum context length|context_length_exceeded"
)
_TOO_LONG = re.compile(
    r"context.?(length|size|window|limit)|too many (input )?tokens|tokens \+ .?max_new_tokens"
)
_THROTTLED = re.compile(r"throttl|rate.?limit|please wait|too many requests|tokens per (min|hour|day)")
# The words "quota" and "billing" are no sign of it, since Azure and Gemini use them for ordinary throttling.
_NO_CREDIT = re.compile(r"insufficient.?(quota|balance|funds|credit)|billing.hard.limit|credit balance")
_DAILY = re.compile(r"per.?day|daily")
_WAIT = re.compile(r"(?:(?:retry|try again) (?:in|after) |retrydelay\W+)(\d+(?:\.\d+)?) ?(ms|s)")
_LOGPROBS = re.compile(r"log.?prob")
_FILTERED = re.compile(
    r"content.?(filter|policy|management policy|moderation|exists risk)|responsibleaipolicy"
    r"|(input|prompt|request|content) (was|has been) flagged|data_?inspection_?failed"
    r"|(violated|blocked by).{0,20}guardrail"
)
_BLOCKED = re.compile(r"flagged|violat|blocked|filtered")
_PARAMETER = re.compile(r"response_format|json_schema|grammar|system role")
_REPLY_TOKENS = re.compile(r"max_(\w+_)?tokens|(in|for) the (completion|output)|output tokens")
_ACCOUNT: dict[Cause, re.Pattern[str]] = {
    "key": re.compile(
        r"api.?key.{0,20}(invalid|not valid|expired|missing|not found)|authentication"
        r"|\b(invalid|incorrect|expired|missing|no) ?.?(api.?key|credentials|access token)"
    ),
    "model": re.compile(
        r"(invalid|unknown|unsupported|no such)[ _]model(?!.(param|input|option))|not a valid model|no models? loaded"
        r"|(model|deployment).?not.?(found|exist)|model identifier is invalid|no healthy deployments"
        r"|(model|deployment) (\S+ )?(was |is |has been )?(not found|does not exist|decommissioned)"
    ),
    "account": re.compile(
        r"billing|\bcredits?\b|quota|payment|insufficient.?(balance|funds)|arrearage|usage limits"
        r"|budget.{0,12}exceeded|exceeded.?budget"
        r"|(account|organi[sz]ation|project|access).{0,20}(suspended|disabled|deactivated|terminated)"
        r"|(location|region|country).{0,20}not supported"
    ),
}
# Validation errors quote the request. That part is cut off, or a trace about billing would look like a billing error.
_ECHO = re.compile(rf"""['"]input\\?['"]:|{re.escape(JUDGE_MARKER.lower())}""")


class ContextTooLongError(JudgeError):
    limit = "context"

    def __init__(self, tokens: int, at_most: int | None = None) -> None:
        """`at_most` is an upper bound on the context, where one is known."""
        super().__init__(
            "too_long", f"The endpoint's {self.limit} cannot hold a prompt of about {tokens} tokens."
        )
        self.tokens = min(tokens, at_most or tokens)


class OverRateLimitError(ContextTooLongError):
    limit = "limit of tokens a minute"


class RequestFailingError(JudgeError):
    def __init__(self, error: RetryableError) -> None:
        super().__init__(
            "endpoint_error", f"The endpoint keeps failing on this text, although it serves others. {error}"
        )
        self.status = error.status


class ThrottledError(RetryableError):
    def __init__(self, message: str, retry_after: float | None, *, is_daily: bool = False) -> None:
        # A gateway may pass throttling on under another status.
        super().__init__(message, retry_after=retry_after, status=429)
        self.is_daily = is_daily


def not_the_api() -> RetryableError:
    return RetryableError(
        "The judge's reply is not that of an OpenAI-compatible API. Check EVALUATOR_JUDGE__BASE_URL."
    )


@dataclass
class RejectedError(Exception):
    status: int
    body: Any

    @property
    def cause(self) -> Cause:
        status, text = self.status, self._text
        can_be_the_request = status in (400, 413, 422, 500, 501)
        # OpenAI answers a request that can never fit with a 429, and a link to its billing page.
        if status == 413 or ((can_be_the_request or status == 429) and _NEVER_FITS.search(text)):
            return "too_long"
        if status == 403 and _LOGPROBS.search(text):
            return "request"
        if status == 429 and _NO_CREDIT.search(text):
            return "account"
        if status == 429 or (can_be_the_request and _THROTTLED.search(text)):
            return "throttled"
        if status < 500:
            for cause, pattern in _ACCOUNT.items():
                if pattern.search(text):
                    return cause
        # A 500 that only names the filter may mean that the filter is down.
        if _FILTERED.search(text) and (
            status in (400, 403, 422, 451) or (status == 500 and _BLOCKED.search(text))
        ):
            return "filtered"
        if can_be_the_request and _TOO_LONG.search(text):
            return "too_long"
        if status in (400, 422) or (can_be_the_request and _PARAMETER.search(text)):
            return "request"
        return "key" if status == 401 else "model" if status == 404 else "server"

    @property
    def includes_reply_tokens(self) -> bool:
        """Whether the exceeded limit counts prompt and reply together, so that a shorter reply may fit."""
        return self.cause == "too_long" and bool(_REPLY_TOKENS.search(self._text))

    @property
    def names_a_daily_limit(self) -> bool:
        return bool(_DAILY.search(self._text))

    @property
    def wait(self) -> float | None:
        """The seconds to wait, where the message gives them instead of a header."""
        found = _WAIT.search(self._text)
        return min(float(found[1]) / (1000 if found[2] == "ms" else 1), 3600) if found else None

    @property
    def message(self) -> str:
        # Gemini wraps its error in a list.
        body = self.body[0] if isinstance(self.body, list) and self.body else self.body
        body = body.get("error") or body if isinstance(body, dict) else body
        return str(body.get("message") or body if isinstance(body, dict) else body)

    def names(self, parameter: str) -> bool:
        return bool(re.search(rf"\b{re.escape(parameter.lower()).replace('_', '.')}\b", self._text))

    @property
    def _text(self) -> str:
        return _ECHO.split(json.dumps(self.body, default=str).lower())[0]
