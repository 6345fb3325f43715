"""Turns spans into steps: the terms that all conventions share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from evaluator.model import Span
from evaluator.scoring.extract.conventions import CONVENTIONS
from evaluator.scoring.extract.conventions.base import Kind
from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.messages import Turn, is_tool_definition, read_tool_definitions, read_turns
from evaluator.scoring.extract.replies import final_reply
from evaluator.scoring.extract.text import DISTINCTIVE, fingerprint
from evaluator.scoring.extract.values import CUT, decode, is_cut


@dataclass(eq=False)
class Step:
    span: Span
    kind: Kind
    input: Any = None
    output: Any = None
    system: Any = None
    query: str | None = None
    documents: list[Document] | None = None
    hit_count: int | None = None
    tools: Any = None
    parent: "Step | None" = None
    has_children: bool = False
    is_hosted: bool = False
    """Whether this is a search that the model's provider ran, whose hits no prompt shows."""

    @cached_property
    def prompt(self) -> list[Turn]:
        turns = [turn for turn in self._input_turns if not is_tool_definition(turn.result)]
        return [turn for turn in read_turns(self.system, "system") if turn not in turns] + turns

    @cached_property
    def prompt_fingerprint(self) -> str:
        return "|".join(turn.fingerprint for turn in self.prompt)

    @cached_property
    def offered_tools(self) -> list[tuple[str, str]]:
        """The name and description of each tool. Langfuse's LangChain handler lists them as messages."""
        beside = self.input.get("tools") if isinstance(self.input, dict) else None
        as_messages = [turn.result for turn in self._input_turns if is_tool_definition(turn.result)]
        of_agent = next((step.tools for step in self.ancestors if step.tools), None)
        return read_tool_definitions(self.tools or beside or as_messages or of_agent)

    @cached_property
    def output_turns(self) -> list[Turn]:
        return [turn for turn in read_turns(self.output, "assistant") if turn.role == "assistant"]

    @property
    def reply(self) -> Turn | None:
        return self.output_turns[-1] if self.output_turns else None

    @cached_property
    def said(self) -> str | None:
        """What this model call told the user, or None if it gave no answer."""
        return final_reply(self.output, self.reply) if self.span.error is None or self.reply is None else None

    @cached_property
    def said_fingerprint(self) -> str:
        return fingerprint(self.said or "")

    @cached_property
    def _input_turns(self) -> list[Turn]:
        return read_turns(self.input, "user")

    @cached_property
    def prompt_is_whole(self) -> bool:
        return not (is_cut(self.input) or is_cut(self.system) or self.span.dropped_attributes)

    @property
    def output_is_whole(self) -> bool:
        return not is_cut(self.output)

    @cached_property
    def ancestors(self) -> list["Step"]:
        chain: list[Step] = []
        step = self.parent
        # Parent ids come from outside, and can form a ring.
        while step is not None and step is not self and len(chain) < 200:
            chain.append(step)
            step = step.parent
        return chain


def read_steps(spans: Sequence[Span]) -> list[Step]:
    """One step per span, by start time, and parents before their children."""
    limit = _length_limit(spans)
    steps = {span.span_id: _read_step(_mark_cut_values(span, limit)) for span in spans}
    for step in steps.values():
        step.parent = steps.get(step.span.parent_id or "")
        if step.parent:
            step.parent.has_children = True
    return sorted(
        steps.values(),
        key=lambda step: (step.span.start_ns, len(step.ancestors), step.span.end_ns, step.span.span_id),
    )


def is_model_written(text: str, calls: Iterable[Step]) -> bool:
    """Whether one of the calls composed most of a text. A passage that it copied from its prompt is not its own."""
    key = None
    for call in calls:
        reply = call.said or ""
        # A rewritten question can equal the heading of an FAQ entry.
        if len(theirs := call.said_fingerprint) < DISTINCTIVE or reply.rstrip().endswith(("?", "？")):
            continue
        key = fingerprint(text) if key is None else key
        is_part = len(key) >= DISTINCTIVE and key in theirs
        is_most = theirs in key and 3 * len(theirs) >= len(key)
        if (is_part or is_most) and key not in call.prompt_fingerprint:
            return True
    return False


def model_calls(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.kind == "generation"]


def calls_before(calls: list[Step], time_ns: int) -> list[Step]:
    return [call for call in calls if call.span.end_ns <= time_ns]


def _read_step(span: Span) -> Step:
    found = [read(span) for read in CONVENTIONS]

    def first(field: str) -> Any:
        return next((value for fields in found if (value := getattr(fields, field)) is not None), None)

    return Step(
        span,
        kind=first("kind") or "other",
        input=decode(first("input")),
        output=decode(first("output")),
        system=decode(first("system")),
        query=first("query"),
        documents=first("documents"),
        hit_count=first("hit_count"),
        tools=first("tools"),
    )


def _length_limit(spans: Sequence[Span]) -> int | None:
    """The SDK's limit on attribute length, if the longest values show that one was reached."""
    texts = [(span.attributes[key], sent) for span in spans for key, sent in span.sent_lengths().items()]
    length = max((sent for _, sent in texts), default=0)
    if length < 128:
        return None
    is_round = length.bit_count() == 1 or length % 1000 == 0 or length == 4095
    longest = {text for text, sent in texts if sent == length}
    return length if is_round or any(map(is_cut, longest)) else None


def _mark_cut_values(span: Span, limit: int | None) -> Span:
    if limit is None:
        return span
    cut = {key: span.attributes[key] + CUT for key, sent in span.sent_lengths().items() if sent == limit}
    return replace(span, attributes=span.attributes | cut)
