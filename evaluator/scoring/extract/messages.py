"""Reads chat messages in the shapes of the common model APIs and frameworks."""

import re
from dataclasses import dataclass
from typing import Any

from evaluator.scoring.extract.values import (
    STRING_LITERAL,
    decode,
    first_of,
    python_literal,
    scalar_text,
    strings,
)


@dataclass(frozen=True)
class Turn:
    role: str
    text: str
    calls_tool: bool = False
    result: Any = None
    """What a tool returned, in its own structure."""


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
    "function": "tool",
}
_TOOL_CALLS = {"tool_call", "tool-call", "tool_use", "function_call", "functionCall"}
_TOOL_RESULTS = {
    "tool_call_response",
    "tool_call_result",
    "tool-result",
    "tool_result",
    "function_call_output",
    "function_response",
    "functionResponse",
}
_NOT_SAID = {"reasoning", "thinking", "redacted_thinking", "image", "image_url", "blob", "file", "uri"}
_SYSTEM_KEYS = ("system", "system_prompt", "instructions", "system_instruction", "systemInstruction")
_ENVELOPES = (
    *("messages", "message", "choices", "generations", "replies", "candidates", "contents", "delta"),
    *("prompt", "prompts", "input", "inputs", "output", "outputs", "completion", "content", "text"),
    *("response", "kwargs", "args"),
)
_MESSAGE_REPR = re.compile(r"ChatMessage\(_?role=<\w+\.\w+: '(\w+)'>")
_TEXT_IN_REPR = re.compile(rf"\b(?:text|content)=({STRING_LITERAL})")


def read_turns(value: Any, default_role: str, depth: int = 0) -> list[Turn]:
    """The turns in a model's input or output. Text without a role gets `default_role`."""
    value = decode(value)
    if depth > 8:
        return []
    if isinstance(value, list):
        if len(value) == 2 and isinstance(value[0], str) and value[0] in _ROLES:
            return _message_turns(_ROLES[value[0]], {"content": value[1]})
        if any(_is_part(item) for item in value) and not any(as_message(item) for item in value):
            return _message_turns(default_role, {"content": value})
        return [turn for item in value for turn in read_turns(item, default_role, depth + 1)]
    if isinstance(value, dict):
        return _dict_turns(value, default_role, depth)
    if (text := scalar_text(value)) is None:
        return []
    if (match := _MESSAGE_REPR.match(text)) and match[1] in _ROLES:
        texts = (python_literal(literal) for literal in _TEXT_IN_REPR.findall(text))
        return [Turn(_ROLES[match[1]], "\n".join(filter(None, texts)))]
    # LlamaIndex prints a reply together with its role.
    return [Turn(default_role, text.removeprefix("assistant: "))]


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


def _message_turns(role: str, fields: dict[str, Any]) -> list[Turn]:
    body = first_of(fields, "parts", "blocks", "content", "_content", "text")
    if isinstance(body, dict) and "parts" in body:
        body = body["parts"]
    parts = body if isinstance(body, list) else [body]
    if role == "tool" and not any(_is_part(part) for part in parts):
        return [_tool_turn(body)]
    extra = fields.get("additional_kwargs")
    calls_tool = any(
        source.get("tool_calls") or source.get("function_call")
        for source in (fields, extra)
        if isinstance(source, dict)
    )
    texts, results = [], []
    for part in parts:
        if not isinstance(part, dict):
            texts.append(scalar_text(part))
            continue
        kinds = {str(part.get("type")), str(part.get("block_type")), *(key for key in part if part[key])}
        if kinds & _TOOL_RESULTS:
            results.append(_tool_turn(first_of(part, "result", "response", "output", "content") or part))
        elif kinds & _TOOL_CALLS:
            calls_tool = True
        elif str(part.get("type", part.get("block_type"))) not in _NOT_SAID and not part.get("thought"):
            # Structured output, which some servers return parsed, is kept in `result`.
            said = first_of(part, "text", "content", "refusal")
            texts.append(scalar_text(said) if isinstance(said, str) else "\n".join(strings(said or part)))
    text = "\n".join(filter(None, texts)) or scalar_text(fields.get("refusal")) or ""
    said_turn = Turn(role, text, calls_tool, body if isinstance(body, dict) else None)
    return [*results, said_turn] if text or calls_tool else results


def _tool_turn(result: Any) -> Turn:
    result = decode(result)
    return Turn("tool", "\n\n".join(strings(result)), result=result)
