"""Picks the model call that answered the user, among rewrites, graders and title writers."""

import re
from dataclasses import dataclass
from typing import Any

from evaluator.extract.messages import as_message, read_turns
from evaluator.extract.searches import Search
from evaluator.extract.steps import Step
from evaluator.extract.succession import last_answer
from evaluator.extract.text import fingerprint
from evaluator.extract.values import CUT, decode, scalar_text

_ANSWER_KEYS = (
    *(
        "answer",
        "final_answer",
        "final",
        "response",
        "generation",
        "reply",
        "output_text",
        "completion",
        "result",
    ),
    *("output", "outputs", "replies", "messages", "message", "text", "content", "answers", "data"),
)
_THINKING = re.compile(r"\A\s*<(think|thinking|reasoning|scratchpad)>.*?</\1>\s*", re.S)
# Where the answer stands among a model's notes: in tags, in DSPy's fields, or at the end of a ReAct turn.
_ANSWER_PARTS = (
    re.compile(r"\A\s*<(?:final_)?answer>(.*?)</(?:final_)?answer>", re.S),
    re.compile(r"\[\[ ## (?:answer|response) ## \]\](.*?)(?:\[\[ ## |\Z)", re.S),
    re.compile(r"\A\s*Thought:.*?^(?:Final )?Answer:(.*)", re.S | re.M),
)


@dataclass(frozen=True)
class Answer:
    text: str | None
    step: Step
    """Where the text came from."""
    call: Step | None
    """The model call that wrote it, whose prompt shows which chunks were used."""


def pick_answer(steps: list[Step], tops: list[Step], searches: list[Search], after_ns: int) -> Answer | None:
    """`tops` are the outermost steps. Calls that ended before `after_ns` prepared the search."""
    calls = _model_calls(steps, after_ns)
    returned = next(((text, top) for top in tops if (text := answer_text(top.output))), None)
    spoken = [(text, call) for call in calls if (text := said(call))]
    chosen = _that_was_returned(spoken, returned[0]) if returned else None
    if chosen is None:
        failed = [("", call) for call in calls[-1:] if call.span.error is not None]
        chosen = last_answer(
            [(text, call) for text, call in spoken if call.span.error is None] + failed, searches
        )
    if chosen:
        text, call = chosen
        if not text:
            return Answer(None, call, call)
        if not (returned and _is_better(returned[0], text)):
            return Answer(text, call, call)
    last_call = chosen[1] if chosen else calls[-1] if calls else None
    if returned:
        return Answer(*returned, last_call)
    return Answer(None, last_call, last_call) if last_call else None


def said(call: Step) -> str | None:
    """What a model call said to the user. Text beside a tool call is not an answer yet."""
    if call.reply is None or (isinstance(call.output, dict) and scalar_text(call.output.get("answer"))):
        return answer_text(call.output)
    if call.reply.calls_tool or call.span.error is not None:
        return None
    text = _THINKING.sub("", call.reply.text)
    text = next((match[1].strip() for part in _ANSWER_PARTS if (match := part.search(text))), text)
    structured = call.reply.result or decode(re.sub(r"\A```json|```\Z", "", text.strip()))
    return (answer_text(structured) if isinstance(structured, dict) else None) or scalar_text(text)


def answer_text(output: Any, depth: int = 0) -> str | None:
    """The answer in what a function, chain or pipeline returned."""
    if as_message(output) or (isinstance(output, list) and any(map(as_message, output))):
        turns = read_turns(output, "assistant")
        is_answer = turns and turns[-1].role == "assistant" and not turns[-1].calls_tool
        return turns[-1].text if is_answer else None
    if depth > 4:
        return None
    if isinstance(output, list):
        return answer_text(output[0], depth + 1) if len(output) == 1 else None
    if not isinstance(output, dict):
        text = scalar_text(output)
        return None if text is None or re.fullmatch(r"<[\w.]+( object .*)?>", text) else text
    for key in _ANSWER_KEYS:
        if text := answer_text(output.get(key), depth + 1):
            return text
    # A pipeline's output is keyed by component.
    replies = [
        part for part in output.values() if isinstance(part, dict) and {"replies", "answers"} & set(part)
    ]
    return answer_text(replies[-1], depth + 1) if replies else None


def _model_calls(steps: list[Step], after_ns: int) -> list[Step]:
    calls = [step for step in steps if step.kind == "generation" and step.span.end_ns >= after_ns]
    # Of nested spans for one call, the inner has the real messages.
    wrappers = {ancestor for call in calls if call.prompt and call.reply for ancestor in call.ancestors}
    return sorted((call for call in calls if call not in wrappers), key=lambda call: call.span.end_ns)


def _that_was_returned(spoken: list[tuple[str, Step]], returned: str) -> tuple[str, Step] | None:
    whole = fingerprint(returned)
    matches = []
    for text, call in reversed(spoken):
        part = fingerprint(text)
        if part and part == whole:
            return text, call
        shorter, longer = sorted((part, whole), key=len)
        if shorter and shorter in longer and (len(shorter) >= 30 or 2 * len(shorter) >= len(longer)):
            matches.append((text, call))
    # A guard that quotes the answer was given it.
    return min(
        matches,
        key=lambda match: any(whole in fingerprint(turn.text) for turn in match[1].prompt),
        default=None,
    )


def _is_better(returned: str, reply: str) -> bool:
    """Whether the app's output is the better copy: the reply was cut short, or the app dropped notes from it."""
    if returned.endswith(CUT):
        return False
    if reply.endswith(CUT):
        return True
    part, whole = fingerprint(returned), fingerprint(reply)
    if part == whole or part not in whole or returned.endswith(("...", "…")):
        return False
    if len(part) >= 30 and not whole.startswith(part):
        return True
    # A preview is the reply's start too, and a status such as "ok" can occur in it by chance.
    return bool(re.search(rf"(?:^|[:>\]])[\s\"]*{re.escape(returned.strip())}[ \"]*(?:$|[<}}])", reply, re.M))
