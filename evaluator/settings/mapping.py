"""The user's own rules for where a field lives in their traces."""

from typing import Literal

import jsonpath
from pydantic import field_validator

from evaluator.settings.fields import Section


class FieldMapping(Section):
    span: str = "*"
    """A span name, or a pattern with `*`."""
    kind: Literal["root", "retrieval", "embedding", "rerank", "generation", "tool", "other"] | None = None
    attributes: dict[str, str | int | bool] = {}
    pick: Literal["first", "last"] | None = None
    source: str | None = None
    """`input`, `output`, or the name of an attribute."""
    path: str = "$"
    optional: bool = False
    """Where the rule finds nothing, keep what was picked without it instead of skipping the trace."""

    @field_validator("path")
    @classmethod
    def _compiles(cls, path: str) -> str:
        try:
            jsonpath.compile(path)
        except jsonpath.JSONPathError as error:
            raise ValueError(f"{path!r} is not a JSONPath: {error.args[0]}") from None
        return path

    @property
    def selector(self) -> str:
        chosen = self.model_dump(include={"span", "kind", "attributes"}, exclude_defaults=True)
        return ", ".join(f"{key}={value!r}" for key, value in chosen.items())


class MappingSettings(Section):
    question: FieldMapping | None = None
    history: FieldMapping | None = None
    rephrased_query: FieldMapping | None = None
    contexts: FieldMapping | None = None
    context_ids: FieldMapping | None = None
    response: FieldMapping | None = None
    reference: FieldMapping | None = None

    def rules(self) -> list[tuple[str, FieldMapping]]:
        return [(name, rule) for name, rule in self if rule is not None]
