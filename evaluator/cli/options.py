"""Options that several commands share."""

import re
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from evaluator.errors import PermanentError
from evaluator.settings.judges import judge_choices

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


class ListFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"


class ResultFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


class ReportFormat(StrEnum):
    table = "table"
    json = "json"
    markdown = "markdown"
    junit = "junit"


Config = Annotated[
    Path | None, typer.Option("--config", help="A TOML settings file. Default: evaluator.toml, if it exists.")
]
JudgeKind = Annotated[str | None, typer.Option(help=f"{judge_choices()}.", show_default="local")]

ResultsAs = Annotated[ResultFormat, typer.Option("--format", help="What goes to standard output.")]
ResultFile = Annotated[
    Path | None, typer.Option("--output", "-o", help="Also write the results to a .csv or .jsonl file.")
]
ReportAs = Annotated[ReportFormat, typer.Option("--format", help="What goes to standard output.")]
ReportFiles = Annotated[
    list[Path] | None,
    typer.Option("--output", "-o", help="Also write a .json, .md or .xml file. Repeatable."),
]

Minimums = Annotated[
    list[str] | None,
    typer.Option(
        "--min", metavar="SCORE=X", help="Exit 1 if the mean is lower, as in faithfulness=0.85. Repeatable."
    ),
]
Maximums = Annotated[
    list[str] | None,
    typer.Option(
        "--max", metavar="SCORE=X", help="The same for hallucination and refusal, where lower is better."
    ),
]
MaxMissing = Annotated[
    float, typer.Option(min=0, max=1, help="The share of items that may be missing or unscored in a gate.")
]
MetricNames = Annotated[str | None, typer.Option(help="Names, separated by commas.", show_default="all")]
ApprovedOnly = Annotated[
    bool, typer.Option("--approved-only", help="Leave out synthetic items that no person has approved.")
]


def split_names(names: str | None) -> list[str]:
    return [name.strip() for name in (names or "").split(",") if name.strip()]


class Contexts(StrEnum):
    auto = "auto"
    reply = "reply"
    trace = "trace"
    none = "none"


def _target_option(description: str, default: str | bool = False) -> Any:
    return typer.Option(help=description, rich_help_panel="The target", show_default=default)


Url = Annotated[
    str | None, _target_option("The base URL of an OpenAI-compatible API, or with --request any URL.")
]
Model = Annotated[str | None, _target_option("The model to name in a chat request.")]
Request = Annotated[str | None, _target_option('JSON to post, as in {"query": "{{user_input}}"}.')]
ResponsePath = Annotated[str | None, _target_option("JSONPath of the answer in the reply.")]
ContextsPath = Annotated[str | None, _target_option("JSONPath of the chunks.")]
ContextIdsPath = Annotated[str | None, _target_option("JSONPath of their ids.")]
ContextsFrom = Annotated[Contexts | None, _target_option("Where the chunks come from.", "auto")]
Concurrency = Annotated[int | None, _target_option("Questions asked at once.", "4")]
Timeout = Annotated[float | None, _target_option("Seconds for each answer.", "60")]


def target_settings(**given: str | float | None) -> dict[str, Any]:
    """Keeps only the options that were given, so that the rest come from the settings."""
    return {key: value for key, value in given.items() if value is not None}


def seconds_in(text: str) -> float | None:
    match = re.fullmatch(r"(\d{1,12}(?:\.\d+)?) ?([smhdw])", text.strip().lower())
    return float(match[1]) * _UNITS[match[2]] if match else None


def moment(text: str, now: float, flag: str) -> float:
    """Turns a duration before now, or an ISO date, into a Unix time."""
    if (seconds := seconds_in(text)) is not None:
        return max(0, now - seconds)
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except (ValueError, OverflowError):
        raise PermanentError(
            f"{flag} {text!r} is neither a duration, such as 7d, nor a date, such as 2026-12-01."
        ) from None
