"""Reads what a trace says about itself: where it ran, for whom, and any ground truth."""

from collections.abc import Iterator, Sequence
from typing import Any

from evaluator.model import Labels, Span
from evaluator.model.span import TRACE_OBJECT
from evaluator.scoring.extract.values import decode, scalar_text, strings, uncut

_METADATA = ("langfuse.observation.metadata", "langfuse.trace.metadata", "metadata", "ai.telemetry.metadata")


def read_labels(spans: Sequence[Span], model: str | None = None) -> Labels:
    """`spans` come outermost first, and the first to have a label wins."""

    def find(*keys: str) -> Any:
        places = (place for span in spans for place in (span.attributes, span.resource))
        values = [(keys.index(key), place[key]) for place in places for key in keys if place.get(key)]
        return min(values, key=lambda item: item[0])[1] if values else None

    def text(*keys: str) -> str | None:
        return scalar_text(find(*keys))

    tags = {
        tag
        for span in spans
        for key in ("langfuse.trace.tags", "langfuse.tags", "tag.tags")
        for tag in strings(decode(span.attributes.get(key)))
    }
    return Labels(
        name=text("langfuse.trace.name") or next((span.name for span in spans if span.name), None),
        service=text("service.name"),
        environment=text("langfuse.environment", "deployment.environment.name", "deployment.environment")
        or "default",
        release=text("langfuse.release", "service.version", "langfuse.version"),
        model=model,
        user_id=text("langfuse.user.id", "user.id", "enduser.id"),
        session_id=text("langfuse.session.id", "session.id", "gen_ai.conversation.id"),
        tags=sorted(tags),
    )


def model_name(span: Span) -> str | None:
    keys = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name", "mlflow.llm.model")
    names = (span.attributes.get(key) for key in (*keys, "langfuse.observation.model.name"))
    return next(filter(None, (scalar_text(decode(name)) for name in names)), None)


def ground_truth(spans: Sequence[Span], field: str) -> tuple[Any, Span] | None:
    """The value of `evaluator.<field>`, as a span attribute or in metadata, and its span."""
    for span in spans:
        for value in _candidates(span, f"evaluator.{field}"):
            if value not in (None, ""):
                return uncut(value) if isinstance(value, str) else value, span
    return None


def _candidates(span: Span, key: str) -> Iterator[Any]:
    attributes = span.attributes
    yield attributes.get(key)
    if not any(name.startswith(_METADATA) for name in attributes):
        return
    group, _, field = key.partition(".")
    for prefix in _METADATA:
        # The Langfuse SDK encodes each metadata value as JSON, strings too.
        yield decode(attributes.get(f"{prefix}.{key}"))
        whole = decode(attributes.get(prefix))
        nested = [decode(attributes.get(f"{prefix}.{group}"))]
        if isinstance(whole, dict):
            yield whole.get(key)
            nested.append(whole.get(group))
        yield from (values.get(field) for values in nested if isinstance(values, dict))


def outermost_first(spans: Sequence[Span]) -> list[Span]:
    ids = {span.span_id for span in spans}
    return sorted(
        spans,
        key=lambda span: (
            TRACE_OBJECT not in span.attributes,
            not span.is_root,
            span.parent_id in ids,
            span.start_ns,
            -span.end_ns,
            span.span_id,
        ),
    )
