"""Writes docs/reference/settings.md from the settings models. Run it with `make settings-reference`."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from evaluator.settings import Settings

PAGE = Path(__file__).parent / "reference" / "settings.md"

_INTRODUCTION = """\
<!-- `make settings-reference` writes this page from the docstrings in evaluator/settings/. -->

# Settings

This page lists every setting. [Configuration](../guides/configuration.md) explains where to set them, how to write
lists and maps, and how to read a value from a file."""

# The heading and the opening sentence of each section, in the page's order.
_SECTIONS = {
    "": ("Service", ""),
    "langfuse": ("Langfuse", "See the [Langfuse guide](../guides/langfuse.md)."),
    "otlp_export": ("OTLP export", ""),
    "filter": ("Filters", "An empty list lets all traces through, and entries may use `*`."),
    "mapping": ("Mappings", "Each is a [mapping](traces.md#mappings), which is easiest to write in TOML."),
    "metrics": ("Scores", "See [scores](scores.md) for the formulas."),
    "judge": (
        "Judge",
        "See [LLM judges](../guides/llm-judges.md), and the [local judge](../guides/local-judge.md) for its "
        "default models.",
    ),
    "alerts": ("Alerts", "See [alerts](../guides/alerts.md). A rule's filters may use `*`."),
    "calibration": ("Calibration", ""),
    "feedback": ("Feedback", "See [feedback](../guides/feedback.md)."),
    "ground_truth": ("Ground truth", ""),
    "probes": ("Probes", ""),
    "target": (
        "Target",
        "The system that [experiments](../guides/experiments.md), probes and stress tests ask.",
    ),
    "sampling": ("Sampling", "See [sampling](../guides/sampling.md)."),
    "backlog": ("Backlog", ""),
    "limits": ("Limits", ""),
    "pool": (
        "Passage pool",
        "The [known passages](../guides/passage-pool.md) that retrieval is compared with.",
    ),
    "retention": ("Retention", "How many days each kind of data is [kept](../guides/retention.md)."),
    "redaction": ("Redaction", ""),
    "tls": ("TLS", ""),
    "log": ("Log", ""),
}
# These defaults differ from one machine to the next.
_LOCAL_DEFAULTS = {"database_url": "a file in your data folder", "cache_dir": "your cache folder"}


def render() -> str:
    rows: dict[str, list[str]] = {section: [] for section in _SECTIONS}
    for path, field, description in _settings(Settings):
        variable = "EVALUATOR_" + "__".join(path).upper()
        if not description:
            raise ValueError(f"{variable} has no description. Put a docstring under its field.")
        default = _LOCAL_DEFAULTS[path[-1]] if field.default_factory else _default(field.default)
        row = f"| `{variable}` | {default} | {description}{_choices(field)} |"
        rows[path[0] if len(path) > 1 else ""].append(row)
    blocks = [_INTRODUCTION]
    for section, (heading, opening) in _SECTIONS.items():
        table = "\n".join(["| Variable | Default | Meaning |", "|---|---|---|", *rows[section]])
        blocks += [f"## {heading}", opening, table]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _settings(
    model: type[BaseModel], parents: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], FieldInfo, str | None]]:
    """A model's own settings, and then those of its sections."""
    fields = model.model_fields
    sections = {
        name: field.annotation
        for name, field in fields.items()
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel)
    }
    descriptions: dict[str, str] = {}
    for base in model.__mro__[: model.__mro__.index(BaseModel)]:
        descriptions |= {name: text for name, text in _docstrings(base).items() if name not in descriptions}
    for name in dict.fromkeys([*descriptions, *fields]):
        if name not in sections:
            yield (*parents, name), fields[name], descriptions.get(name)
    for name, section in sections.items():
        yield from _settings(section, (*parents, name))


@cache
def _docstrings(model: type) -> dict[str, str]:
    # Pydantic's `use_attribute_docstrings` would parse the source at every start of the product.
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(model))).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): " ".join(ast.literal_eval(after.value).split())
        for field, after in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def _default(value: object) -> str:
    if value is None:
        return "unset"
    if isinstance(value, list | dict):
        return ", ".join(map(_default, value)) or "empty"
    if isinstance(value, int) and value >= 2**20 and value % 2**20 == 0:
        return f"{value} ({value // 2**20} × 2²⁰)"
    return f"`{value}`" if isinstance(value, str) else str(value).lower()


def _choices(field: FieldInfo) -> str:
    values = _literals(field.annotation)
    return f" Choices: {', '.join(f'`{value}`' for value in values)}." if values else ""


def _literals(annotation: Any) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [value for argument in get_args(annotation) for value in _literals(argument)]


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
