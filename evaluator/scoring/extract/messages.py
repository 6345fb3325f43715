"""Reads chat messages in the shapes of the common model APIs and frameworks."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from evaluator.scoring.extract.text import fingerprint
from evaluator.scoring.extract.values import (
    STRING_LITERAL,
    decode,
    first_of,
    python_literal,
    scalar_text,
    strings,
)


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Any
    id: str | None = None


@dataclass(frozen=True)
class Turn:
    role: str
    text: str
    calls: tuple[ToolCall, ...] = ()
    result: Any = None
    """What a tool returned, in its own structure."""
    tool: str | None = None
    call_id: str | None = None

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.text)


_ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "model": "assistant",
    "chatbot": "assistant",
    "tool": "tool",
    "tool-response": "tool",
    "function": "tool",
}
_TOOL_CALLS = {"tool_call", "tool-call", "tool_use", "function_call", "functionCall", "toolUse"}
_TOOL_RESULTS = {
    "tool_call_response",
    "tool_call_result",
    "tool-result",
    "tool_result",
    "function_call_output",
    "function_response",
    "functionResponse",
    "toolResult",
}
_NOT_SAID = {"reasoning", "thinking", "redacted_thinking", "image", "image_url", "blob", "file", "uri"}
_SYSTEM_KEYS = ("system", "system_prompt", "instructions", "system_instruction", "systemInstruction")
_ENVELOPES = (
    *(
        "messages",
        "message",
        "choices",
        "generations",
        "replies",
        "candidates",
        "contents",
        "history",
        "delta",
    ),
    *("prompt", "prompts", "input", "inputs", "output", "outputs", "completion", "content", "text"),
    *("response", "kwargs", "args"),
)
_NAME_KEYS = ("name", "toolName", "tool_name")
_CALL_ID_KEYS = ("tool_call_id", "call_id", "tool_use_id", "toolCallId", "toolUseId", "id")
# What MCP and some frameworks put around a result.
_RESULT_KEYS = {
    "content",
    "result",
    "isError",
    "is_error",
    "structuredContent",
    "structured_content",
    "meta",
    "_meta",
}
_OBJECT_REPR = re.compile(r"\w*(?:Message|Request|Response)\(\s*\w+=")
_REPR_FIELD = re.compile(rf"(?<![a-z])(role|system|text|content)=(?:<\w+\.\w+: )?({STRING_LITERAL})")


def read_turns(value: Any, default_role: str, depth: int = 0) -> list[Turn]:
    """The turns in a model's input or output. Text without a role gets `default_role`."""
    value = decode(value)
    if depth > 8:
        return []
    if isinstance(value, list):
        if len(value) == 2 and isinstance(value[0], str) and value[0] in _ROLES:
            return _message_turns(_ROLES[value[0]], {"content": value[1]})
        if (any(map(_is_part, value)) or _are_parts(value)) and not any(map(as_message, value)):
            return _message_turns(default_role, {"content": value})
        return [turn for item in value for turn in read_turns(item, default_role, depth + 1)]
    if isinstance(value, dict):
        return _dict_turns(value, default_role, depth)
    if (text := scalar_text(value)) is None:
        return []
    if _OBJECT_REPR.match(text) and (turns := _repr_turns(text, default_role)):
        return turns
    # LlamaIndex prints a reply together with its role.
    return [Turn(default_role, text.removeprefix("assistant: "))]


def _repr_turns(text: str, role: str) -> list[Turn]:
    """Reads a request, response or message that an instrumentation recorded as its Python repr."""
    turns: list[Turn] = []
    continues = False
    for field, literal in _REPR_FIELD.findall(text):
        value = str(python_literal(literal) or "")
        if field == "role":
            role, continues = _ROLES.get(value, role), False
        elif field == "system":
            turns.insert(0, Turn("system", value))
        elif value:
            turns.append(Turn(role, f"{turns.pop().text}\n{value}" if continues else value))
            continues = True
    return turns


