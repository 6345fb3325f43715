"""Collects the background: what the model was told beside the chunks, and that no model wrote."""

import json
import re
from collections.abc import Iterator

from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.prompts import is_boilerplate, without_examples, without_tagged_context
from evaluator.scoring.extract.searches import Search
from evaluator.scoring.extract.steps import Step, calls_before, is_model_written, model_calls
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
    r"^\W*+(?:Tool (?:Name|Description|Arg\w*)|Observation|Action(?: Input)?|Thought|Returns an output of type):"
    r"""|["'](?:parameters|input_?schema|properties|arguments)["']\s*:|\{["']type["']:""",
    re.I | re.M,
)
_NOT_FACTS = re.compile(
    # In a conversation that is pasted into a prompt, a reply runs until the user speaks or a new section begins.
    r"^[ \t*>-]*(?:assistant|ai|bot|chatbot|assistent|ki)\**:.*?"
    r"(?=^[ \t*>-]*(?:user|human|(?:be)?nutzer|customer|kunde)\**:|^</|^#|\Z)"
    # A model wrote the summary of the earlier conversation.
    r"|^[#* \t]*(?:summary of (?:\w+ ){0,2}(?:conversation|chat)|(?:conversation|chat) summary"
    r"|zusammenfassung des (?:\w+ )?(?:gesprächs|chats))[^\n:]{0,20}(?::|$)\s*(?:[^\n]+\n?)*"
    # The paragraph under a heading such as "Example of a citation" is made up.
    r"|^#+ (?:examples?|beispiele?)\b[^\n]*\n+(?:[^\n#<][^\n]*\n?)*",
    re.I | re.M | re.S,
)
# A longer text is a pasted document, and is too costly to search for instructions.
_LONGEST_TEMPLATE = 50_000
_LINE_LABEL = re.compile(r"^\W{0,9}(?:\[[^\]]*\]|\w+(?: \w+)?:|\d+[.)])")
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
    offered = {fingerprint(description) for call in readers for _, description in call.offered_tools}
    quoted = _Quoted([*known, *(key for key in offered if len(key) >= DISTINCTIVE)])
    calls = model_calls(steps)
    facts = [fact for call in readers for fact in _facts_in_prompt(call, calls, quoted, asked)]
    return list(dict.fromkeys([*facts, *texts]))


def _other_results(
    steps: list[Step], searches: list[Search], readers: list[Step], passages: Finder
) -> list[ToolResult]:
    """Returns the results of tools that are no search, as far as they reached one of the prompts."""
    searching = {step for search in searches for step in (search.step, *search.step.ancestors)}
    traced, calls = traced_results(steps), model_calls(steps)
    searched = [result.key for result in traced if result.step in searching]
    # A traced result comes first, because its span shows whether a model wrote it.
    by_key = {result.key: result for result in traced}
    found = [
        result
        for call in readers
        for result in (
            *results_in_prompt(call, earlier=True),
            *results_in_prompt(call, earlier=False),
            *_reached(traced, call),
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
        and is_evidence(result, calls)
    ]


def _is_start_of(result: ToolResult, keys: list[str]) -> bool:
    """A result that the SDK cut short may be the start of a search's."""
    return any(text.endswith(CUT) for text in strings(result.value)) and any(
        result.key in key for key in keys
    )


def _reached(traced: list[ToolResult], call: Step) -> list[ToolResult]:
    """Returns the results of whose values a template printed most. Without the whole prompt, we assume all."""
    earlier = [result for result in traced if result.step.span.end_ns <= call.span.start_ns]
    if not (call.prompt and call.prompt_is_whole):
        return earlier
    prompt = "|".join(turn.fingerprint for turn in call.prompt if turn.role != "tool")

    def is_printed(result: ToolResult) -> bool:
        values = [fingerprint(str(value)) for _, value in leaves(result.value)]
        printed = sum(len(value) for value in values if value in prompt)
        return printed > 3 and 2 * printed >= sum(map(len, values))

    return list(filter(is_printed, earlier))


def _facts_in_prompt(call: Step, calls: list[Step], quoted: "_Quoted", asked: list[str]) -> Iterator[str]:
    """Reads the system messages, and the template around the user's question."""
    texts = [turn.text for turn in call.prompt if turn.role == "system"]
    last = next((turn.text for turn in reversed(call.prompt) if turn.role == "user"), "")
    if any(question in last and question != last for question in asked):
        texts.append(last)
    earlier = [each for each in calls_before(calls, call.span.start_ns) if each is not call]
    for text in texts:
        text = _NOT_FACTS.sub("", without_tagged_context(without_examples(text), quoted.holds_one))
        lines = [line for part in text.split("\n\n") if part for line in _after_tools(part.splitlines())]
        own = [line for line in quoted.others(lines) if not is_model_written(line, earlier)]
        if sum(map(len, own)) <= _LONGEST_TEMPLATE:
            own = list(filter(None, map(_without_boilerplate, own)))
        if own:
            yield "\n".join(own)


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

    def others(self, lines: list[str]) -> list[str]:
        """Returns the lines that quote nothing."""
        keyed = [
            (line, fingerprint(_LINE_LABEL.sub("", line)))
            for line in lines
            if (key := fingerprint(line)) and key not in self._keys and not self._openings.found_in(key)
        ]
        parts = Finder(bare[:OPENING] for _, bare in keyed if len(bare) > 3).found_in(self._joined)
        return [line for line, bare in keyed if bare not in self._keys and bare[:OPENING] not in parts]
