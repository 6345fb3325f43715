"""Wires the parts into a running service."""

from evaluator.service.heartbeat import Heartbeat
from evaluator.service.runtime import Runtime, open_runtime
from evaluator.service.serving import Service, serving
from evaluator.service.workers import Workers, claim_workers

__all__ = ["Heartbeat", "Runtime", "Service", "Workers", "claim_workers", "open_runtime", "serving"]
