"""Collects the background: what the model was told beside the chunks, and that no model wrote."""

import json
import re
from collections.abc import Iterator

from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.prompts import is_boilerplate, without_examples, without_tagged_context
from evaluator.scoring.extract.searches import Search
from evaluator.scoring.extract.steps import Step, calls_before, is_model_written
from evaluator.scoring.extract.text import DISTINCTIVE, OPENING, Finder, fingerprint
from evaluator.scoring.extract.tools import (
    ToolResult,
    hits_of,
    is_evidence,
    results_in_prompt,
    traced_results,
)
from evaluator.scoring.extract.values import CUT, leaves, strings

# Agent frameworks print their tools' schemas into the system prompt, with made-up examples of their use.
_ABOUT_TOOLS = re.compile(
    r"^\W*(?:Tool (?:Name|Description|Arg\w*)|Observation|Action(?: Input)?|Thought|Returns an output of type):"
    r"""|["'](?:parameters|input_?schema|properties|arguments)["']\s*:|\{["']type["']:""",
    re.I | re.M,
)
# In a conversation that is pasted into a prompt, a reply runs until the user speaks or a new section begins.
_PASTED_REPLY = re.compile(
    r"^[ \t*>-]*(?:assistant|ai|bot|chatbot|assistent)\**:.*?"
    r"(?=^[ \t*>-]*(?:user|human|nutzer|customer)\**:|^</|^#|\Z)",
    re.I | re.M | re.S,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-ZÄÖÜ])|(?<=[。！？])")


def pick_background(
    steps: list[Step], searches: list[Search], readers: list[Step], chunks: list[Document], asked: list[str]
) -> list[str]:
    """`readers` are the calls whose prompts the answer rests on, and `asked` holds the question and its rewrite."""
    hits = [hit for search in searches for hit in search.documents or []]
    passages = [fingerprint(document.text or "") for document in (*chunks, *hits)]
    results = _other_results(steps, searches, readers, Finder(key[:OPENING] for key in passages))
    texts = [
        result.value
        if isinstance(result.value, str)
        else json.dumps(result.value, ensure_ascii=False, default=str)
        for result in results
    ]
    # A chunk may begin with a title that the prompt prints elsewhere.
    bodies = [fingerprint((chunk.text or "").partition("\n")[2]) for chunk in chunks]
    known = [*passages, *bodies, *map(fingerprint, asked)]
    facts = [fact for call in readers for fact in _facts_in_prompt(call, steps, known, asked)]
    return list(dict.fromkeys([*facts, *texts]))


def _other_results(
    steps: list[Step], searches: list[Search], readers: list[Step], passages: Finder
) -> list[ToolResult]:
    """Returns the results of tools that are no search, as far as they reached one of the prompts."""
    searching = {step for search in searches for step in (search.step, *search.step.ancestors)}
    traced = traced_results(steps)
    searched = [result.key for result in traced if result.step in searching]
    # A traced result comes first, because its span shows whether a model wrote it.
    by_key = {result.key: result for result in traced}
    found = [
        result
        for call in readers
        for result in (
            *results_in_prompt(call, earlier=True),
            *results_in_prompt(call, earlier=False),
            *(result for result in traced if _reached(result, call)),
        )
    ]
    distinct = {result.key: by_key.get(result.key, result) for result in found if result.key}
    return [
        result
        for key, result in distinct.items()
        if result.step not in searching
        and not passages.found_in(key)
        and not _is_start_of(result, searched)
        and hits_of(result) is None
        and is_evidence(result, steps)
    ]


def _is_start_of(result: ToolResult, keys: list[str]) -> bool:
    """A result that the SDK cut short may be the start of a search's."""
    return any(text.endswith(CUT) for text in strings(result.value)) and any(
        result.key in key for key in keys
    )


def _reached(result: ToolResult, call: Step) -> bool:
    """Whether a template printed most of the result's values. Without the whole prompt, we assume so."""
    if result.step.span.end_ns > call.span.start_ns:
        return False
    if not (call.prompt and call.prompt_is_whole):
        return True
    prompt = "|".join(fingerprint(turn.text) for turn in call.prompt if turn.role != "tool")
    values = [fingerprint(str(value)) for _, value in leaves(result.value)]
    printed = sum(len(value) for value in values if value in prompt)
    return printed > 3 and 2 * printed >= sum(map(len, values))


def _facts_in_prompt(call: Step, steps: list[Step], known: list[str], asked: list[str]) -> Iterator[str]:
    """Reads the system messages, and the template around the user's question."""
    texts = [turn.text for turn in call.prompt if turn.role == "system"]
    last = next((turn.text for turn in reversed(call.prompt) if turn.role == "user"), "")
    if any(question in last and question != last for question in asked):
        texts.append(last)
    earlier = [each for each in calls_before(steps, call.span.start_ns) if each is not call]
    tools = [
        key for _, description in call.offered_tools if len(key := fingerprint(description)) >= DISTINCTIVE
    ]
    quoted = _Quoted([*known, *tools])
    for text in texts:
        text = _PASTED_REPLY.sub("", without_tagged_context(without_examples(text), quoted.holds_one))
        lines = [line for paragraph in text.split("\n\n") for line in _after_tools(paragraph.splitlines())]
        own = (line for line in lines if not quoted.overlaps(line) and not is_model_written(line, earlier))
        if facts := "\n".join(filter(None, map(_without_boilerplate, own))):
            yield facts


def _after_tools(lines: list[str]) -> list[str]:
    last = max((index for index, line in enumerate(lines) if _ABOUT_TOOLS.search(line)), default=-1)
    return lines[last + 1 :]


def _without_boilerplate(line: str) -> str:
    return " ".join(part for part in _SENTENCE_END.split(line.strip()) if part and not is_boilerplate(part))


class _Quoted:
    """Recognises the lines of a prompt that print a chunk or the question, whatever labels they add."""

    def __init__(self, keys: list[str]) -> None:
        self._keys = set(keys) - {""}
        self._openings = Finder(key[:OPENING] for key in self._keys if len(key) >= DISTINCTIVE // 2)
        self._joined = "|".join(self._keys)

    def holds_one(self, text: str) -> bool:
        return bool(self._openings.found_in(fingerprint(text)))

    def overlaps(self, line: str) -> bool:
        key = fingerprint(line)
        unlabelled = fingerprint(re.sub(r"^\W*(?:\[[^\]]*\]|\w+(?: \w+)?:|\d+[.)])", "", line))
        if key in self._keys or unlabelled in self._keys or self._openings.found_in(key):
            return True
        return len(unlabelled) > 3 and unlabelled[:OPENING] in self._joined
