"""Picks the model call that answered the user, among rewrites, graders and title writers."""

import re
from dataclasses import dataclass
from typing import Any

from evaluator.scoring.extract.messages import as_message, read_turns
from evaluator.scoring.extract.prompts import recover_chunks
from evaluator.scoring.extract.searches import Search
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint, word_overlap
from evaluator.scoring.extract.values import CUT, decode, scalar_text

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

_VERDICT = re.compile(r"\W*(\w+(\.\d+)?\W*|\{.*\}\W*)", re.S)
_ASKS_TO_REVISE = re.compile(
    r"(?:^|[.:,]\s|\b(?:to|please|and|now)\s)\W*(?:refine|revise|rewrite|improve|polish|translate|shorten|combine)"
    r"\b.{0,40}\b(?:answers?|responses?|drafts?|reply|it)\b",
    re.I | re.M,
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


@dataclass(frozen=True)
class _Attempt:
    text: str
    call: Step
    prompt: str
    chunks: set[str]


def last_answer(spoken: list[tuple[str, Step]], searches: list[Search]) -> tuple[str, Step] | None:
    """The last call that is no aside, such as a grader or a title writer. A failed call's text is empty."""
    if len(spoken) < 2:
        return next(iter(spoken), None)
    prompts = ["|".join(fingerprint(turn.text) for turn in call.prompt) for _, call in spoken]
    read = _chunks_read(prompts, [hit.text for search in searches for hit in search.documents or []])
    if not any(read):
        recovered = (recover_chunks(call.prompt, [], None, only_marked=True) for _, call in spoken)
        read = _chunks_read(prompts, [chunk.text for chunk in next(filter(None, recovered), [])])
    attempts = [
        _Attempt(*said, prompt, chunks) for said, prompt, chunks in zip(spoken, prompts, read, strict=True)
    ]
    answers = attempts[:1]
    for attempt in attempts[1:]:
        if not _is_aside(attempt, answers, searches):
            answers.append(attempt)
    return answers[-1].text, answers[-1].call


def _chunks_read(prompts: list[str], chunks: list[str | None]) -> list[set[str]]:
    finder = Finder(fingerprint(chunk or "")[:OPENING] for chunk in chunks)
    return [finder.found_in(prompt) for prompt in prompts]


def _is_aside(later: _Attempt, answers: list[_Attempt], searches: list[Search]) -> bool:
    earlier = answers[-1]
    if _VERDICT.fullmatch(earlier.text):
        return False
    key = fingerprint(earlier.text)
    if key in later.prompt and _VERDICT.fullmatch(later.text):
        return True
    # An answer that repeats a chunk is in every prompt that has the chunk.
    if key in later.prompt and (not later.chunks or later.prompt.count(key) > earlier.prompt.count(key)):
        return not _builds_on(later, answers, searches)
    has_prompt = bool(later.call.prompt) and later.call.prompt_is_whole
    via_tool = any(turn.role == "tool" for turn in later.call.prompt)
    return bool(earlier.chunks) and not later.chunks and has_prompt and not via_tool


def _builds_on(later: _Attempt, answers: list[_Attempt], searches: list[Search]) -> bool:
    """Whether a call that was given the latest answer writes a better one, as against a remark on it."""
    earlier = answers[-1]
    key = fingerprint(earlier.text)
    if any(not any(chunk in answer.chunks for answer in answers) for chunk in later.chunks):
        return True
    if later.chunks and not earlier.chunks:
        return True
    # The earlier call was part of a search, or led to one.
    if any(
        earlier.call.span.end_ns <= search.step.span.end_ns <= later.call.span.start_ns for search in searches
    ):
        return True
    if any(turn.role == "tool" and key in fingerprint(turn.text) for turn in later.call.prompt):
        return True
    # A reduce step merges replies that were written apart.
    others = (fingerprint(answer.text) for answer in answers[:-1] if answer.chunks != earlier.chunks)
    if any(len(other) >= 20 and other in later.prompt and other not in earlier.prompt for other in others):
        return True
    if any(_ASKS_TO_REVISE.search(turn.text) for turn in later.call.prompt):
        return True
    return key not in fingerprint(later.text) and word_overlap(earlier.text, later.text) >= 0.5