def as_message(value: Any) -> tuple[str, dict[str, Any]] | None:
    """The role and the fields of a value that is one chat message."""
    if not isinstance(value, dict):
        return None
    # LangChain wraps a message's fields, in two ways.
    inner = value.get("kwargs") if "lc" in value else value.get("data")
    fields = inner if isinstance(inner, dict) else value
    label = first_of(fields, "role", "_role", "type") or value.get("type")
    if label == "constructor" and isinstance(path := value.get("id"), list) and path:
        label = path[-1]
    if label is None:
        return None
    role = _ROLES.get(re.sub(r"message(chunk)?$", "", str(label).lower()))
    has_body = any(key in fields for key in ("content", "_content", "parts", "blocks", "text", "tool_calls"))
    return (role, fields) if role and has_body else None


def _dict_turns(value: dict[str, Any], default_role: str, depth: int) -> list[Turn]:
    if message := as_message(value):
        return _message_turns(*message)
    if _is_part(value):
        return _message_turns(default_role, {"content": [value]})
    # A reply can echo the request's instructions.
    system = first_of(value, *_SYSTEM_KEYS) if default_role != "assistant" else None
    turns = _message_turns("system", {"content": system}) if system else []
    for key in _ENVELOPES:
        if inner := read_turns(value.get(key), default_role, depth + 1):
            return turns + inner
    return turns


def _is_part(value: Any) -> bool:
    kinds = _TOOL_CALLS | _TOOL_RESULTS | _NOT_SAID | {"text", "input_text", "output_text"}
    return isinstance(value, dict) and str(value.get("type")) in kinds


def _are_parts(value: Any) -> bool:
    """Bedrock's and Gemini's parts have no type, only one key that names their kind."""
    kinds = _TOOL_CALLS | _TOOL_RESULTS | {"text", "reasoningContent"}
    return isinstance(value, list) and all(
        _is_part(item) or (isinstance(item, dict) and len(item) == 1 and kinds & set(item)) for item in value
    )


def _message_turns(role: str, fields: dict[str, Any]) -> list[Turn]:
    body = first_of(fields, "parts", "blocks", "content", "_content", "text")
    if isinstance(body, str) and body.startswith("[{") and _are_parts(decoded := decode(body)):
        body = decoded
    if isinstance(body, dict) and "parts" in body:
        body = body["parts"]
    parts = body if isinstance(body, list) else [body]
    if role == "tool" and not any(_kinds(part) & _TOOL_RESULTS for part in parts):
        return [_tool_turn(body, fields)]
    calls = [
        *_calls_in(fields),
        *([] if fields.get("tool_calls") else _calls_in(fields.get("additional_kwargs"))),
    ]
    texts, results = [], []
    for part in parts:
        if not isinstance(part, dict):
            texts.append(scalar_text(part))
        elif _kinds(part) & _TOOL_RESULTS:
            inner = _inner(part, _TOOL_RESULTS)
            results.append(
                _tool_turn(
                    first_of(inner, "result", "response", "output", "content") or part,
                    _inner(inner, {"origin"}),
                )
            )
        elif _kinds(part) & _TOOL_CALLS:
            # LangChain lists a call both beside the content and in it.
            if (call := _tool_call(part)) not in calls:
                calls.append(call)
        elif str(part.get("type", part.get("block_type"))) not in _NOT_SAID and not _is_thought(part):
            # Structured output, which some servers return parsed, is kept in `result`.
            said = first_of(part, "text", "content", "refusal")
            texts.append(scalar_text(said) if isinstance(said, str) else "\n".join(strings(said or part)))
    text = _joined(texts) or scalar_text(fields.get("refusal")) or ""
    spoken = Turn(
        "assistant" if calls else role, text, tuple(calls), body if isinstance(body, dict) else None
    )
    return [*results, spoken] if text or calls else results


