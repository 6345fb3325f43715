"""Classifies the endpoint's errors by their text, because servers and gateways use statuses differently."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from evaluator.model import JUDGE_MARKER

Cause = Literal["too_long", "filtered", "request", "throttled", "key", "model", "account", "server"]

_NEVER_FITS = re.compile(
    r"request (is )?too large|(prompt|input) is too long|maximum context length|context_length_exceeded"
)
_TOO_LONG = re.compile(
    r"context.?(length|size|window|limit)|too many (input )?tokens|tokens \+ .?max_new_tokens"
)
_THROTTLED = re.compile(r"throttl|rate.?limit|please wait|too many requests|tokens per (min|hour|day)")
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
    def _text(self) -> str:
        return _ECHO.split(json.dumps(self.body, default=str).lower())[0]
