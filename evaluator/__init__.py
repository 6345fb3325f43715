"""Scores live RAG traces, writes the scores back, and alerts when quality drops."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evaluator.experiments.api import Report, aevaluate, evaluate

__all__ = ["Report", "aevaluate", "evaluate"]


def __getattr__(name: str) -> object:
    # Imported on first use, because every command imports this package.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from evaluator.experiments import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
