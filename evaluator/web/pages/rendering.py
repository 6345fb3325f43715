"""What all pages share: templates, static files, forms and links.

Everything is escaped, and no template or view marks text as safe.
"""

import asyncio
import hashlib
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from typing import Any, Self, TypeVar
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import BaseModel, ValidationError

from evaluator.errors import PermanentError
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.model.sample import storable
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.history.facets import METADATA
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.text import counted, shorten
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, TraceFilters
from evaluator.web.pages import formats

_FORMATS = ("score", "percent", "rate", "number", "duration", "ago", "when", "epoch", "words")

_TYPES = {"dashboard.css": "text/css", "icon.svg": "image/svg+xml"}

Form = TypeVar("Form", bound=BaseModel)

_MAX_FORM_BYTES = 64 * 1024


async def page(request: Request, backend: Backend, template: str, values: Mapping[str, Any]) -> HTMLResponse:
    context = backend.context
    shared = {
        "now": context.clock(),
        "firing_count": len(await context.db.read(incident_queries.with_lone_alerts)),
        "descriptions": {metric.name: metric.description for metric in context.metrics},
    }
    status = 400 if (filters := values.get("filters")) and filters.is_reversed else 200
    # Rendering runs in a thread, because the event loop must keep receiving spans.
    return await asyncio.to_thread(_render, request, template, {**shared, **values}, status)


def compile_templates() -> None:
    """Called at startup, so that the first visitor does not wait for it."""
    for name in _environment().list_templates():
        _environment().get_template(name)


def error_page(request: Request, status: int, cause: str, headers: Mapping[str, str] | None) -> HTMLResponse:
    values = {"firing_count": 0, "status": HTTPStatus(status), "cause": cause}
    return _render(request, "error.html", values, status, headers)


def _render(
    request: Request,
    template: str,
    values: Mapping[str, Any],
    status: int = 200,
    headers: Mapping[str, str] | None = None,
) -> HTMLResponse:
    text = _environment().get_template(template).render(values, links=PageLinks.of(request))
    # A span can hold half an emoji, which UTF-8 cannot.
    return HTMLResponse(text.encode(errors="replace"), status, headers)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {name: getattr(formats, name) for name in _FORMATS} | {
        "counted": counted,
        "in_url": in_url,
        "shorten": shorten,
    }
    environment.globals |= {
        "asset": _asset_url,
        "between": between,
        "advice": ADVICE,
        "lower_is_better": LOWER_IS_BETTER,
    }
    return environment


def routes() -> APIRouter:
    router = APIRouter()

    @router.get("/static/{name}")
    async def asset(name: str) -> Response:
        if name not in _TYPES:
            raise HTTPException(404)
        return Response(_content(name), 200, {"cache-control": "max-age=31536000, immutable"}, _TYPES[name])

    return router


@cache
def _asset_url(name: str) -> str:
    """The URL changes with the content, so browsers can cache the file for good."""
    return f"static/{name}?v={hashlib.sha256(_content(name)).hexdigest()[:10]}"


@cache
def _content(name: str) -> bytes:
    return (files(__package__) / "static" / name).read_bytes()


async def read_form(request: Request, model: type[Form]) -> Form:
    body = b""
    async for piece in request.stream():
        body += piece
        if len(body) > _MAX_FORM_BYTES:
            raise PermanentError("The form holds more than 64 kB.", status=413)
    fields = parse_qsl(body.decode(errors="replace"))
    return validated(model, {name: storable(value) for name, value in fields})


def validated(model: type[Form], given: Mapping[str, str]) -> Form:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


class PageLinks:
    """Builds URLs relative to the current page, so that they work under any proxy's path."""

    def __init__(self, root: str, given: Mapping[str, Any]) -> None:
        self.root = root
        self.given = {name: value for name, value in given.items() if value}
        self.shared = {name: value for name, value in self.given.items() if name in Filters.model_fields}

    @classmethod
    def of(cls, request: Request) -> Self:
        # Count in the raw path, because a browser does not treat an encoded slash in an id as a separator.
        depth = request.scope["raw_path"].count(b"/") - request.scope.get("root_path", "").count("/") - 1
        tags = list(filter(None, request.query_params.getlist("tag")))
        return cls("../" * depth or "./", {**request.query_params, "tag": tags})

    def to(self, *path: str, **parameters: object) -> str:
        query = urlencode(
            {name: value for name, value in parameters.items() if value is not None}, True, safe=":"
        )
        return self.root + "/".join(quote(part, safe="") for part in path) + (f"?{query}" if query else "")

    def filtered(self, *path: str, **changes: object) -> str:
        """Another page, with this one's time, service, environment and release."""
        return self.to(*path, **{**self.shared, **changes})

    def searched(self, *path: str) -> str:
        """A list of traces or one of them, with all the filters of this page, so that the way back keeps them."""
        kept = (name for name in self.given if name in TraceFilters.model_fields or name.startswith(METADATA))
        return self.to(*path, **{name: self.given[name] for name in kept})

    def changed(self, *path: str, **changes: object) -> str:
        """The first page of this list, with some parameters changed. None removes a parameter."""
        return self.to(*path, **{**self.given, "cursor": None, **changes})

    def redirect(self, *path: str, fragment: str = "", **parameters: object) -> RedirectResponse:
        return RedirectResponse(self.to(*path, **parameters) + (fragment and f"#{fragment}"), 303)


def between(since: float, until: float | None) -> dict[str, str | None]:
    """The parameters for a span of time."""
    return {"range": None, "since": in_url(since), "until": None if until is None else in_url(until)}


def in_url(moment: float) -> str:
    return datetime.fromtimestamp(max(moment, 0), UTC).strftime("%Y-%m-%dT%H:%M:%S")
