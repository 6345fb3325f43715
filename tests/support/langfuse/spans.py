"""What a span does to the store: an observation, and perhaps an update of the legacy trace record.

Covers `langfuse.*`, OpenInference and the plainest GenAI attributes. The real server also reads other
frameworks' prompts and tool definitions, and prices known models; seed those with `add_recorded`.
"""

from .trace_store import flat_metadata, observation
from .values import as_text, environment_name, parsed

SHARED_TYPES = ("CHAIN", "RETRIEVER", "EMBEDDING", "AGENT", "TOOL", "GUARDRAIL", "EVALUATOR")
TYPES = {
    "langfuse.observation.type": {t.lower(): t for t in (*SHARED_TYPES, "SPAN", "GENERATION", "EVENT")},
    "openinference.span.kind": {t: t for t in SHARED_TYPES} | {"LLM": "GENERATION"},
    "gen_ai.operation.name": {
        **dict.fromkeys(("chat", "completion", "text_completion", "generate_content"), "GENERATION"),
        "embeddings": "EMBEDDING",
        "invoke_agent": "AGENT",
        "execute_tool": "TOOL",
    },
}
LEVELS = {name: name for name in ("DEBUG", "DEFAULT", "WARNING", "ERROR")} | {"WARN": "WARNING"}
# The first pair with either half present gives both input and output.
IO_PAIRS = (
    ("langfuse.observation.input", "langfuse.observation.output"),
    ("mlflow.spanInputs", "mlflow.spanOutputs"),
    ("traceloop.entity.input", "traceloop.entity.output"),
    ("input.value", "output.value"),
    ("input", "output"),
    ("gen_ai.input.messages", "gen_ai.output.messages"),
    ("gen_ai.tool.call.arguments", "gen_ai.tool.call.result"),
)
TRACE_IO = ("langfuse.trace.input", "langfuse.trace.output")
# These never reach metadata, even when another attribute supplied the input and output.
CONSUMED = {key for pair in (*IO_PAIRS, TRACE_IO) for key in pair} | {"gen_ai.system_instructions"}
CONSUMED_PREFIXES = (
    *("langfuse.observation.metadata", "langfuse.trace.metadata"),
    *("gen_ai.prompt", "gen_ai.completion", "llm.input_messages", "llm.output_messages", "llm.tools."),
)
USER = ("langfuse.user.id", "user.id")
SESSION = ("langfuse.session.id", "session.id")
MODEL = ("langfuse.observation.model.name", "gen_ai.response.model", "gen_ai.request.model", "llm.model_name")
TOKENS = {
    "input": ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"),
    "output": ("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion"),
}


def store_spans(server, spans, now):
    store, by_trace = server.trace_store, {}
    for span in spans:
        row = _observation(span)
        store.add(row, now, upsert=server.generation == "legacy")
        by_trace.setdefault(span.trace_id, []).append((row, _trace_update(span, row)))
    for trace_id, pairs in by_trace.items():
        updates = [update for _, update in pairs if update]
        if not updates and trace_id not in store.records:
            # Any span is enough to get its trace listed, without a name.
            updates = [{"timestamp": pairs[0][0]["startTime"], "environment": pairs[0][0]["environment"]}]
        if updates:
            store.update_record(trace_id, updates, now)


def _observation(span):
    attributes = span.attributes
    model = as_text(_first(attributes, *MODEL))
    types = (names.get(as_text(attributes.get(key))) for key, names in TYPES.items())
    level = LEVELS.get(str(attributes.get("langfuse.observation.level")).strip().upper())
    pair = next((pair for pair in IO_PAIRS if pair[0] in attributes or pair[1] in attributes), IO_PAIRS[0])
    own = _metadata(attributes, "observation")
    origin = _origin(span) | _leftovers(span)
    parameters = _first(attributes, "langfuse.observation.model.parameters", "llm.invocation_parameters")
    return observation(
        id=span.id,
        traceId=span.trace_id,
        parentObservationId=span.parent_id,
        # 4.16 reads only is_app_root here, but its SDK sets the two together, so either is a mistake.
        isRootObservation=_is_legacy_root(span) or _flag(attributes, "langfuse.internal.is_app_root"),
        name=as_text(attributes.get("gen_ai.tool.name")) or span.name,
        startTime=span.start,
        endTime=span.end,
        type=next(filter(None, types), "GENERATION" if model else "SPAN"),
        level=level or ("ERROR" if span.status.get("code") == 2 else "DEFAULT"),
        statusMessage=attributes.get("langfuse.observation.status_message", span.status.get("message", "")),
        environment=_environment(span),
        version=attributes.get("langfuse.version", span.resource.get("service.version", "")),
        release=(span.resource | attributes).get("langfuse.release", ""),
        input=as_text(_with_tools(attributes.get(pair[0]), attributes)),
        output=as_text(attributes.get(pair[1])),
        userId=as_text(_first(attributes, *USER)) or "",
        sessionId=as_text(_first(attributes, *SESSION, "gen_ai.conversation.id")) or "",
        traceName=attributes.get("langfuse.trace.name"),
        tags=_tags(attributes),
        public=_flag(attributes, "langfuse.trace.public"),
        model=model or "",
        modelParameters=_object(parameters),
        usageDetails=_with_total(_usage(attributes)),
        costDetails=_with_total(_cost(attributes)),
        legacyMetadata=_parsed_values(own) | origin,
        **flat_metadata(origin | own | _metadata(attributes, "trace")),
    )


