"""The service's speed and memory, measured on real processes. The method is in docs/performance.md."""


class InvalidRunError(Exception):
    """The service did not do the work, so there is no figure to give."""
