"""What is taken in: how much, and with which text hidden."""

from typing import Annotated, Literal

import regex  # type: ignore[import-untyped]
from pydantic import AfterValidator, BeforeValidator, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from evaluator.settings.fields import Section, split_names

Preset = Literal["email", "phone", "card", "iban", "ssn", "ip", "secret"]


class LimitSettings(Section):
    spans_per_trace: PositiveInt = 10_000
    trace_bytes: PositiveInt = 64 * 2**20
    attribute_characters: PositiveInt = 8 * 2**20
    """A million tokens of context fit, also with every character written as an escape."""


def _check_name(name: str) -> str:
    if not regex.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name):
        raise ValueError("a pattern's name is a letter, then up to 39 letters, digits and underscores")
    return name


def _check_pattern(pattern: str) -> str:
    try:
        compiled = regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    if compiled.fullmatch(""):
        raise ValueError("matches empty text; write + where it has *")
    return pattern


class RedactionSettings(Section):
    presets: Annotated[list[Preset], NoDecode, BeforeValidator(split_names)] = []
    patterns: dict[
        Annotated[str, AfterValidator(_check_name)], Annotated[str, AfterValidator(_check_pattern)]
    ] = {}
    """Regular expressions, each under the name that its placeholders begin with."""
    key: SecretStr | None = None
    """Keeps a reader of the database from finding a placeholder's value by trying candidates."""

    @property
    def enabled(self) -> bool:
        return bool(self.presets or self.patterns)
