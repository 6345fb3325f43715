"""The options that name the system under test."""

from enum import StrEnum
from typing import Annotated, Any

import typer


class Contexts(StrEnum):
    auto = "auto"
    reply = "reply"
    trace = "trace"
    none = "none"


def _option(description: str, default: str | bool = False) -> Any:
    return typer.Option(help=description, rich_help_panel="The target", show_default=default)


Url = Annotated[str | None, _option("The base URL of an OpenAI-compatible API, or with --request any URL.")]
Model = Annotated[str | None, _option("The model to name in a chat request.")]
Request = Annotated[str | None, _option('JSON to post, as in {"query": "{{user_input}}"}.')]
ResponsePath = Annotated[str | None, _option("JSONPath of the answer in the reply.")]
ContextsPath = Annotated[str | None, _option("JSONPath of the chunks.")]
ContextIdsPath = Annotated[str | None, _option("JSONPath of their ids.")]
ContextsFrom = Annotated[Contexts | None, _option("Where the chunks come from.", "auto")]
Concurrency = Annotated[int | None, _option("Questions asked at once.", "4")]
Timeout = Annotated[float | None, _option("Seconds for each answer.", "60")]


def target_settings(**given: str | float | None) -> dict[str, Any]:
    """Only what was given, so that the rest comes from the settings."""
    return {key: value for key, value in given.items() if value is not None}
