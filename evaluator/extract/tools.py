"""Finds what tools other than the search told the model, since an answer may rest on that too."""

import json
from typing import Any

from evaluator.extract.documents import Document
from evaluator.extract.messages import Turn
from evaluator.extract.prompts import latest_tool_turns
from evaluator.extract.searches import Search, tool_result
from evaluator.extract.steps import Step
from evaluator.extract.text import OPENING, Finder, fingerprint
from evaluator.extract.values import CUT, leaves, strings


def other_results(steps: list[Step], searches: list[Search], answer: Step) -> list[Any]:
    """What the tools that did not search returned before the answering call."""
    searching = {step for search in searches for step in (search.step, *search.step.ancestors)}
    tools = [step for step in steps if step.kind == "tool" and step not in searching]
    earlier = [tool_result(step) for step in tools if step.span.end_ns <= answer.span.start_ns]
    return [result for result in earlier if _key(result)]


def without_results(prompt: list[Turn], results: list[Any]) -> list[Turn]:
    keys = set(map(_key, results))
    return [turn for turn in prompt if turn.role != "tool" or _key(turn.result) not in keys]


def tool_chunks(
    results: list[Any], searches: list[Search], answer: Step, chunks: list[Document]
) -> list[Document]:
    """One chunk for each result in the prompt that `chunks` does not cover."""
    if answer.prompt and answer.prompt_is_whole:
        # A template can print a result's values in any order.
        prompt = "|".join(fingerprint(turn.text) for turn in answer.prompt if turn.role != "tool")
        results = [result for result in results if _is_printed(result, prompt)]
    sent = [turn.result for turn in latest_tool_turns(answer.prompt)]
    if not (distinct := {_key(result): result for result in [*sent, *results]}):
        return []
    hits = [hit for search in searches for hit in search.documents or []]
    covered = Finder(fingerprint(chunk.text or "")[:OPENING] for chunk in [*chunks, *hits])
    searched = {_key(tool_result(search.step)) for search in searches}
    return [
        Document(result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str))
        for key, result in distinct.items()
        if key
        and key not in searched
        and not covered.found_in(key)
        # A result that the SDK cut short may be the start of a search's.
        and not (
            any(text.endswith(CUT) for text in strings(result)) and any(key in other for other in searched)
        )
    ]


def _is_printed(result: Any, prompt: str) -> bool:
    values = [fingerprint(str(value)) for _, value in leaves(result)]
    printed = sum(len(value) for value in values if value in prompt)
    return printed > 3 and 2 * printed >= sum(map(len, values))


def _key(result: Any) -> str:
    return "".join(fingerprint(str(value)) for _, value in leaves(result))
