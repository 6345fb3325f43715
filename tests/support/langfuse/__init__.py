"""A stand-in Langfuse server, held to recorded exchanges by tests/langfuse/test_stand_in.py."""

from .fake import FakeLangfuse
from .wire import Request

__all__ = ["FakeLangfuse", "Request"]