def _trace_update(span, row):
    attributes, root = span.attributes, _is_legacy_root(span)
    touches = (
        key.startswith("langfuse.trace.") or key in (*USER, *SESSION, "tag.tags") for key in attributes
    )
    if not root and not any(touches):
        return None
    update = {key: row[key] or None for key in ("userId", "sessionId", "version", "release", "public")}
    update |= {"timestamp": span.start, "environment": row["environment"], "tags": row["tags"]}
    update["name"] = row["traceName"] or (row["name"] if root else None)
    for side, key in zip(("input", "output"), TRACE_IO, strict=True):
        update[side] = parsed(attributes.get(key, row[side] if root else None))
    metadata = _parsed_values(_metadata(attributes, "trace"))
    return update | {"metadata": metadata | (row["legacyMetadata"] if root else _origin(span))}


def _with_tools(sent, attributes):
    """Tool definitions are moved into the input, which changes its shape."""
    tools = [_object(value) for key, value in attributes.items() if key.startswith("llm.tools.")]
    if not tools:
        return sent
    value = parsed(sent)
    if not isinstance(value, dict):
        value = {"messages" if isinstance(value, list) else "prompt": value}
    return value | {"tools": tools}


def _is_legacy_root(span):
    return not span.parent_id or _flag(span.attributes, "langfuse.internal.as_root")


def _flag(attributes, key):
    return as_text(attributes.get(key)) == "true"


def _first(attributes, *keys):
    return next((attributes[key] for key in keys if attributes.get(key)), None)


def _object(value):
    value = parsed(value)
    return value if isinstance(value, dict) else {}


def _parsed_values(metadata):
    return {key: parsed(value) for key, value in metadata.items()}


def _environment(span):
    keys = ("langfuse.environment", "deployment.environment.name", "deployment.environment")
    return environment_name(_first(span.resource | span.attributes, *keys))


def _metadata(attributes, owner):
    name = f"langfuse.{owner}.metadata"
    prefix = f"{name}."
    single = {key.removeprefix(prefix): value for key, value in attributes.items() if key.startswith(prefix)}
    return _object(attributes.get(name)) | single


def _origin(span):
    return {"resourceAttributes": span.resource, "scope": span.scope}


def _leftovers(span):
    if span.scope.get("name", "").startswith("langfuse-sdk"):
        return {}
    kept = (key for key in span.attributes if key not in CONSUMED and not key.startswith(CONSUMED_PREFIXES))
    return {"attributes": {key: as_text(span.attributes[key]) for key in kept}}


def _tags(attributes):
    sent = _first(attributes, "langfuse.trace.tags", "langfuse.tags", "tag.tags") or []
    tags = parsed(sent)
    return [str(tag) for tag in tags] if isinstance(tags, list) else [t.strip() for t in str(sent).split(",")]


def _usage(attributes):
    counts = {side: _first(attributes, *keys) for side, keys in TOKENS.items()}
    return _object(attributes.get("langfuse.observation.usage_details")) or counts


def _cost(attributes):
    total = _first(attributes, "gen_ai.usage.cost", "llm.cost.total")
    return _object(attributes.get("langfuse.observation.cost_details")) or {"total": total}


def _with_total(details):
    numbers = {key: value for key, value in details.items() if isinstance(value, int | float)}
    return numbers and {"total": sum(numbers.values())} | numbers
