"""Wires the parts into a running service."""

from evaluator.service.runtime import Runtime, open_runtime
from evaluator.service.serving import Service, receiving, serving, working
from evaluator.service.workers import Workers, claim_workers

__all__ = [
    "Runtime",
    "Service",
    "Workers",
    "claim_workers",
    "open_runtime",
    "receiving",
    "serving",
    "working",
]
