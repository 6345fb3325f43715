"""Applies the user's own mapping, a span selector plus a JSONPath, to a field."""

import json
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

import jsonpath

from evaluator.errors import PermanentError
from evaluator.model.sample import without_reasoning
from evaluator.scoring.extract.documents import Document, retrieved_documents
from evaluator.scoring.extract.messages import read_turns
from evaluator.scoring.extract.questions import spoken
from evaluator.scoring.extract.replies import answer_text
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.values import decode, leaves, scalar_text
from evaluator.settings import FieldMapping

_FROM_INPUT = ("question", "history", "rephrased_query", "background")
_MOST_LISTED = 25


def mapped_value(field: str, rule: FieldMapping, steps: list[Step]) -> tuple[Any, Step]:
    """Returns the field's value and its step. If the rule finds nothing, the error shows what was there."""
    selected = [step for step in steps if _selects(rule, step)]
    if not selected:
        raise PermanentError(
            f"mapping.{field}: no span matches {rule.selector}. The spans are {_listed(map(_described, steps))}."
        )
    source = rule.source or ("input" if field in _FROM_INPUT else "output")
    pick = rule.pick or ("first" if field in _FROM_INPUT else "last")
    for step in selected if pick == "first" else reversed(selected):
        document = _source(step, source)
        if (matches := _matches(rule.path, document)) is not None and (
            value := _convert(field, matches)
        ) is not None:
            return value, step
    raise PermanentError(
        f"mapping.{field}: the path {rule.path} matches nothing usable in the {source} of span "
        f"{selected[0].span.name!r} ({selected[0].span.span_id}). {_contents(selected[0], source)}"
    )


def _described(step: Step) -> str:
    return f"{step.span.name[:60]!r} ({'root' if step.span.is_root else step.kind})"


def _contents(step: Step, source: str) -> str:
    """Lists keys only, because the message is logged and must not quote the trace's text."""
    if (document := _source(step, source)) is None:
        held = [name for name in ("input", "output") if getattr(step, name) is not None]
        return f"It has no {source}. It has {_listed([*held, *step.span.attributes])}."
    paths = ("$" + "".join(f".{key[:40]}" if key else "[*]" for key in path) for path, _ in leaves(document))
    return f"It has the paths {_listed(paths)}."


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f", and {len(distinct) - _MOST_LISTED} more" if len(distinct) > _MOST_LISTED else ""
    return (", ".join(distinct[:_MOST_LISTED]) or "none") + more


def _selects(rule: FieldMapping, step: Step) -> bool:
    attributes = step.span.attributes
    return (
        (step.span.name == rule.span or fnmatchcase(step.span.name, rule.span))
        and rule.kind in (None, step.kind, "root" if step.span.is_root else None)
        and all(str(decode(attributes.get(key))) == str(value) for key, value in rule.attributes.items())
    )


def _source(step: Step, source: str) -> Any:
    if source in ("input", "output"):
        return getattr(step, source)
    attributes = step.span.attributes
    return decode(attributes.get(source, attributes.get(f"langfuse.observation.metadata.{source}")))


def _matches(path: str, document: Any) -> list[Any] | None:
    # The library would parse a string as JSON.
    if not isinstance(document, dict | list):
        return [document] if path == "$" and document is not None else None
    if matches := jsonpath.findall(path, document):
        return matches
    # `$.hits[*].text` on no hits is an empty retrieval, not a wrong path.
    container, star, _ = path.partition("[*]")
    return [] if star and jsonpath.findall(container, document) == [[]] else None


def _convert(field: str, matches: list[Any]) -> Any:
    items = matches[0] if len(matches) == 1 and isinstance(matches[0], list) else matches
    if field == "history":
        return spoken(read_turns(items, "user"))
    if field in ("context_ids", "context_sources"):
        return [scalar_text(item) for item in items]
    if field == "background":
        return [
            item if isinstance(item, str) else json.dumps(item, ensure_ascii=False, default=str)
            for item in items
        ]
    if field == "contexts":
        if all(isinstance(item, str) for item in items):
            return [Document(item) for item in items if item.strip()]
        hits = retrieved_documents(items[0]) if len(items) == 1 else None
        hits = retrieved_documents(items) if hits is None else hits
        return hits if hits is not None and all(hit.text for hit in hits) else None
    text = "\n".join(filter(None, map(_text, items)))
    return (without_reasoning(text) if field == "response" else text) or None


def _text(value: Any) -> str | None:
    if not isinstance(value, dict | list):
        return scalar_text(value)
    turns = read_turns(value, "user")
    return (
        turns[-1].text if turns else answer_text(value) or json.dumps(value, ensure_ascii=False, default=str)
    )
