"""Finds the answer in a model's reply or an app's output, among notes, tool calls and other fields."""

import re
from typing import Any

from evaluator.model.sample import without_reasoning
from evaluator.scoring.extract.messages import ToolCall, Turn, as_message, read_turns
from evaluator.scoring.extract.values import decode, scalar_text, strings

# Keys that name the answer outright, and then vaguer ones.
_PLAIN_ANSWER_KEYS = ("answer", "final_answer", "final_response", "antwort", "response", "reply")
_ANSWER_KEYS = (
    *("structured_response", "structured_output", *_PLAIN_ANSWER_KEYS, "final", "final_output", "generation"),
    *("output_text", "completion", "result", "output", "outputs", "replies", "messages", "message", "text"),
    *("content", "answers", "data", "ausgabe", "ergebnis"),
)
_FINAL_KEY = re.compile(r"(?:finale?|bot|assistant)_?(?:answer|response|reply|antwort)", re.I)
_ANSWER_TOOL = re.compile(r"answer|final_?result|respon[ds]|reply|antwort", re.I)
# Where the answer stands among a model's notes: in tags, in DSPy's fields, or at the end of a ReAct turn.
_ANSWER_PARTS = (
    re.compile(
        r"(?:\A\s*|^)<(?:final_)?(?:answer|response)>(.*?)</(?:final_)?(?:answer|response)>", re.S | re.M
    ),
    re.compile(r"\[\[ ## (?:answer|response) ## \]\](.*?)(?:\[\[ ## |\Z)", re.S),
    re.compile(r"\A\s*Thought:.*?^(?:Final )?Answer:(.*)", re.S | re.M),
)


def final_reply(output: Any, reply: Turn | None) -> str | None:
    """Returns the answer in a model's reply. Text beside an ordinary tool call is not an answer yet."""
    if reply is None or (isinstance(output, dict) and scalar_text(output.get("answer"))):
        return answer_text(output)
    if reply.calls:
        return next(filter(None, map(_answer_in, reply.calls)), None)
    text = without_reasoning(reply.text)
    text = next((match[1].strip() for part in _ANSWER_PARTS if (match := part.search(text))), text)
    structured = reply.result or decode(re.sub(r"\A```json|```\Z", "", text.strip()))
    return (answer_text(structured) if isinstance(structured, dict) else None) or scalar_text(text)


def answer_text(output: Any, depth: int = 0) -> str | None:
    """Finds the answer in what a function, chain or pipeline returned."""
    if as_message(output) or (isinstance(output, list) and any(map(as_message, output))):
        turns = read_turns(output, "assistant")
        is_answer = turns and turns[-1].role == "assistant" and not turns[-1].calls
        return scalar_text(without_reasoning(turns[-1].text)) if is_answer else None
    if depth > 4:
        return None
    if isinstance(output, list):
        return answer_text(output[0], depth + 1) if len(output) == 1 else None
    if not isinstance(output, dict):
        text = scalar_text(output)
        is_object = text is None or re.fullmatch(r"<[\w.]+( object .*)?>", text)
        return None if is_object else scalar_text(without_reasoning(text or ""))
    finals = [key for key in output if _FINAL_KEY.fullmatch(str(key)) and key not in _ANSWER_KEYS]
    for key in (*finals, *_ANSWER_KEYS):
        if text := answer_text(output.get(key), depth + 1):
            return text
    # A pipeline's output is keyed by component.
    replies = [
        part for part in output.values() if isinstance(part, dict) and {"replies", "answers"} & set(part)
    ]
    return answer_text(replies[-1], depth + 1) if replies else None


def _answer_in(call: ToolCall) -> str | None:
    """Frameworks get structured output as a call of a tool whose name or argument says that it is the answer."""
    arguments = call.arguments
    if isinstance(arguments, dict) and any(arguments.get(key) for key in _PLAIN_ANSWER_KEYS):
        return answer_text(arguments) or _prose_in(arguments)
    is_asking = isinstance(arguments, dict) and not {"query", "question", "input"}.isdisjoint(arguments)
    if _ANSWER_TOOL.search(call.name) and not is_asking:
        return answer_text(arguments) or _prose_in(arguments)
    return None


def _prose_in(arguments: Any) -> str | None:
    if isinstance(arguments, dict):
        arguments = {
            key: value for key, value in arguments.items() if not re.search("reason|thought", str(key))
        }
    return "\n".join(text for text in strings(arguments) if " " in text.strip()) or None
