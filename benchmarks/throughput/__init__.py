"""The service's speed and memory, measured on real processes. See docs/reference/performance.md."""

from typing import Any

Figures = dict[str, Any]


class InvalidRunError(Exception):
    """The service did not do the work, so there is no figure to give."""
