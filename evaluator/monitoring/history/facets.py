"""The exact filters: labels with too many values to be part of a cohort, a trace's documents and its topic.

A facet is one such name with one value. `postings` lists the traces of each facet.
"""

import hashlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import Labels
from evaluator.store import json_text
from evaluator.store.schema import traces

COLUMNS = ("user_id", "session_id", "model", "tenant", "prompt_version")
METADATA = "metadata."


class Facet(NamedTuple):
    name: str
    value: str

    @property
    def key(self) -> int:
        """A digest, so that the index is small and holds nobody's id."""
        return digest(f"{self.name}={self.value}")

    def holds_for_trace(self) -> sa.ColumnElement[bool]:
        """The condition on `traces`, for pending ones, which have no postings yet."""
        if self.name in COLUMNS:
            return traces.c[self.name] == self.value
        if self.name.startswith(METADATA):
            column, wanted = traces.c.metadata, {self.name.removeprefix(METADATA): self.value}
            return _contains(column, json_text.dumps(wanted)[1:-1])
        return _contains(traces.c.tags, json_text.dumps(self.value)) if self.name == "tag" else sa.false()


def of_labels(labels: Labels) -> Iterator[Facet]:
    yield from (Facet(name, value) for name in COLUMNS if (value := getattr(labels, name)))
    yield from (Facet("tag", tag) for tag in labels.tags)
    yield from (Facet(METADATA + key, value) for key, value in labels.metadata.items())


def digest(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _contains(column: sa.ColumnElement[Any], part: str) -> sa.ColumnElement[bool]:
    """SQLite's LIKE would ignore the case."""
    text = sa.cast(column, sa.Text)
    return sa.func.replace(text, part, "") != text
