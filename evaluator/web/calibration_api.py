"""Calibrated estimates and people's labels, as JSON."""

from fastapi import APIRouter

from evaluator.web.auth import needs_token
from evaluator.web.backend import Backend


def routes(backend: Backend) -> APIRouter:
    return APIRouter(dependencies=[needs_token(backend.context.settings)])
