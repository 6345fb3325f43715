"""Addresses relative to the page, so that they hold under any proxy's path."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Self
from urllib.parse import quote, urlencode

from fastapi import Request
from fastapi.responses import RedirectResponse

from evaluator.web.filters import Filters


class Links:
    def __init__(self, root: str, given: Mapping[str, str]) -> None:
        self.root = root
        self.given = {name: value for name, value in given.items() if value}
        self.shared = {name: value for name, value in self.given.items() if name in Filters.model_fields}

    @classmethod
    def of(cls, request: Request) -> Self:
        # The raw path, since an encoded slash in an id is no folder to the browser.
        depth = request.scope["raw_path"].count(b"/") - request.scope.get("root_path", "").count("/") - 1
        return cls("../" * depth or "./", request.query_params)

    def to(self, *path: str, **parameters: object) -> str:
        query = urlencode({name: value for name, value in parameters.items() if value is not None}, safe=":")
        return self.root + "/".join(quote(part, safe="") for part in path) + (f"?{query}" if query else "")

    def filtered(self, *path: str, **changes: object) -> str:
        """Another page, with this one's time, service, environment and release."""
        return self.to(*path, **{**self.shared, **changes})

    def changed(self, *path: str, **changes: object) -> str:
        """This page from its start, with some parameters changed. None takes one away."""
        return self.to(*path, **{**self.given, "cursor": None, **changes})

    def redirect(self, *path: str, fragment: str = "", **parameters: object) -> RedirectResponse:
        return RedirectResponse(self.to(*path, **parameters) + (fragment and f"#{fragment}"), 303)


def between(since: float, until: float | None) -> dict[str, str | None]:
    """The parameters for a span of time."""
    return {"range": None, "since": in_url(since), "until": None if until is None else in_url(until)}


def in_url(moment: float) -> str:
    return datetime.fromtimestamp(max(moment, 0), UTC).strftime("%Y-%m-%dT%H:%M:%S")
