"""Reads what a trace says about itself: where it ran, for whom, and any ground truth."""

from collections.abc import Iterator, Sequence
from typing import Any

from evaluator.model import Labels, Span
from evaluator.model.span import TRACE_OBJECT
from evaluator.scoring.extract.values import decode, scalar_text, strings, uncut
from evaluator.settings import MappingSettings

_METADATA = (
    *("langfuse.observation.metadata", "langfuse.trace.metadata", "metadata", "ai.telemetry.metadata"),
    "traceloop.association.properties",
)
# The attributes that give a prompt's name and version.
_PROMPTS = (
    ("langfuse.observation.prompt.name", "langfuse.observation.prompt.version"),
    ("gen_ai.prompt.name", "gen_ai.prompt.version"),
    ("prompt.id", "llm.prompt_template.version"),
)


def read_labels(spans: Sequence[Span], mapping: MappingSettings, call: Span | None = None) -> Labels:
    """`spans` come outermost first, and the first to have a label wins. `call` wrote the answer."""
    places = [place for span in spans for place in _metadata_places(span)]

    def chosen(*keys: str) -> str | None:
        values = (value for key in keys for place in places for value in _values_in(place, key))
        return next(filter(None, map(_label_text, values)), None)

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
        model=model_name(call) if call else None,
        user_id=text("langfuse.user.id", "user.id", "enduser.id"),
        session_id=text("langfuse.session.id", "session.id", "gen_ai.conversation.id"),
        tags=sorted(tags),
        tenant=chosen(*mapping.tenant_keys),
        prompt_version=_prompt_version([call, *spans] if call else spans)
        or chosen(*mapping.prompt_version_keys),
        metadata={key: value for key in mapping.metadata_keys if (value := chosen(key))},
    )


def _label_text(value: Any) -> str | None:
    text = str(value).lower() if isinstance(value, bool) else scalar_text(value)
    return text and uncut(text)


def _prompt_version(spans: Sequence[Span]) -> str | None:
    for span in spans:
        for keys in _PROMPTS:
            name, version = (scalar_text(span.attributes.get(key)) for key in keys)
            if version:
                return f"{name}:{version}" if name else version
    return None


def model_name(span: Span) -> str | None:
    keys = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name", "mlflow.llm.model")
    names = (span.attributes.get(key) for key in (*keys, "langfuse.observation.model.name"))
    return next(filter(None, (scalar_text(decode(name)) for name in names)), None)


def ground_truth(spans: Sequence[Span], field: str) -> tuple[Any, Span] | None:
    """The value of `evaluator.<field>`, as a span attribute or in metadata, and its span."""
    for span in spans:
        places = _metadata_places(span)
        for value in (each for place in places for each in _values_in(place, f"evaluator.{field}")):
            if value not in (None, ""):
                return uncut(value) if isinstance(value, str) else value, span
    return None


def _metadata_places(span: Span) -> Iterator[dict[str, Any]]:
    """The maps in which an app can put keys of its own."""
    attributes = span.attributes
    yield attributes
    names = [name for name in attributes if name.startswith(_METADATA)]
    for prefix in _METADATA if names else ():
        start = f"{prefix}."
        # The Langfuse SDK encodes each metadata value as JSON, strings too.
        yield {name.removeprefix(start): decode(attributes[name]) for name in names if name.startswith(start)}
        if isinstance(whole := decode(attributes.get(prefix)), dict):
            yield whole
    yield span.resource


def _values_in(place: dict[str, Any], key: str) -> Iterator[Any]:
    """A key with a dot can also be a path into a nested map."""
    if key in place:
        yield place[key]
    group, _, rest = key.partition(".")
    if rest and isinstance(nested := place.get(group), dict):
        yield from _values_in(nested, rest)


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