def _joined(texts: list[str | None]) -> str:
    """A reply with citations comes in parts that can begin and end within a sentence."""
    whole = ""
    for text in filter(None, texts):
        continues = not whole or whole[-1].isspace() or text[0] in " .,;:"
        whole += text if continues else f"\n{text}"
    return whole


def _is_thought(part: dict[str, Any]) -> bool:
    return bool(part.get("thought") or part.get("reasoningContent"))


def _kinds(part: Any) -> set[str]:
    """A part names its kind in a field, or holds its content under a key of that name."""
    if not isinstance(part, dict):
        return set()
    return {str(part.get("type")), str(part.get("block_type")), *(key for key in part if part[key])}


def _inner(part: dict[str, Any], keys: set[str]) -> dict[str, Any]:
    return part | next((part[key] for key in keys if isinstance(part.get(key), dict)), {})


def _calls_in(fields: Any) -> list[ToolCall]:
    given = decode(first_of(fields, "tool_calls", "function_call")) if isinstance(fields, dict) else None
    return [_tool_call(call) for call in (given if isinstance(given, list) else [given]) if call]


def _tool_call(call: Any) -> ToolCall:
    if not isinstance(call := decode(call), dict):
        return ToolCall("", None)
    # Flattened attributes have keys such as `tool_call.function.name`.
    fields = {
        str(key).rpartition(".")[2]: value for key, value in _inner(call, _TOOL_CALLS | {"function"}).items()
    }
    return ToolCall(
        str(first_of(fields, *_NAME_KEYS) or ""),
        decode(first_of(fields, "arguments", "args", "input", "tool_kwargs", "parameters")),
        scalar_text(first_of(fields, *_CALL_ID_KEYS)),
    )


def _tool_turn(result: Any, fields: dict[str, Any]) -> Turn:
    result = unwrap_blocks(result)
    if fields.get("is_error") is True or fields.get("status") == "error":
        result = {"error": result}
    name, call_id = (scalar_text(first_of(fields, *keys)) for keys in (_NAME_KEYS, _CALL_ID_KEYS))
    return Turn("tool", "\n\n".join(strings(result)), result=result, tool=name, call_id=call_id)


def unwrap_blocks(value: Any, depth: int = 0) -> Any:
    """Opens the content blocks in which MCP and the model APIs wrap a tool's result, and decodes their text."""
    value = decode(value)
    if depth > 4:
        return value
    if isinstance(value, dict):
        if value.get("type") in ("json", "text", "content") and "value" in value:
            return unwrap_blocks(value["value"], depth + 1)
        if _is_block(value):
            return unwrap_blocks(first_of(value, "text", "json"), depth + 1)
        if set(value) <= _RESULT_KEYS and (inner := first_of(value, "content", "result")):
            inner = unwrap_blocks(inner, depth + 1)
            return {"error": inner} if first_of(value, "isError", "is_error") else inner
    if isinstance(value, list) and any(map(_is_block, value)):
        items = [unwrap_blocks(item, depth + 1) for item in value]
        return items[0] if len(items) == 1 else items
    return value


def _is_block(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    is_typed = value.get("type") in ("text", "input_text", "output_text") and "text" in value
    return is_typed or set(value) in ({"json"}, {"text"})


def is_tool_definition(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    fields = _inner(value, {"function"})
    return "name" in fields and any(
        isinstance(fields.get(key), dict) for key in ("parameters", "input_schema")
    )


def read_tool_definitions(value: Any) -> list[tuple[str, str]]:
    """Returns the name and description of each tool. A hosted tool has only a type."""
    tools = []
    for item in map(decode, listed if isinstance(listed := decode(value), list) else []):
        if isinstance(item, str):
            tools.append((item, ""))
        elif isinstance(item, dict) and isinstance(item.get("function_declarations"), list):
            tools += read_tool_definitions(item["function_declarations"])
        elif isinstance(item, dict):
            fields = _inner(item, {"function", "toolSpec", "data"})
            tools.append((str(first_of(fields, "name", "type") or ""), str(fields.get("description") or "")))
    return tools
