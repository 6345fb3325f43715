"""The stylesheet and the icon. Their addresses change with their content, so browsers keep them."""

import hashlib
from functools import cache
from importlib.resources import files

from fastapi import APIRouter, HTTPException, Response

_TYPES = {"dashboard.css": "text/css", "icon.svg": "image/svg+xml"}


def routes() -> APIRouter:
    router = APIRouter()

    @router.get("/static/{name}")
    async def asset(name: str) -> Response:
        if name not in _TYPES:
            raise HTTPException(404)
        return Response(_content(name), 200, {"cache-control": "max-age=31536000, immutable"}, _TYPES[name])

    return router


@cache
def address(name: str) -> str:
    return f"static/{name}?v={hashlib.sha256(_content(name)).hexdigest()[:10]}"


@cache
def _content(name: str) -> bytes:
    return (files(__package__) / "static" / name).read_bytes()
