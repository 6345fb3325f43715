"""Failures on demand. Their bodies are synthetic: the 429 follows the server's source."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from http.client import responses
from typing import Any

from .values import stamp
from .wire import Reply

HOBBY_PLAN_LIMIT = 30


@dataclass
class Fault:
    method: str
    path: str
    status: int
    times: int | None
    after: int
    retry_after: float | str | None
    body: Any
    when: Callable | None

    def strikes(self, request):
        if self.times == 0 or request.method != self.method or not fnmatchcase(request.path, self.path):
            return False
        if self.when and not self.when(request):
            return False
        if self.after:
            self.after -= 1
            return False
        if self.times is not None:
            self.times -= 1
        return True

    def reply(self, now):
        body, headers = {"message": responses.get(self.status, "Error")}, {}
        if self.status == 429:
            wait = math.ceil(self.retry_after) if isinstance(self.retry_after, int | float) else 1
            reset = datetime.fromtimestamp(now + wait, UTC)
            details = {"retryAfterSeconds": wait, "limit": HOBBY_PLAN_LIMIT, "remaining": 0}
            details["resetAt"] = stamp(reset)
            body = {"message": "Rate limit exceeded", "code": "rate_limited", "details": details}
            headers = {
                "Retry-After": wait,
                "X-RateLimit-Limit": HOBBY_PLAN_LIMIT,
                "X-RateLimit-Remaining": 0,
                "X-RateLimit-Reset": f"{reset:%a %b %d %Y %H:%M:%S} GMT+0000 (Coordinated Universal Time)",
            }
        if self.retry_after is not None:
            # Sent as given, so that a test can wait less than a second or try an HTTP date.
            headers["Retry-After"] = self.retry_after
        return Reply(self.status, body if self.body is None else self.body, headers)
