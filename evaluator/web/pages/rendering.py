"""Fills a template. Everything is escaped, and no template or view marks text as safe."""

import asyncio
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from evaluator.metrics.diagnosis import ADVICE
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.store import alerts
from evaluator.web.backend import Backend
from evaluator.web.pages import assets, formats
from evaluator.web.pages.links import Links, between, in_url

_FORMATS = ("score", "percent", "number", "counted", "duration", "ago", "when", "epoch", "words", "clipped")


async def page(request: Request, backend: Backend, template: str, values: Mapping[str, Any]) -> HTMLResponse:
    context = backend.context
    shared = {
        "now": context.clock(),
        "firing_count": len(await context.db.read(alerts.firing)),
        "descriptions": {metric.name: metric.description for metric in context.metrics},
    }
    # Off the event loop, which also takes spans.
    return await asyncio.to_thread(_render, request, template, {**shared, **values})


def compile_templates() -> None:
    """At the start, so that the first visitor does not wait for it."""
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
    text = _environment().get_template(template).render(values, links=Links.of(request))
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
    environment.filters |= {name: getattr(formats, name) for name in _FORMATS} | {"in_url": in_url}
    environment.globals |= {
        "asset": assets.address,
        "between": between,
        "advice": ADVICE,
        "lower_is_better": LOWER_IS_BETTER,
    }
    return environment
