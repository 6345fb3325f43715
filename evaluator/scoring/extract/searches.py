"""Finds the steps that searched, what each looked for, and what it found."""

import re
from dataclasses import dataclass, replace
from typing import Any

from evaluator.scoring.extract.documents import Document, document_lists, one_document, retrieved_documents
from evaluator.scoring.extract.prompts import split_chunks
from evaluator.scoring.extract.questions import find_query
from evaluator.scoring.extract.steps import Step, calls_before, is_model_written, model_calls
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint
from evaluator.scoring.extract.tools import (
    ToolResult,
    has_failed,
    hits_of,
    hosted_searches,
    is_evidence,
    is_search,
    results_in_prompt,
    traced_results,
)
from evaluator.scoring.extract.values import first_of, leaves

_RETRIEVER_NAME = re.compile(r"retriev|(?<![a-z])(?:search(?![_\W]*query)|suchen?(?![a-z]))", re.IGNORECASE)
_LOG_LINE = re.compile(
    r"(?:(?:retrieved|found|got|fetched|returned) )?(\d+) (?:\w+ )?(?:doc(?:ument)?|chunk|result|hit|passage)s?"
    r"(?: (?:retrieved|found|returned))?(?: in [\d.]+ ?m?s)?\.?",
    re.IGNORECASE,
)
# A fetch is matched with the hits of this many searches before it.
_FETCHED_FROM = 100


@dataclass(frozen=True)
class Search:
    step: Step
    query: str | None
    documents: list[Document] | None
    """Empty when it found nothing, None when the span does not say."""


def find_searches(steps: list[Step]) -> list[Search]:
    """Returns this turn's searches in the order they ran: retrievers, and the tools or functions that act as one."""
    calls = model_calls(steps)
    retrievers = [step for step in steps if step.kind == "retrieval"]
    searches = [Search(step, query_of(step), _own_hits(step, calls)) for step in retrievers]
    told = [search.step for search in searches if search.documents is not None]
    wrappers = {ancestor for step in told for ancestor in step.ancestors}
    callers = {ancestor for step in retrievers for ancestor in step.ancestors}
    traced = traced_results(steps)
    for result in traced:
        if result.step not in wrappers and is_evidence(result, calls):
            searches += _tool_search(result, searches, calls_retriever=result.step in callers)
    if not any(search.documents is not None for search in searches):
        searches += _untyped_searches(steps, calls)
    searches += _searches_without_spans(calls, searches, traced)
    return _without_superseded_hits(sorted(searches, key=lambda search: _place(search.step)))


def _place(step: Step) -> tuple[int, int, int]:
    return step.span.start_ns, len(step.ancestors), step.span.end_ns


def queries_and_hits(searches: list[Search]) -> tuple[list[str], list[str]]:
    queries = [search.query for search in searches if search.query]
    return queries, [hit.text for search in searches for hit in search.documents or [] if hit.text]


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


def _own_hits(step: Step, calls: list[Step]) -> list[Document] | None:
    """Leaves out hits that a model inside the retriever wrote, such as summaries."""
    hits = _hits(step)
    inner = [call for call in calls if step in call.ancestors]
    if not (hits and inner):
        return hits
    return [hit for hit in hits if not is_model_written(hit.text or "", inner)] or None


def _tool_search(result: ToolResult, earlier: list[Search], *, calls_retriever: bool = False) -> list[Search]:
    if fetched := _fetched(result, earlier):
        return [Search(result.step, None, [fetched])]
    hits = hits_of(result, calls_retriever=calls_retriever)
    if hits is None and not (result.value is None and (calls_retriever or is_search(result))):
        return []
    return [Search(result.step, query_of(result.step), hits)]


def _fetched(result: ToolResult, earlier: list[Search]) -> Document | None:
    """A tool that is given the id of an earlier hit, and returns text, has fetched that document."""
    hits = (hit for search in earlier[-_FETCHED_FROM:] for hit in search.documents or [])
    given = {str(value) for _, value in leaves(result.arguments)}
    if (hit := next((hit for hit in hits if hit.id in given or hit.url in given), None)) is None:
        return None
    if has_failed(result):
        return None
    found = Document(result.value) if isinstance(result.value, str) else one_document(result.value)
    return found and replace(found, id=hit.id or found.id, url=hit.url)


def _searches_without_spans(calls: list[Step], known: list[Search], traced: list[ToolResult]) -> list[Search]:
    """Finds searches that show only in a model call: as a tool's result in its prompt, or as a hosted tool."""
    hits = [hit for search in known for hit in search.documents or []]
    covered = Finder(fingerprint(hit.text or "")[:OPENING] for hit in hits)
    seen, names = {result.key for result in traced}, {result.name for result in traced if result.key}
    found: list[Search] = []
    for call in calls:
        for result in results_in_prompt(call, earlier=False):
            is_new = result.key not in seen and result.name not in names and not covered.found_in(result.key)
            seen.add(result.key)
            if is_new and is_evidence(result, calls):
                found += _tool_search(result, [*known, *found])
        found += [
            Search(result.step, query_of(result.step), retrieved_documents(result.value))
            for result in hosted_searches(call)
        ]
    return found


def _without_superseded_hits(searches: list[Search]) -> list[Search]:
    """Drops a tool's title-only hits, and the preview of a document that was fetched later."""
    fetched = {
        hit.id or hit.url
        for search in searches
        if search.step.kind == "tool" and search.query is None
        for hit in search.documents or []
    } - {None}

    def kept(search: Search) -> list[Document]:
        hits = [hit for hit in search.documents or [] if not hit.is_title]
        return [hit for hit in hits if search.query is None or (hit.id or hit.url) not in fetched]

    return [
        replace(search, documents=kept(search)) if search.step.kind == "tool" and search.documents else search
        for search in searches
    ]


def _untyped_searches(steps: list[Step], calls: list[Step]) -> list[Search]:
    """Decorators give a retriever no type. Its output, or its name, still shows what it is."""
    callers_of_models = {ancestor for call in calls for ancestor in call.ancestors}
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
        earlier = calls_before(calls, step.span.end_ns) if documents else []
        if documents is not None and not any(
            is_model_written(each.text or "", earlier) for each in documents
        ):
            searches.append(Search(step, query_of(step), documents))
    return searches
