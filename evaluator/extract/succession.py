"""Tells which of several model calls gave the answer, where the app's output does not show it."""

import re
from dataclasses import dataclass

from evaluator.extract.prompts import recover_chunks
from evaluator.extract.searches import Search
from evaluator.extract.steps import Step
from evaluator.extract.text import OPENING, Finder, fingerprint, word_overlap

_VERDICT = re.compile(r"\W*(\w+(\.\d+)?\W*|\{.*\}\W*)", re.S)
_ASKS_TO_REVISE = re.compile(
    r"(?:^|[.:,]\s|\b(?:to|please|and|now)\s)\W*(?:refine|revise|rewrite|improve|polish|translate|shorten|combine)"
    r"\b.{0,40}\b(?:answers?|responses?|drafts?|reply|it)\b",
    re.I | re.M,
)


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
