"""Finds the steps that searched, what each looked for, and what it found."""

import re
from dataclasses import dataclass
from typing import Any

from evaluator.scoring.extract.documents import Document, document_lists, retrieved_documents
from evaluator.scoring.extract.messages import as_message, read_turns
from evaluator.scoring.extract.prompts import split_chunks
from evaluator.scoring.extract.questions import find_query
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.values import decode, first_of, strings

_SEARCH_NAME = re.compile(
    r"search|retriev|look_?up|knowledge|similar|(?<![a-z])(rag|kb|faq|docs?|documents?|context|chunks)(?![a-z])",
    re.IGNORECASE,
)
_RETRIEVER_NAME = re.compile(r"retriev|(?<![a-z])search(?![_\W]*query)", re.IGNORECASE)
_LOG_LINE = re.compile(
    r"(?:(?:retrieved|found|got|fetched|returned) )?(\d+) (?:\w+ )?(?:doc(?:ument)?|chunk|result|hit|passage)s?"
    r"(?: (?:retrieved|found|returned))?(?: in [\d.]+ ?m?s)?\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Search:
    step: Step
    query: str | None
    documents: list[Document] | None
    """Empty when it found nothing, None when the span does not say."""


def find_searches(steps: list[Step]) -> list[Search]:
    """Retrievers, else the tools or plain functions that act as one, in the order they ran."""
    retrievers = [step for step in steps if step.kind == "retrieval"]
    searches = [Search(step, query_of(step), _hits(step)) for step in retrievers]
    told = [search.step for search in searches if search.documents is not None]
    wrappers = {ancestor for step in told for ancestor in step.ancestors}
    callers = {ancestor for step in retrievers for ancestor in step.ancestors}
    for step in steps:
        if step.kind == "tool" and step not in wrappers and (search := _tool_search(step, step in callers)):
            searches.append(search)
    if not any(search.documents is not None for search in searches):
        searches += _untyped_searches(steps)
    order = {step: index for index, step in enumerate(steps)}
    return sorted(searches, key=lambda search: order[search.step])


def query_of(step: Step) -> str | None:
    return step.query or find_query(step.input)


def _hits(step: Step) -> list[Document] | None:
    flattened, returned = step.documents, retrieved_documents(step.output)
    if flattened is None and returned is None:
        if step.hit_count == 0 or step.span.error is not None:
            return []
        return _from_text(step.output)
    return max(
        flattened or [], returned or [], key=lambda hits: (sum(bool(hit.text) for hit in hits), len(hits))
    )


def _from_text(output: Any) -> list[Document] | None:
    """Reads hits that a search joined into one string."""
    if isinstance(output, dict):
        output = first_of(output, "outputs", "output", "result", "context", "content")
    if not isinstance(output, str):
        return None
    if counted := _LOG_LINE.fullmatch(output.strip()):
        return [] if counted[1] == "0" else None
    return split_chunks(output)


def tool_result(step: Step) -> Any:
    """What a tool returned, without the message that a framework wraps it in."""
    result = step.output
    if isinstance(result, dict) and not as_message(result):
        result = first_of(result, "output", "outputs", "tool_messages") or result
    if as_message(result) or (isinstance(result, list) and any(map(as_message, result))):
        results = [turn.result for turn in read_turns(result, "tool")]
        result = results[0] if len(results) == 1 else results
    return decode(result)


def _tool_search(step: Step, calls_retriever: bool) -> Search | None:
    result = tool_result(step)
    name = (
        first_of(step.span.attributes, "gen_ai.tool.name", "tool.name", "ai.toolCall.name") or step.span.name
    )
    if calls_retriever or _SEARCH_NAME.search(str(name)):
        documents = retrieved_documents(result)
        if documents is None and result is not None:
            documents = split_chunks("\n\n".join(strings(result)))
        return Search(step, query_of(step), documents)
    documents = next(document_lists(result), None)
    return Search(step, query_of(step), documents) if documents else None


def _untyped_searches(steps: list[Step]) -> list[Search]:
    """Decorators give a retriever no type. Its output, or its name, still shows what it is."""
    callers_of_models = {
        ancestor for step in steps if step.kind == "generation" for ancestor in step.ancestors
    }
    # Older Langfuse SDKs have no root span: every step is at the top.
    has_one_top = sum(step.span.is_root for step in steps) == 1
    searches = []
    for step in steps:
        if (
            step.kind != "other"
            or step in callers_of_models
            or (step.span.is_root and has_one_top)
            or step.span.is_placeholder
        ):
            continue
        documents = None
        if _RETRIEVER_NAME.search(step.span.name):
            documents = _hits(step)
        elif not any(document_lists(step.input)):
            documents = next(document_lists(step.output), None)
        if documents is not None:
            searches.append(Search(step, query_of(step), documents))
    return searches
